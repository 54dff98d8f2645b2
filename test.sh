#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to ctest, as in ./test.sh -R fix
# MAPKILN_PRESET=quick uses the build that is quickest after a small edit.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/common.sh"

use_conda_if_needed "$@"
need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}"
preset=${MAPKILN_PRESET:-$(usual_preset)}
configure "$preset" -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON -DMAPKILN_WERROR="${MAPKILN_WERROR:-OFF}" \
  -DMAPKILN_ASSERTIONS="${MAPKILN_ASSERTIONS:-OFF}"
build "$preset"
run_tests "$preset" "$@"
