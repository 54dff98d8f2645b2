#!/usr/bin/env bash
# Times `mapkiln check` on generated games, against `xmllint --noout` on the same maps. Each figure is the
# median of five runs, taken in turns. Times are the processor's, over all threads.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" python3 libxml2-utils time
cd "$root"
[ -f build/build.ninja ] || configure cli
build default mapkiln >/dev/null
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Appends a command's seconds and peak megabytes to the named file. The games have faults, so 1 is a success.
measure() {
  local TIMEFORMAT='%3U %3S' name=$1
  shift
  { time command time -q -f %M -o "$work/peak" "$@" &>"$work/said"; } 2>"$work/times" ||
    [ $? = 1 ] || { cat "$work/said" >&2 && exit 1; }
  paste "$work/times" "$work/peak" | awk '{ print $1 + $2, $3 * 1024 / 1e6 }' >>"$work/$name"
}

median() { sort -n "$work/$1" | sed -n 3p; }

printf '%6s%12s%10s%12s%8s%10s\n' Maps Cells 'check, s' 'xmllint, s' Ratio 'Peak, MB'
for size in '14 150' '141 150' '4096 64'; do
  read -r maps side <<<"$size"
  tests/bench/large_game.py "$work/game" "$maps" "$side"
  for _ in 1 2 3 4 5; do
    measure check build/bin/mapkiln check "$work/game/game.kiln.json"
    measure xmllint xmllint --noout "$work"/game/maps/*.tmx
  done
  echo "$maps $((maps * side * side)) $(median check) $(median xmllint)" |
    awk '{ printf "%6d%12d%10.3f%12.3f%8.1f%10.0f\n", $1, $2, $3, $5, $3 / $5, $4 }'
  rm -r "$work/game" "$work/check" "$work/xmllint"
done
