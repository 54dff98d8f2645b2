#!/usr/bin/env bash
# Checks that the files for Windows still compile. With --editor it checks the editor's sources too, which takes
# minutes. Debian has no Qt for Windows, so those are read with Linux's Qt headers.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${windows_packages[@]}"
cd "$root"
# Beside these libraries' headers are Linux's own.
headers=$(mktemp -d)
trap 'rm -r "$headers"' EXIT
ln -s /usr/include/{fmt,nlohmann} "$headers"

# compiles COMPILER-ARGUMENT... reads the names of sources, and checks them as one.
compiles() {
  sed 's/.*/#include "&"/' | x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Wextra -Werror \
    -I. -isystem "$headers" "$@" -x c++ -
}

printf '%s\n' formats/io/*_windows.cpp cli/main.cpp | compiles
if [ "${1:-}" = --editor ]; then
  need_packages "${editor_packages[@]}"
  qt=/usr/include/x86_64-linux-gnu/qt6
  options=(-DMAPKILN_VERSION='""' -isystem "$qt")
  for module in "$qt"/Qt*; do options+=(-isystem "$module"); done
  for layer in preview/scene editor/ui; do
    find "$layer" -name '*.cpp' | compiles "${options[@]}"
  done
fi
say "The sources compile for Windows."
