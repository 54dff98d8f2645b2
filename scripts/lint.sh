#!/usr/bin/env bash
# Runs the linters on all the code, tests too.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
cd "$root"
git ls-files -co --exclude-standard -z '*.cpp' '*.h' '*.c' | xargs -0 clang-format --dry-run -Werror

git ls-files -co --exclude-standard -z '*.sh' .ci/run packaging/git/pre-commit |
  xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR --severity=warning

# Tiled's scripts. Debian's eslint needs NODE_PATH where node is not Debian's.
mapfile -t tiled_scripts < <(git ls-files -co --exclude-standard '*.js')
NODE_PATH=/usr/share/nodejs eslint --format unix "${tiled_scripts[@]}"
tsc --noEmit --strict --allowJs --checkJs --target es2016 --lib es2016 packaging/tiled/tiled.d.ts "${tiled_scripts[@]}"

# Prints the findings, and fails if there are any. A member's `= {}` is not redundant: it tells GCC that
# an aggregate's initialiser may leave the member out.
report() {
  awk '/\[readability-redundant-member-init\]$/ { getline code; if (code ~ / = \{\};/) { getline; next } $0 = $0 "\n" code }
       /: (warning|error): / { found = 1 }
       { print }
       END { exit found }'
}

# The lint preset joins each target's sources into one file, which parses the library headers once. What Qt
# generates is left out.
configure lint
tidy=$(command -v clang-tidy-22 || echo clang-tidy)
export -f report
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-lint/compile_commands.json |
  grep -v -e '_autogen/' -e '/\.rcc/' -e '/\.qt/' |
  xargs -d '\n' -n 1 -P "$(nproc)" bash -o pipefail -c '"$@" | report' - \
    "$tidy" -p build-lint --quiet --config-file=.clang-tidy --header-filter="^$root/[a-z]*/" \
    2> >(grep -v 'warnings\? generated' >&2)
say "The linters found nothing."
