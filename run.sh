#!/usr/bin/env bash
# Installs what is missing, builds, and opens the editor on a map: ./run.sh [MAP] [editor options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/common.sh"

use_conda_if_needed "$@"
need_packages "${build_packages[@]}" "${editor_packages[@]}"
configure_programs
bin=$(usual_folder)/bin
[ $# -gt 0 ] || set -- "$root/samples/harbour.kiln.json"

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${MSYSTEM:-}" ] || [ "$(uname)" = Darwin ]; then
  build "$(usual_preset)" mapkiln mapkiln-editor
  exec "$bin/mapkiln-editor" "$@"
fi

build "$(usual_preset)" mapkiln
say "There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the editor cannot open."
say "Checking and baking the map instead."
"$bin/mapkiln" check "$@"
"$bin/mapkiln" bake "$@" -o "$(usual_folder)/baked"
