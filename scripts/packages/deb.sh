#!/usr/bin/env bash
# The two .deb files. scripts/check_install.sh tests them for every change.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"

need_packages dpkg-dev file
build_release
work_away
cpack --config "$root/build/CPackConfig.cmake" -B . >/dev/null
mv ./*.deb "$packages"
