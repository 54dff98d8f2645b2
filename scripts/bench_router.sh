#!/usr/bin/env bash
# Prints a map's router's bytes for the host, a 6502 and a Z80, and the 6502's cycles for a step.
# The arguments are a map and its import options. Without any, it is a generated world of 128 screens.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

mapkiln=${MAPKILN_EXECUTABLE:-$root/build/bin/mapkiln}
if [ -z "${MAPKILN_EXECUTABLE:-}" ]; then
  need_packages "${build_packages[@]}" "${editor_packages[@]}" "${test_packages[@]}"
  configure default
  build default mapkiln
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ $# = 0 ]; then
  set -- "$work/world.kiln.json"
  "$mapkiln" new "$1" --profile rooms --screens 16x8 --screen 16x11 --seed 1
fi
"$mapkiln" bake "$@" -o "$work" --emit router --force 2>&1 | grep -A 2 '^wrote .*router\.c$' | tail -n 2
cd "$work"

cc -std=c89 -Os -fno-asynchronous-unwind-tables -c router.c -o host.o
size host.o | awk 'NR == 2 { print "Host:", $1 + $2, "bytes, and", $2 + $3, "of RAM" }'
cl65 -t sim6502 -O -c -o 6502.o router.c
od65 --dump-segsize 6502.o | awk '/ (CODE|RODATA|DATA):/ { rom += $2 } / (BSS|DATA):/ { ram += $2 }
  END { print "6502:", rom, "bytes, and", ram, "of RAM" }'
sdcc -mz80 -c router.c
z80_bytes() { echo $((16#$(awk -v area="$1" '$1 == "A" && $2 == area { print $4 }' router.rel))); }
echo "Z80: $(z80_bytes _CODE) bytes, and $(z80_bytes _DATA) of RAM"

# simulate WALKERS: prints the steps and the cycles. With no walkers, that is the cost of choosing the trips.
simulate() {
  cl65 -t sim6502 -Or -W -const-comparison -I . -DWALKERS="$1" -c -o walks.o "$root/tests/bench/cartridge/walks.c"
  cl65 -t sim6502 -o walks walks.o 6502.o
  sim65 -c walks | awk '{ printf "%s ", $1 } END { print "" }'
}
read -r _ idle < <(simulate 0)
for walkers in 1 20; do
  read -r steps cycles < <(simulate "$walkers")
  echo "6502, $walkers at a time: $(((cycles - idle) / steps)) cycles a step"
done
