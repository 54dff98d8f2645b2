#!/usr/bin/env bash
# Gets the GitHub Action its mapkiln, by building the sources that came with the action.
#   program.sh key             Prints key=NAME, under which to cache the program; nothing if mapkiln is on the PATH
#   program.sh build FOLDER    Installs the libraries, and builds the program into the folder unless it is there
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

if [ "$1" = key ]; then
  if ! command -v mapkiln >/dev/null; then
    cd "$root"
    digest=$(find CMakeLists.txt CMakePresets.json bake cli cmake formats sim -type f -print0 | sort -z | xargs -0 sha256sum /etc/os-release | sha256sum)
    echo "key=mapkiln-$(uname -m)-${digest%% *}"
  fi
else
  need_packages "${build_packages[@]}"
  if [ ! -x "$2/mapkiln" ]; then
    configure cli
    build cli mapkiln
    install -D "$root/build/bin/mapkiln" "$2/mapkiln"
  fi
fi
