#!/usr/bin/env bash
# The editor with its Qt, the command line and the samples, to run from any folder. It must draw a 3-D picture in a
# newer Debian that has only what the manual asks for.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"
name=mapkiln-editor-$version-linux-x86_64
newer_debian=trixie

# These belong to the user's system. Its graphics driver and its fonts load them too, and may need newer ones than ours.
system_libraries='^(ld-linux-x86-64|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|GL|GLX|EGL|OpenGL|X11|X11-xcb|xcb'
system_libraries+='|xcb-(glx|randr|shm|sync|xfixes)|fontconfig|freetype|harfbuzz|png16|z|zstd|glib-2\.0|dbus-1))\.so'
# The Debian packages that have those.
system_packages=(libgl1 libegl1 libopengl0 libgl1-mesa-dri libfontconfig1 libharfbuzz0b libglib2.0-0 libdbus-1-3)

qt=/usr/lib/x86_64-linux-gnu/qt6
qt_parts=("$qt"/plugins/{platforms/libq{xcb,offscreen}.so,xcbglintegrations/*,iconengines/*,imageformats/libq{gif,jpeg,svg}.so}
  "$qt"/plugins/platforminputcontexts/libcompose*
  "$qt"/qml/{QtQuick,QtQuick3D,QtQml,QtQml/Models,QtQml/WorkerScript}/{qmldir,*.so})

need_packages patchelf debootstrap xvfb xauth imagemagick
build_release
work_away
cmake --install "$root/build" --prefix "$name" --strip >/dev/null
ln -s share/doc/mapkiln/samples "$name/samples"
printf '[Paths]\nPrefix = ../lib\nPlugins = plugins\nQmlImports = qml\n' >"$name/bin/qt.conf"
mkdir "$name/lib"

# bundle FILE makes a program or a library look in lib/, and copies there whatever it needs.
bundled=()
bundle() {
  local needed source
  for needed in $(patchelf --print-needed "$1"); do
    [[ ! $needed =~ $system_libraries && ! -e $name/lib/$needed ]] || continue
    source=$(realpath -e "/usr/lib/x86_64-linux-gnu/$needed")
    cp "$source" "$name/lib/$needed"
    bundled+=("$source")
    bundle "$name/lib/$needed"
  done
  patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="$(dirname "$1")" "$name/lib")" "$1"
}
bundle "$name/bin/mapkiln"
bundle "$name/bin/mapkiln-editor"
for part in "${qt_parts[@]}"; do
  [ -e "$part" ] || continue
  install -D -m 644 "$part" "$name/lib/${part#"$qt"/}"
  bundled+=("$part")
  [[ $part != *.so ]] || bundle "$name/lib/${part#"$qt"/}"
done
# dpkg knows some libraries by /lib, and others by /usr/lib.
mapfile -t owners < <(dpkg-query --search "${bundled[@]}" "${bundled[@]#/usr}" 2>/dev/null | sed 's/: .*//')
[ ${#owners[@]} = ${#bundled[@]} ] || fail "not every bundled file comes from a package, so a licence would be missing"
mapfile -t owners < <(printf '%s\n' "${owners[@]}" | sort -u)
add_package_licences "$name" "${header_packages[@]}" "${owners[@]}"
cp /usr/share/common-licenses/GPL-3 "$name/licences"
make_tarball "$name"

bare=$libraries/$newer_debian
if [ ! -f "$bare.ready" ]; then
  say "Setting up a bare Debian $newer_debian"
  mkdir -p "$libraries"
  as_root rm -rf "$bare"
  mirror=$(debian_archives | awk '$2 == "bookworm" { print $1; exit }')
  as_root debootstrap --variant=minbase "$newer_debian" "$bare" "$mirror" >/dev/null
  as_root chroot "$bare" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${system_packages[@]}" >/dev/null
  touch "$bare.ready"
fi
folder="/tmp/any földer"
as_root rm -rf "$bare$folder"
mkdir "$bare$folder"
tar -xzf "$name.tar.gz" -C "$bare$folder" --strip-components=1
# The display is outside. A container may not mount /proc, where the loader would learn the program's folder.
in_bare_debian() {
  as_root xvfb-run -a -f "$bare/tmp/xauthority" -s "-screen 0 1366x768x24" chroot "$bare" \
    env --chdir="$folder" -u WAYLAND_DISPLAY XAUTHORITY=/tmp/xauthority HOME="$folder" LC_ALL=C.UTF-8 \
    LD_ORIGIN_PATH="$folder/bin" "$@"
}
in_bare_debian bin/mapkiln check samples/tank-combat.kiln.json >/dev/null
in_bare_debian bin/mapkiln-editor samples/tank-combat.kiln.json --screenshot window.png
in_bare_debian bin/mapkiln-editor samples/tank-combat.kiln.json --picture town.png --size 640x360
xvfb-run -a -s "-screen 0 1366x768x24" env QT_QPA_PLATFORM=xcb HOME="$away" \
  "$root/build/bin/mapkiln-editor" "$root/samples/tank-combat.kiln.json" --picture town.png --size 640x360
# The two systems' drivers round differently.
unlike=$(compare -metric AE -fuzz 10% town.png "$bare$folder/town.png" null: 2>&1) || true
[ "$unlike" -lt $((640 * 360 / 100)) ] || fail "$unlike pixels of the 3-D picture differ from the ordinary build's"
mv "$name.tar.gz" "$packages"
say "$name.tar.gz draws the town in a bare Debian $newer_debian."
