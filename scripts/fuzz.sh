#!/usr/bin/env bash
# Fuzzes the readers in turn under ASan and UBSan: scripts/fuzz.sh [SECONDS [READER...]]
# The readers are the folders of tests/fuzz/seeds. An input that breaks one lands in tests/fuzz/faults, where
# the tests try it from then on.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${sanitize_packages[@]}" llvm
configure fuzz
build fuzz mapkiln-fuzz
cd "$root/tests/fuzz/seeds"
seconds=${1:-120}
readers=("${@:2}")
[ ${#readers[@]} -gt 0 ] || readers=(*)

status=0
for reader in "${readers[@]}"; do
  [ -d "$reader" ] || { say "There is no reader '$reader'. They are:" *; exit 2; }
  corpus=$root/build-fuzz/corpus/$reader
  mkdir -p "$corpus" "../faults/$reader"
  verdict="no fault"
  MAPKILN_READER=$reader "$root/build-fuzz/bin/mapkiln-fuzz" -max_total_time="$seconds" -timeout=20 \
    -malloc_limit_mb=256 -max_len=4096 -dict=../words.dict -print_final_stats=1 \
    -artifact_prefix="../faults/$reader/" "$corpus" "$reader" 2>"$corpus.log" ||
    { verdict="a fault: see $corpus.log"; status=1; }
  rmdir -p --ignore-fail-on-non-empty "$root/tests/fuzz/faults/$reader"
  echo "$reader: $(sed -n 's/^stat::number_of_executed_units: *//p' "$corpus.log") runs, $verdict"
done
exit $status
