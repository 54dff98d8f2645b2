#!/usr/bin/env bash
# static_libraries.sh FOLDER linux|windows
# Builds the static libraries that Debian has no package of, from Debian's sources, into FOLDER/SYSTEM. The
# programs for both systems then have the same release of each library. What is built already is kept.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
mkdir -p "$1"
cd "$1"
system=$2
prefix=$PWD/$system

# Source lists of our own, made from the system's binary ones, leave the system's settings as they are.
apt_options=(-qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
  -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)")

# fetch SOURCE-PACKAGE unpacks the newest version that the mirror holds into sources/SOURCE-PACKAGE.
fetch() {
  [ ! -d "sources/$1" ] || return 0
  mkdir -p apt/lists/partial sources
  if [ -z "${has_lists:-}" ]; then
    debian_archives | sed 's/^/deb-src /' >apt/sources.list
    apt-get "${apt_options[@]}" update
    has_lists=yes
  fi
  local version
  for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
    rm -rf download && mkdir download
    if (cd download && apt-get "${apt_options[@]}" source --only-source "$1=$version" >/dev/null); then
      mv download/*/ "sources/$1"
      return
    fi
    say "warning: the source of $1 $version could not be fetched, so an older version is tried"
  done
  fail "no source of $1 could be fetched"
}

# library SOURCE-PACKAGE CMAKE-FOLDER CMAKE-ARGUMENT...
library() {
  local name=$1 folder=$2 toolchain=()
  shift 2
  [ ! -f "$prefix/$name.built" ] || return 0
  say "Building $name for $system"
  fetch "$name"
  [ "$system" = linux ] || toolchain=(--toolchain "$root/cmake/MinGW.cmake")
  cmake -S "sources/$name/$folder" -B "work/$system/$name" -G Ninja --log-level=ERROR -Wno-dev \
    "${toolchain[@]}" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DBUILD_SHARED_LIBS=OFF --no-warn-unused-cli "$@" >/dev/null
  cmake --build "work/$system/$name" --target install | { grep -A 20 FAILED || true; }
  touch "$prefix/$name.built"
}

library fmtlib . -DFMT_TEST=OFF -DFMT_DOC=OFF
[ "$system" = windows ] || exit 0
library pugixml .
library libpng1.6 . -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF -DPNG_TOOLS=OFF
library libjpeg-turbo . -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
library pcre2 . -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
library libzstd build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS,TESTS}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF

# GNU ld takes many minutes over the tests' many sections. Debian's MinGW ignores -fuse-ld, so lld
# stands in for the program that would run the linker.
mkdir -p "$prefix/linker"
printf '#!/bin/sh\nexec ld.lld-14 "$@"\n' >"$prefix/linker/collect2"
chmod +x "$prefix/linker/collect2"

# These are only headers, but beside them in /usr/include are Linux's own.
mkdir -p "$prefix/share/cmake"
cp -pr /usr/include/{nlohmann,CLI} "$prefix/include"
cp -pr /usr/share/cmake/{nlohmann_json,CLI11} "$prefix/share/cmake"
library catch2 . -DBUILD_TESTING=OFF -DCATCH_INSTALL_DOCS=OFF
