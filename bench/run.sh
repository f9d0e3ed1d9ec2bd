#!/usr/bin/env bash
# Runs the benchmarks, and prints each figure beside its baseline and its goal.
#
# Usage: bench/run.sh [PART...]    any of: queries core command page frames waits lines brought; all by default
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/environment.sh

(($#)) || set -- queries core command page frames waits lines brought
for part in "$@"; do
  [[ $part =~ ^(queries|core|command|page|frames|waits|lines|brought)$ ]] || fail "there is no part named $part."
done

configure build -DGRIDPROBE_BENCHMARKS=ON
build build gridprobe benchmarks >&2
./build_wasm.sh >&2
(
  use_emscripten
  configure_wasm build-wasm -DGRIDPROBE_BENCHMARKS=ON
  build build-wasm benchmarks >&2
)

# The first release is a baseline.
if [[ " $* " =~ \ (frames|waits)\  && ! -d build-released/dist ]]; then
  mkdir -p build-released
  git archive ea22b88 | tar -x -C build-released
  build-released/build_wasm.sh >&2
fi

for part in "$@"; do
  echo "== $part"
  if [[ $part == queries ]]; then
    build/benchmarks --benchmark_filter=^queries/
  else
    node --import tsx "bench/$part.mjs"
  fi
done
