#!/usr/bin/env bash
# Builds and runs the benchmarks. Arguments go to Google Benchmark, as in --benchmark_filter=Tick
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" time
cd "$root"
configure default -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON
build default mapkiln-bench mapkiln-bench-strokes mapkiln-bench-frames mapkiln-bench-memory

build/bin/mapkiln-bench "$@"
if [ $# = 0 ]; then
  for program in strokes frames memory; do
    echo
    QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24" "build/bin/mapkiln-bench-$program" samples/harbour.kiln.json
  done
fi
