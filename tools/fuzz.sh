#!/usr/bin/env bash
# Runs the libFuzzer targets of tests/fuzz/ under sanitizers. Their corpora, and any input that
# crashes one, stay in build-fuzz/.
#
# Usage: tools/fuzz.sh [SECONDS [TARGET...]]    by default every target, for a minute each
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/environment.sh

seconds=${1:-60}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "usage: tools/fuzz.sh [SECONDS [TARGET...]]"
targets=("${@:2}")
if ((${#targets[@]} == 0)); then
  for source in tests/fuzz/*.cpp; do targets+=("$(basename "$source" .cpp)"); done
fi

use_clang
# This Clang does not see the system's headers, so it takes the pinned libraries.
CC=clang CXX=clang++ configure build-fuzz -DGRIDPROBE_FUZZERS=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,nlohmann_json,CLI11,PkgConfig}=ON
build build-fuzz "${targets[@]}"

for target in "${targets[@]}"; do
  corpora=("build-fuzz/corpus/$target")
  mkdir -p "${corpora[0]}"
  if [[ -d tests/data/fuzz/$target ]]; then corpora+=("tests/data/fuzz/$target"); fi
  # Left alone, libFuzzer would still try only a few hundred bytes after ten minutes.
  "build-fuzz/$target" -max_total_time="$seconds" -timeout=10 -print_final_stats=1 \
    -max_len=4096 -len_control=0 -artifact_prefix="build-fuzz/$target-" "${corpora[@]}"
done
