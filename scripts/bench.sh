#!/usr/bin/env bash
# Builds and runs the benchmarks. Arguments go to Google Benchmark, as in --benchmark_filter=Tick
#
# Ticks are timed against those of the revision in MAPKILN_EARLIER, by default d13a2e8.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" time
cd "$root"
revision=$(git rev-parse "${MAPKILN_EARLIER:-d13a2e8}")
earlier=$root/build/earlier/$revision
if [ ! -d "$earlier" ]; then
  mkdir -p "$earlier"
  git archive "$revision" bake sim tests/bench | tar -x -C "$earlier"
fi
configure default -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON -DMAPKILN_EARLIER_SOURCES="$earlier"
build default mapkiln-bench mapkiln-bench-strokes mapkiln-bench-frames mapkiln-bench-memory

build/bin/mapkiln-bench "$@"
if [ $# = 0 ]; then
  for program in strokes frames memory; do
    echo
    QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24" "build/bin/mapkiln-bench-$program"
  done
fi
