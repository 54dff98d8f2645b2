#!/usr/bin/env bash
# Runs clang-format and clang-tidy on all the code, tests too.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
cd "$root"
git ls-files -co --exclude-standard -z '*.cpp' '*.h' '*.c' | xargs -0 clang-format --dry-run -Werror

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
say "clang-format and clang-tidy found nothing."
