# Shared by run.sh, test.sh and .ci/run: which packages each needs, how to get them, and how to build.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's names; where releases differ, a|b is the first that apt has.
# Nothing pulls in the QML modules or the platform plugin, and the editor needs them.
build_packages=(g++ cmake ninja-build ccache libfmt-dev nlohmann-json3-dev libcli11-dev
  pkgconf libpugixml-dev libpng-dev zlib1g-dev libzstd-dev libpcre2-dev libjpeg-dev)
editor_packages=(qt6-base-dev qt6-svg-dev qt6-declarative-dev qt6-quick3d-dev qt6-shadertools-dev
  "qml6-module-qtquick3d|qml6-module-quick3d" qml6-module-qtquick qml6-module-qtqml-workerscript
  "qt6-svg-plugins|libqt6svg6" qt6-qpa-plugins libgl1-mesa-dri fonts-dejavu-core)
test_packages=(catch2 libbenchmark-dev xvfb xauth git tiled make cc65 sdcc)
# Unlike Debian 12's default clang-tidy, this one does not search library headers, and so takes 40% of the time.
lint_packages=(clang-format clang-tidy-22 eslint node-typescript shellcheck)
packaging_packages=(dpkg-dev file lintian shared-mime-info)
sanitize_packages=(clang libclang-rt-dev)
windows_packages=(g++-mingw-w64-x86-64-posix)

say() { printf '%s\n' "$*" >&2; }
fail() { say "$(basename "$0"): $*"; exit 1; }

# Prints the address, suite and component of each Debian archive that apt is set up to use.
debian_archives() {
  # shellcheck disable=SC2016 # apt's own variables
  apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Origin: Debian' | sort -u
}

is_debian_12() { grep -qs '^VERSION_CODENAME=bookworm$' /etc/os-release; }

job_count() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    command -v sudo >/dev/null || fail "this needs root, and there is no sudo: $*"
    sudo "$@"
  fi
}

# Runs the calling script again inside the environment that environment.yml describes, unless apt will serve.
# Without apt or conda, the libraries are left to the user.
use_conda_if_needed() {
  local environment=$root/build-conda/environment conda
  [ "${MAPKILN_CONDA:-}" != inside ] || return 0
  if [ "${MAPKILN_CONDA:-}" != 1 ] && command -v apt-get >/dev/null; then return; fi
  # MSYS2's own packages serve, and conda-forge's would not link with its compiler.
  [ -z "${MSYSTEM:-}" ] || return 0
  if ! conda=$(command -v micromamba || command -v mamba); then
    [ "${MAPKILN_CONDA:-}" != 1 ] || fail "MAPKILN_CONDA=1 needs micromamba or mamba"
    say "There is neither apt nor micromamba, so nothing is installed for you. environment.yml lists what is needed."
    return
  fi
  if ! cmp -s "$root/environment.yml" "$environment.yml"; then
    say "Installing what environment.yml lists, into $environment"
    "$conda" env create --yes --quiet --prefix "$environment" --file "$root/environment.yml"
    cp "$root/environment.yml" "$environment.yml"
  fi
  MAPKILN_CONDA=inside exec "$conda" run --prefix "$environment" bash "$0" "$@"
}

# The preset that ./run.sh and ./test.sh use. Each builds in a folder of its own, since CMake keeps a folder's compiler.
usual_preset() { if [ "${MAPKILN_CONDA:-}" = inside ]; then echo conda; else echo default; fi; }
usual_folder() { if [ "${MAPKILN_CONDA:-}" = inside ]; then echo "$root/build-conda"; else echo "$root/build"; fi; }

# Installs those of the packages that are missing, where there is apt.
need_packages() {
  [ "${MAPKILN_CONDA:-}" != inside ] && command -v apt-get >/dev/null || return 0
  local package missing=() chosen=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f ' ${db:Status-Status}' "${package%|*}" "${package#*|}" 2>/dev/null) == *" installed"* ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing: ${missing[*]}"
  as_root apt-get update -qq
  for package in "${missing[@]}"; do
    if [[ $package == *"|"* && -z $(apt-cache madison "${package%|*}") ]]; then
      chosen+=("${package#*|}")
    else
      chosen+=("${package%|*}")
    fi
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${chosen[@]}" >/dev/null ||
    fail "apt could not install those. If this system is older than Debian 12, install micromamba and set MAPKILN_CONDA=1."
}

configure() {
  (
    cd "$root" || exit
    if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
    cmake --log-level=WARNING --preset "$@" >/dev/null
  )
}

# The tests need more packages than the programs, so a first build leaves them out. test.sh turns them on.
configure_programs() {
  [ -f "$(usual_folder)/CMakeCache.txt" ] || set -- -DMAPKILN_TESTS=OFF "$@"
  configure "$(usual_preset)" -DMAPKILN_GUI=ON "$@"
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  (cd "$root" && CCACHE_SLOPPINESS=pch_defines,time_macros cmake --build --preset "$preset" -j "$(job_count)" ${1:+--target} "$@")
}

# run_tests PRESET [CTEST-ARGUMENT...]
# On a display of their own, the editor's tests neither take the user's focus nor lose theirs. Without
# -noreset the server would refuse a test while it resets after the one before.
run_tests() {
  local command=(ctest -j "$(job_count)" --preset "$@")
  if command -v xvfb-run >/dev/null; then
    command=(env QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" "${command[@]}")
  else
    say "There is no xvfb-run, so the tests of the editor's window are left out."
    command+=(--label-exclude gui)
  fi
  (cd "$root" && "${command[@]}")
}

# check_walk FOLDER PROGRAM
# The copy of samples/walk in the folder, which is configured, must build, agree with `mapkiln route`, and follow an edit.
check_walk() {
  local world=$1/world.kiln.json seed log steps
  for seed in "" 4; do
    [ -z "$seed" ] || "$2" new "$world" --profile rooms --seed "$seed" --force
    log=$(cmake --build "$1/build" -j "$(job_count)") || fail "the sample in $1 does not build: $log"
    steps=$("$2" route "$world" 1,4 32,16 --json | sed -n 's/ *"steps": \([0-9]*\),/\1/p')
    [ "$("$1/build/walk" | tail -n 1)" = "Arrived in $steps steps." ] || fail "the sample in $1 went astray"
  done
}
