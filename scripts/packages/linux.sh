#!/usr/bin/env bash
# The command line as one static program. It must do its main job in an empty root folder as it does anywhere.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"
name=mapkiln-$version-linux-x86_64

need_packages "${build_packages[@]}" dpkg-dev
"$root/scripts/packages/static_libraries.sh" "$libraries" linux
configure static
build static
work_away
cmake --install "$root/build-static" --prefix "$name" --strip >/dev/null
add_package_licences "$name" "${header_packages[@]}" libc6-dev libstdc++-12-dev libpugixml-dev libpng-dev \
  libjpeg62-turbo-dev zlib1g-dev libzstd-dev libpcre2-dev
add_source_licences "$name" fmtlib
make_tarball "$name"

mkdir empty
tar -xzf "$name.tar.gz" -C empty --strip-components=2 "$name/bin/mapkiln"
do_main_job empty as_root chroot --userspec="$(id -u):$(id -g)" . /mapkiln
tar -xzf "$name.tar.gz"
do_main_job here "$away/$name/bin/mapkiln"
diff -r -x mapkiln here empty || fail "the program works differently in an empty root folder"
mv "$name.tar.gz" "$packages"
say "$name.tar.gz works in an empty root folder."
