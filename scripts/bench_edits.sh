#!/usr/bin/env bash
# Times `fix` and brush strokes against revision d13a2e8: bench_edits.sh fix|strokes [ROUNDS]
# The two programs take turns, and each figure is the median of the rounds.
#
# That revision is built here, unless MAPKILN_EARLIER_PROGRAMS names a folder that has its programs.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

rounds=${2:-3}
case ${1:-} in
fix) target=mapkiln ;;
strokes) target=mapkiln-bench-strokes ;;
*) say "Usage: $0 fix|strokes [ROUNDS]" && exit 2 ;;
esac
need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" python3 time \
  libtinyobjloader-dev libtinygltf-dev
cd "$root"
earlier=$root/build/earlier/edits
if [ -z "${MAPKILN_EARLIER_PROGRAMS:-}" ]; then
  if [ ! -d "$earlier" ]; then
    mkdir -p "$earlier"
    git archive d13a2e8 | tar -x -C "$earlier"
    # Today's benchmark, with that revision's names.
    sed -e 's|bake/edits/|bake/|' -e 's|\.library()|.meshes()|' tests/bench/editor/strokes.cpp \
      >"$earlier/tests/bench/editor/strokes.cpp"
  fi
  (root=$earlier && configure default && build default "$target") >/dev/null
fi
configure default -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON
build default "$target" >/dev/null
declare -A programs=([earlier]=${MAPKILN_EARLIER_PROGRAMS:-$earlier/build/bin}/$target [now]=build/bin/$target)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Both of these print lines of: case, measure, program, time.
time_fix() {
  local kind screens program
  for kind in open cave maze; do
    for screens in 16 32; do
      tests/bench/large_grid.py "$kind" "$screens" >"$work/map.txt"
      for _ in $(seq "$rounds"); do
        # The earlier program takes minutes on the larger world.
        for program in $([ "$screens" = 32 ] || echo earlier) now; do
          rm -f "$work/$program.txt"
          /usr/bin/time -o "$work/time" -f '%e %U %S' \
            "${programs[$program]}" fix "$work/map.txt" --screen 32x32 -o "$work/$program.txt" &>"$work/said" ||
            { cat "$work/said" >&2 && exit 1; }
          awk -v name="$kind, $screens x $screens screens" -v program="$program" -v OFS='\t' \
            '{ print name, "elapsed, s", program, $1; print name, "CPU, s", program, $2 + $3 }' "$work/time"
        done
      done
      [ "$screens" = 32 ] || cmp -s "$work/earlier.txt" "$work/now.txt" || say "The fixed maps differ: $kind"
    done
  done
}

time_strokes() {
  local program
  for _ in $(seq "$rounds"); do
    for program in earlier now; do
      QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24" "${programs[$program]}" |
        awk -F '  +' -v program="$program" -v OFS='\t' '
          BEGIN { split("median, ms|99%, ms|CPU median, ms|CPU 99%, ms", measures, "|") }
          NR > 1 { for (i = 1; i <= 4; ++i) print $1, measures[i], program, $(i + 1) }'
    done
  done
}

"time_$1" | awk -F '\t' '
  function median(row, program,   i, j, below, count) {
    count = counts[row, program]
    for (i = 1; i <= count; ++i) {
      below = 0
      for (j = 1; j <= count; ++j)
        below += times[row, program, j] < times[row, program, i] ||
                 (times[row, program, j] == times[row, program, i] && j < i)
      if (below == int(count / 2)) return times[row, program, i]
    }
  }
  { row = sprintf("%-44s%-16s", $1, $2) }
  !(row in seen) { seen[row]; rows[++rowCount] = row }
  { times[row, $3, ++counts[row, $3]] = $4 + 0 }
  END {
    printf "%-60s%10s%10s%14s\n", "", "now", "earlier", "times faster"
    for (i = 1; i <= rowCount; ++i) {
      now = median(rows[i], "now"); earlier = median(rows[i], "earlier")
      printf "%s%10.2f%s\n", rows[i], now, earlier ? sprintf("%10.2f%14.1f", earlier, earlier / now) : ""
    }
  }'
