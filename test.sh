#!/usr/bin/env bash
# Builds and tests everything, first setting up whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
source tools/environment.sh

usage() {
  cat <<'END'
Usage: ./test.sh [PART...]

Runs these parts, or only the ones named:

  native    the C++ tests, and the installed command
  sanitize  the C++ tests under AddressSanitizer and UndefinedBehaviorSanitizer
  golden    checks that wasm gives the same grids and transcripts as the native build
  site      builds dist/, which the next two parts test
  node      the tests that run in Node
  browser   the tests that run in Chromium (from PATH, or GRIDPROBE_CHROMIUM)
END
}

run_ctest() {
  ctest --test-dir "$1" --parallel "$(job_count)" --output-on-failure --no-tests=error --progress
}

# Only CI makes warnings errors: another compiler's new warning should not stop the tests.
configure_native() {
  configure build -DGRIDPROBE_{TESTS,BENCHMARKS}=ON -DGRIDPROBE_TEST_FILTER= \
    -DGRIDPROBE_WERROR="${CI:-OFF}"
}

# run_node_tests FIND_CONDITION...
run_node_tests() {
  use_node_packages
  # Some of these tests compare the site with the native command.
  configure_native
  build build gridprobe
  find tests -name '*.test.mjs' "$@" | sort |
    xargs node --import tsx --test --test-reporter=spec --test-concurrency="$(job_count)"
}

test_native() {
  configure_native
  build build
  run_ctest build
}

test_sanitize() {
  configure build-sanitize -DGRIDPROBE_{TESTS,SANITIZE}=ON
  build build-sanitize
  run_ctest build-sanitize
}

test_golden() {
  use_node_packages
  use_emscripten
  configure_wasm build-wasm -DCMAKE_BUILD_TYPE=Release
  build build-wasm golden
  run_ctest build-wasm
}

test_site() { ./build_wasm.sh; }

test_node() { run_node_tests -not -path '*/browser/*' -not -name '*.browser.test.mjs'; }

test_browser() { run_node_tests '(' -path '*/browser/*' -o -name '*.browser.test.mjs' ')'; }

(($#)) || set -- native sanitize golden site node browser
for part in "$@"; do
  if [[ $part == -h || $part == --help ]]; then
    usage
    exit
  elif ! declare -F "test_$part" >/dev/null; then
    printf 'error: there is no part named %s.\n\n' "$part" >&2
    usage >&2
    exit 2
  fi
done

for part in "$@"; do
  echo "== $part"
  start=$SECONDS
  ("test_$part")
  echo "== $part passed in $((SECONDS - start)) s"
done
