#!/usr/bin/env bash
# Runs every benchmark: the native ones, then the page's. Arguments go to Google Benchmark.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/environment.sh

configure build -DGRIDPROBE_BENCHMARKS=ON
build build gridprobe benchmarks
build/benchmarks "$@"

./build_wasm.sh
node bench/page.mjs
node bench/compile_speed.mjs
