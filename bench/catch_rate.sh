#!/usr/bin/env bash
# Runs `gridprobe stress` on each solution in tests/contestants: once as it is, which must pass, and
# once with each of its one-line mistakes. Prints a Markdown table and the catch rate.
# Usage: bench/catch_rate.sh [BUILD_FOLDER [STRESS_OPTION...]]
set -euo pipefail

gridprobe=${1:-build}/gridprobe
options=("${@:2}")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

field() { grep -oE "\"$1\": \"?[^\",]+" "$scratch/result.json" | head -1 | sed -E 's/.*: "?//'; }

# Prints the row for one mistake, and fails if the program passes.
is_caught() {
  local problem=$1 mistake=$2 status=0 start=${EPOCHREALTIME/[.,]/}
  "$gridprobe" stress "$problem" --json "${options[@]}" -- "$scratch/$problem" "$mistake" \
    >"$scratch/result.json" || status=$?
  ((status < 2)) || exit "$status"
  local tenths=$(((${EPOCHREALTIME/[.,]/} - start) / 100000))
  echo "| $problem | $mistake | $(field verdict) | $(field n) | $(field tested) |" \
    "$((tenths / 10)).$((tenths % 10)) |"
  ((status == 1))
}

caught=0 total=0 blamed=0
echo "| Problem | Mistake | Verdict | n | Runs | Seconds |"
echo "| --- | --- | --- | --- | --- | --- |"
for source in "$(dirname "$0")"/../tests/contestants/*.cpp; do
  mapfile -t mistakes < <(grep -oE 'mistake\("[^"]+' "$source" | cut -d'"' -f2 | sort -u)
  ((${#mistakes[@]} > 0)) || continue
  problem=$(basename "$source" .cpp)
  c++ -std=c++20 -O2 -o "$scratch/$problem" "$source"
  if is_caught "$problem" none; then ((++blamed)); fi
  for mistake in "${mistakes[@]}"; do
    ((++total))
    if is_caught "$problem" "$mistake"; then ((++caught)); fi
  done
done
echo
echo "Caught $caught of $total mistakes, and blamed $blamed correct solutions."
((caught == total && blamed == 0))
