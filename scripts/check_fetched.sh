#!/usr/bin/env bash
# Builds the sample as a game would, with the working tree as its FetchContent. That build has ASan and UBSan on, and
# then runs the tests that need no Qt, so one compilation serves both checks.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${test_packages[@]}" "${sanitize_packages[@]}"
# Always the same folder, so that ccache serves a second run.
rm -rf "$root/build-fetched"
mkdir "$root/build-fetched"
cd "$root/build-fetched"

git init -q --bare --initial-branch=main origin.git
snapshot=(git --git-dir=origin.git --work-tree="$root" -c user.name=Test -c user.email=test@mapkiln.example)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit -q --no-verify --no-gpg-sign -m "The working tree"

cp -r "$root/samples/walk" walk
cmake --log-level=WARNING -S walk -B walk/build -G Ninja -DMAPKILN_GIT="file://$PWD/origin.git" \
  --toolchain "$root/cmake/Sanitize.cmake" -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_CXX_COMPILER_LAUNCHER=ccache >/dev/null
fetched=walk/build/_deps/mapkiln-build
check_walk walk "$fetched/bin/mapkiln"
grep -qE '(Qt6|Catch2)_DIR' walk/build/CMakeCache.txt && fail "FetchContent looked for Qt or Catch2"

cmake --log-level=WARNING walk/build -DMAPKILN_TESTS=ON -DMAPKILN_OUTSIDE_CASES="$root/../shared" >/dev/null
cmake --build walk/build -j "$(job_count)"
ctest --test-dir "$fetched" -j "$(job_count)" --output-on-failure --no-tests=error
say "The sample builds through FetchContent, and the tests pass under ASan and UBSan."
