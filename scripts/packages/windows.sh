#!/usr/bin/env bash
# The command line for Windows, with its CMake package. Under Wine it must pass the tests that need no Qt, give the
# bytes that Linux's gives, and bake for the sample's build.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"
name=mapkiln-$version-windows-x86_64

# Without its preloader, Wine now and then fails to start, having found its addresses taken.
need_packages "${build_packages[@]}" "${windows_packages[@]}" dpkg-dev lld-14 libz-mingw-w64-dev zip unzip \
  wine wine64 wine64-preloader
"$root/scripts/packages/static_libraries.sh" "$libraries" linux
"$root/scripts/packages/static_libraries.sh" "$libraries" windows
configure static
build static mapkiln

work_away
# Wine takes file names to be in the locale's encoding. Its server stays, as starting one takes seconds.
export WINEPREFIX=$away/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
mkdir wine
trap 'wineserver --kill; wineserver --wait; rm -rf "$away"' EXIT
wineserver --persistent
wine wineboot --init >/dev/null 2>&1
configure windows
build windows

cmake --install "$root/build-windows" --prefix "$name" --strip >/dev/null
add_package_licences "$name" "${header_packages[@]}" mingw-w64-x86-64-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev
add_source_licences "$name" fmtlib pugixml libpng1.6 libjpeg-turbo pcre2 libzstd
zip -qrXm "$name.zip" "$name"

unzip -q "$name.zip"
do_main_job linux "$root/build-static/bin/mapkiln"
do_main_job windows wine "$away/$name/bin/mapkiln.exe"
diff -r linux windows || fail "Windows and Linux give different bytes"

# CMake runs no imported program through an emulator.
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$away/$name/bin/mapkiln.exe" >mapkiln-in-wine
chmod +x mapkiln-in-wine
cmake --log-level=WARNING -S "$name/share/doc/mapkiln/samples/walk" -B walk -G Ninja \
  --toolchain "$root/cmake/MinGW.cmake" -DMapkiln_DIR="$away/$name/share/cmake/Mapkiln" \
  -DMAPKILN_EXECUTABLE="$away/mapkiln-in-wine" >/dev/null
cmake --build walk >/dev/null
[[ $(wine walk/walk.exe) == *"Arrived in"* ]] || fail "the sample went astray"

(cd "$root" && ctest -j "$(job_count)" --preset windows)
mv "$name.zip" "$packages"
say "$name.zip works under Wine, and gives Linux's bytes."
