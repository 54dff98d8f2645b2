#!/usr/bin/env bash
# Runs clang-format and clang-tidy on all the code, tests too.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
cd "$root"
git ls-files -co --exclude-standard -z '*.cpp' '*.h' '*.c' | xargs -0 clang-format --dry-run -Werror

# Most of clang-tidy's time goes on library headers, so the lint preset joins each target's sources into
# one file, which reads those once. What Qt generates is left out.
configure lint
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-lint/compile_commands.json |
  grep -v -e '_autogen/' -e '/\.rcc/' -e '/\.qt/' |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build-lint --quiet --config-file=.clang-tidy \
    --header-filter="^$root/[a-z]*/" 2> >(grep -v 'warnings\? generated' >&2)
say "clang-format and clang-tidy found nothing."
