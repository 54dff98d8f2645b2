#!/usr/bin/env bash
# Times frames in both looks against those of the last release that had only daylight. The three programs take turns
# of five frames, and each figure is the median of the rounds. The argument is the number of rounds.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}" libtinyobjloader-dev libtinygltf-dev
cd "$root"
earlier=$root/build/earlier/frames
if [ ! -d "$earlier" ]; then
  mkdir -p "$earlier"
  git archive d13a2e8 | tar -x -C "$earlier"
  # The benchmark's first version uses that release's headers and names.
  first=$(git log --diff-filter=A --format=%H -- tests/bench/editor/play.cpp | tail -1)
  git show "$first:tests/bench/editor/play.cpp" >"$earlier/tests/bench/editor/frames.cpp"
fi
(root=$earlier && configure default && build default mapkiln-bench-frames) >/dev/null
configure default -DMAPKILN_GUI=ON -DMAPKILN_TESTS=ON
build default mapkiln-bench-play >/dev/null

take_turns() {
  local fifos program view answer ask=() hear=()
  local programs=("$1/build/bin/mapkiln-bench-frames" build/bin/mapkiln-bench-play build/bin/mapkiln-bench-play)
  local looks=(daylight game daylight)
  fifos=$(mktemp -d)
  for program in 0 1 2; do
    mkfifo "$fifos/ask$program" "$fifos/hear$program"
    "${programs[program]}" "${looks[program]}" $((1280 * program)) <"$fifos/ask$program" >"$fifos/hear$program" &
    exec {ask[program]}>"$fifos/ask$program" {hear[program]}<"$fifos/hear$program"
  done
  rm -r "$fifos"
  for view in 0 1 2 3 4; do
    for _ in $(seq "$2"); do
      for program in 0 1 2; do
        echo "$view" >&"${ask[program]}"
        read -r answer <&"${hear[program]}"
        printf '%s\t' "$answer"
      done
      echo
    done
  done
  for program in 0 1 2; do echo done >&"${ask[program]}"; done
  wait
}

QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 3840x720x24" \
  bash -ec "$(declare -f take_turns)"'; take_turns "$@"' - "$earlier" "${1:-21}" |
  awk -F '\t' -v rounds="${1:-21}" '
    function median(list,   i, j, below) {
      for (i = 1; i <= rounds; ++i) {
        below = 0
        for (j = 1; j <= rounds; ++j) below += list[j] < list[i] || (list[j] == list[i] && j < i)
        if (below == int(rounds / 2)) return list[i]
      }
    }
    BEGIN { printf "%-30s%12s%12s%12s\n", "", "earlier, ms", "game", "daylight" }
    { round = (NR - 1) % rounds + 1; base[round] = $2; game[round] = $4 / $2; daylight[round] = $6 / $2 }
    round == rounds { printf "%-30s%12.1f%12.2f%12.2f\n", $1, median(base), median(game), median(daylight) }'
