#!/usr/bin/env bash
# Runs every formatter and linter, each on the kinds of file it reads.
#
# Usage: tools/lint.sh [--fix] [--no-tidy] [PATH...]
#   --fix      reformat the files first
#   --no-tidy  skip clang-tidy, the one slow check
#   PATH       files or folders, from the repository's root; all of it by default
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/environment.sh

fix=false
tidy=true
while [[ ${1:-} == --* ]]; do
  case $1 in
    --fix) fix=true ;;
    --no-tidy) tidy=false ;;
    *) fail "unknown option $1. Usage: tools/lint.sh [--fix] [--no-tidy] [PATH...]" ;;
  esac
  shift
done
for path in "$@"; do
  [[ -e $path ]] || fail "there is no $path."
done

# Test inputs are odd on purpose.
files=$(git ls-files --cached --others --exclude-standard -- "$@" | grep -vE '^tests/(data|programs)/') ||
  fail "there is nothing to check there."
failed=()

# select_files PATTERN [EXCEPT]: fills `selected`, and fails if nothing matches.
select_files() {
  local file
  selected=()
  while read -r file; do
    if [[ -f $file && $file =~ $1 && ! $file =~ ${2:-^$} ]]; then selected+=("$file"); fi
  done <<<"$files"
  ((${#selected[@]}))
}

check() {
  local start=$SECONDS
  "$@" || failed+=("$1")
  echo "$1: $((SECONDS - start)) s"
}

# run_tidy FOLDER ARGUMENT...: checks the units in which that build folder compiles the selected files.
run_tidy() {
  local file
  for file in "${selected[@]}"; do
    grep -rlF --include 'unity_*.cxx' "\"$PWD/$file\"" "$1" || echo "$file"
  done | sort -u |
    xargs -d '\n' -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" \
      clang-tidy --quiet --extra-arg=-Wno-unknown-warning-option -p "$@"
}

tidy_native() {
  configure build-tidy -DGRIDPROBE_{TESTS,BENCHMARKS}=ON && run_tidy build-tidy
}

tidy_wasm() {
  use_node_packages
  tsx tools/site/generate.ts || return
  local sysroot
  sysroot=$(use_emscripten && configure_wasm build-tidy-wasm && em-config CACHE)/sysroot || return
  run_tidy build-tidy-wasm \
    --extra-arg={--target=wasm32-unknown-emscripten,--sysroot="$sysroot",-Xclang,-iwithsysroot/include/compat}
}

if select_files '\.[ch]pp$' '/(starter|solution)\.cpp$'; then
  use_linters
  if $fix; then clang-format -i "${selected[@]}"; fi
  check clang-format --dry-run --Werror "${selected[@]}"
fi

if select_files '\.(ts|m?js|json|html|css|ya?ml)$'; then
  use_node_packages
  if $fix; then prettier --log-level warn --write "${selected[@]}"; fi
  check prettier --log-level warn --check "${selected[@]}"
fi
if select_files '\.(ts|m?js)$'; then
  # The page's calls are checked against declarations that are written from the C++.
  build_modules build-wasm Release declarations >/dev/null
  check eslint --max-warnings 0 "${selected[@]}"
fi
if select_files '\.ts$'; then
  check tsc
  check tsc --project web/offline
fi

if select_files '\.sh$|^\.ci/run$'; then
  check shellcheck --external-sources "${selected[@]}"
fi
if select_files '^\.github/workflows/'; then
  use_linters
  check actionlint "${selected[@]}"
fi

# Last, as the slowest check and the only one that can use every core.
wasm_only='^src/(ui|platform|engine|studio)/'
# Starters, solutions and the in-browser compiler's support files are not part of any build of ours.
if $tidy && select_files '^(src|tests|bench)/.*\.cpp$' "$wasm_only|/(starter|solution)\\.cpp$"; then
  check tidy_native
fi
if $tidy && select_files "$wasm_only.*\\.cpp$"; then
  check tidy_wasm
fi

((${#failed[@]} == 0)) || fail "these checks failed: ${failed[*]}"
