#!/usr/bin/env bash
# Builds and tests everything, first setting up whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
source tools/environment.sh

usage() {
  cat <<'END'
Usage: ./test.sh [PART...]

Runs these parts, or only the ones named:

  release   the optimised command: its grids and transcripts, and its installation
  sanitize  the C++ tests under AddressSanitizer and UndefinedBehaviorSanitizer
  golden    checks that wasm gives the same grids and transcripts as the native build
  site      builds dist/, which the last two parts test
  node      the tests that run in Node
  browser   the tests that run in Chromium (GRIDPROBE_CHROMIUM, or from PATH, or fetched)

And only when named:

  native    the C++ tests without sanitizers, which is quicker
  engines   a short journey through dist/ in each of Chromium, Firefox and WebKit
END
}

# The tools that a part takes.
needs_of() {
  case $1 in
    native | release | sanitize) echo cmake compiler ;;
    golden | site) echo node cmake emscripten ;;
    node) echo node cmake compiler ;;
    browser) echo node cmake compiler python chromium ;;
    engines) echo node ;;
  esac
}

# One more than the cores, since many tests wait for a time limit.
tests_at_once() { echo $(($(job_count) + 1)); }

# run_ctest FOLDER [CTEST_ARGUMENT...]
run_ctest() {
  ctest --parallel "$(tests_at_once)" --output-on-failure --no-tests=error --progress --test-dir "$@"
}

# Only CI makes warnings errors: another compiler's new warning should not stop the tests.
configure_native() {
  configure build -DGRIDPROBE_{TESTS,BENCHMARKS}=ON -DGRIDPROBE_TEST_FILTER= \
    -DGRIDPROBE_WERROR="${CI:-OFF}"
}

node_test=(node --test --test-reporter=spec)

# find_node_tests FIND_CONDITION...
find_node_tests() { find tests -name '*.test.mjs' -not -name '*.engines.test.mjs' "$@" | sort; }

in_browser=('(' -path '*/browser/*' -o -name '*.browser.test.mjs' ')')

# Some of these tests compare the site with the native command.
prepare_node_tests() {
  use_node_packages
  configure_native
  build build gridprobe
}

test_native() {
  configure_native
  build build
  run_ctest build
}

test_release() {
  configure_native
  build build gridprobe golden
  run_ctest build --tests-regex '^(golden|install)$'
}

test_sanitize() {
  configure build-sanitize -DGRIDPROBE_{TESTS,SANITIZE}=ON -DGRIDPROBE_WERROR="${CI:-OFF}"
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

test_node() {
  prepare_node_tests
  find_node_tests -not "${in_browser[@]}" |
    xargs "${node_test[@]}" --import tsx --test-concurrency="$(job_count)"
}

test_browser() {
  prepare_node_tests
  # In reverse, the long tests of the compilers come first.
  find_node_tests "${in_browser[@]}" | sort --reverse |
    xargs node --test-reporter=spec tests/browser/harness/together.mjs "$(tests_at_once)"
}

# One file at a time, since each starts a browser with a display of its own.
test_engines() {
  use_node_packages
  use_geckodriver
  "${node_test[@]}" --test-concurrency=1 tests/engines/*.engines.test.mjs
}

run_parts() {
  local part start
  for part in "$@"; do
    echo "== $part"
    start=$SECONDS
    ("test_$part")
    echo "== $part passed in $((SECONDS - start)) s"
  done
}

# Each build leaves a core idle at times, so two go on at once.
run_everything() {
  other_log=$(mktemp)
  set -m # Gives the job a process group, so that all of it can be stopped.
  run_parts site golden release </dev/null >"$other_log" 2>&1 &
  set +m
  trap 'kill -- -$! 2>/dev/null || true; rm "$other_log"' EXIT
  local status=0
  run_parts sanitize
  wait $! || status=$?
  cat "$other_log"
  ((status == 0)) || exit "$status"
  run_parts node browser
}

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

parts=("$@")
(($#)) || parts=(release sanitize golden site node browser)
read -ra needs <<<"$(for part in "${parts[@]}"; do needs_of "$part"; done | xargs -n 1 | sort -u | xargs)"
require "${needs[@]}"

if (($#)); then run_parts "$@"; else run_everything; fi
