# Shared by run.sh, test.sh and .ci/run: which packages each needs, how to get them, and how to build.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian 12's names. Nothing pulls in the QML modules or the platform plugin, and the editor needs them.
build_packages=(g++ cmake ninja-build ccache libfmt-dev nlohmann-json3-dev libcli11-dev
  pkgconf libpugixml-dev libpng-dev zlib1g-dev libzstd-dev libpcre2-dev libjpeg-dev)
editor_packages=(qt6-base-dev qt6-svg-dev qt6-declarative-dev qt6-quick3d-dev qt6-shadertools-dev
  qml6-module-quick3d qml6-module-qtquick qml6-module-qtqml-workerscript qt6-qpa-plugins libgl1-mesa-dri
  fonts-dejavu-core)
test_packages=(catch2 libbenchmark-dev xvfb xauth git tiled make cc65 sdcc)
# Unlike Debian 12's default clang-tidy, this one does not search library headers, and so takes 40% of the time.
lint_packages=(clang-format clang-tidy-22)
packaging_packages=(dpkg-dev file lintian shared-mime-info clang)

say() { printf '%s\n' "$*" >&2; }

is_debian_12() { grep -qs '^VERSION_CODENAME=bookworm$' /etc/os-release; }

# Installs those of the packages that are missing. On other systems it lists them, for the first build.
need_packages() {
  if ! is_debian_12; then
    [ -x "$root/build/bin/mapkiln" ] ||
      say "This is not Debian 12, so nothing is installed for you. Install your system's equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || { say "That needs root, and there is no sudo. Install them and try again."; exit 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

configure() {
  (
    cd "$root" || exit
    if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
    cmake --log-level=WARNING --preset "$@" >/dev/null
  )
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  (cd "$root" && CCACHE_SLOPPINESS=pch_defines,time_macros cmake --build --preset "$preset" ${1:+--target} "$@")
}

# run_tests PRESET [CTEST-ARGUMENT...]
# On a display of their own, the editor's tests neither take the user's focus nor lose theirs. Without
# -noreset the server would refuse a test while it resets after the one before.
run_tests() {
  (cd "$root" && QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" ctest -j "$(nproc)" --preset "$@")
}
