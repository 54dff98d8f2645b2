#!/usr/bin/env bash
# Builds the .deb packages, unpacks them away from the checkout, and uses them as a newcomer would. Then
# builds the sample against that copy.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" "${packaging_packages[@]}"
build default
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
cd "$away"

cpack --config "$root/build/CPackConfig.cmake" -B packages >/dev/null
lintian --allow-root --fail-on error,warning packages/*.deb
apt-get install --simulate --no-install-recommends ./packages/*.deb >/dev/null
dpkg-deb --field packages/mapkiln_*.deb Depends | grep -qi qt && fail "the command line's package needs Qt"
dpkg-deb --field packages/mapkiln-editor_*.deb Depends | grep -q qml6-module-quick3d || fail "the editor's package lacks QML"
for package in packages/*.deb; do dpkg-deb --extract "$package" unpacked; done
cmake --install "$root/build" --prefix installed >/dev/null
diff <(cd installed && find . -type f | sort) <(cd unpacked/usr && find . -type f | sort)

for package in mapkiln mapkiln-editor; do
  [ -s "unpacked/usr/share/doc/$package/copyright" ] || fail "$package has no copyright file"
  gzip -t "unpacked/usr/share/man/man1/$package.1.gz"
done
dpkg-deb --field packages/mapkiln-editor_*.deb Recommends | grep -q qt6-wayland || fail "Wayland is not recommended"
XDG_DATA_DIRS=$away/unpacked/usr/share update-mime-database "$away/unpacked/usr/share/mime"
type=$(sed -n 's/^[0-9]*:\(.*\):\*\.kiln\.json$/\1/p' unpacked/usr/share/mime/globs2)
grep -qxF "MimeType=$type;" unpacked/usr/share/applications/mapkiln-editor.desktop || fail "the editor does not open maps"

export PATH=$away/unpacked/usr/bin:$PATH XDG_CONFIG_HOME=$away/config XDG_DATA_HOME=$away/data
mapkiln new world.kiln.json
mapkiln check world.kiln.json >/dev/null
mapkiln bake world.kiln.json -o baked
QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1366x768x24" mapkiln-editor world.kiln.json --screenshot shot.png
file shot.png | grep -q 'PNG image' || fail "the editor took no screenshot"
completed=$(source unpacked/usr/share/bash-completion/completions/mapkiln
  COMP_WORDS=(mapkiln bake --ver) COMP_CWORD=2 && _mapkiln && echo "${COMPREPLY[*]}")
[ "$completed" = --verify ] || fail "completion offered '$completed'"

cp -r unpacked/usr/share/doc/mapkiln/samples/walk "with make"
cmake --log-level=WARNING -S "with make" -B "with make/build" -G "Unix Makefiles" \
  -DCMAKE_PREFIX_PATH="$away/unpacked/usr" >/dev/null
check_walk "with make" mapkiln
say "The installed copy works, and the sample builds against it."
