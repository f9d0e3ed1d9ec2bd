#!/usr/bin/env bash
# Checks that `cmake --install` and the CPack archive each give a command that works on its own.
set -euo pipefail

build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

plays_a_game() {
  "$1" gen down-or-right --n 9 --seed 1 >grid.txt
  "$1" run down-or-right grid.txt --json -- "$1" solve down-or-right >result.json
  grep -E '"verdict": ?"accepted"' result.json
}

cmake --install "$build" --prefix "$scratch/installed"
plays_a_game "$scratch/installed/bin/gridprobe"

cpack --config "$build/CPackConfig.cmake" -B packed
mkdir unpacked
tar -xf packed/gridprobe-*.tar.gz -C unpacked --strip-components 1
plays_a_game "$scratch/unpacked/bin/gridprobe"
test -s unpacked/share/doc/gridprobe/LICENSE
