#!/usr/bin/env bash
# Installs what is missing, builds, and opens the editor on a map: ./run.sh [MAP] [editor options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}"
# The tests need more packages, so a first build leaves them out. test.sh turns them on.
[ -f "$root/build/CMakeCache.txt" ] && tests=() || tests=(-DMAPKILN_TESTS=OFF)
configure default -DMAPKILN_GUI=ON "${tests[@]}"
[ $# -gt 0 ] || set -- "$root/samples/tank-combat.kiln.json"

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; then
  build default mapkiln mapkiln-editor
  exec "$root/build/bin/mapkiln-editor" "$@"
fi

build default mapkiln
say "There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the editor cannot open."
say "Checking and baking the map instead."
"$root/build/bin/mapkiln" check "$@"
"$root/build/bin/mapkiln" bake "$@" -o "$root/build/baked"
