#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to ctest, as in ./test.sh -R fix
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}"
configure default -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON -DMAPKILN_WERROR="${MAPKILN_WERROR:-OFF}"
build default
cd "$root"
# On a display of their own, the editor's tests neither take the user's focus nor lose theirs. Without
# -noreset the server would turn a test away while it resets after the one before.
QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" ctest --preset default -j "$(nproc)" "$@"
