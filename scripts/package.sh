#!/usr/bin/env bash
# Makes the packages in build/packages, and tests each as a user would unpack and run it. It needs Debian 12 on
# x86-64, and root or sudo: scripts/package.sh [deb] [linux] [windows] [editor]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/packages/shared.sh"

[ $# -gt 0 ] || set -- deb linux windows editor
for kind in "$@"; do
  [[ $kind =~ ^(deb|linux|windows|editor)$ ]] || fail "the packages are deb, linux, windows and editor, not '$kind'"
done
# A program runs only with a C library as new as the one that it was built with.
is_debian_12 || fail "the packages are made on Debian 12; elsewhere, use a container of it"

mkdir -p "$packages"
rm -f "$packages/SHA256SUMS"
for kind in "$@"; do "$root/scripts/packages/$kind.sh"; done
(cd "$packages" && sha256sum -- mapkiln*[-_]"$version"[-_]* >SHA256SUMS && cat SHA256SUMS)
