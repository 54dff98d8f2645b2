#!/usr/bin/env bash
# Times `mapkiln fix` on large worlds of three kinds. Each figure is the median of three runs.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" python3
cd "$root"
[ -f build/build.ninja ] || configure cli
build default mapkiln >/dev/null
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

TIMEFORMAT=%2R
printf '%-8s%10s%10s\n' World Screens Seconds
for kind in open cave maze; do
  for screens in 16 32; do
    tests/bench/large_grid.py "$kind" "$screens" >"$work/map.txt"
    for _ in 1 2 3; do
      rm -f "$work/fixed.txt"
      { time build/bin/mapkiln fix "$work/map.txt" --screen 32x32 -o "$work/fixed.txt" &>"$work/said"; } 2>&1 ||
        { cat "$work/said" >&2 && exit 1; }
    done | sort -n | sed -n 2p | xargs printf '%-8s%10s%10s\n' "$kind" "$screens x $screens"
  done
done
