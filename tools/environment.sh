# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the repository's root.

readonly clang_version=22.1.0
readonly actionlint_version=1.7.12
readonly geckodriver_version=0.37.1

export GRIDPROBE_CACHE=${GRIDPROBE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gridprobe}

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

job_count() { getconf _NPROCESSORS_ONLN; }

# at_least WANTED FOUND: compares two versions.
at_least() { printf '%s\n' "$1" "$2" | sort --version-sort --check=quiet; }

find_conda() {
  local name
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  return 1
}

has_conda() { find_conda >/dev/null; }

# conda_install FOLDER PACKAGE...: installs the packages into that folder of the cache, once.
conda_install() {
  local prefix=$GRIDPROBE_CACHE/$1 conda log
  shift
  [[ -e $prefix/.complete ]] && return
  conda=$(find_conda) || fail "installing $* takes micromamba, mamba or conda; none is on PATH."
  echo "Installing $* into $prefix" >&2
  rm -rf "$prefix"
  # Not --quiet, with which micromamba does not say why it failed.
  if ! log=$("$conda" create --yes --prefix "$prefix" --override-channels -c conda-forge "$@" 2>&1); then
    tail -n 20 <<<"$log" >&2
    return 1
  fi
  touch "$prefix/.complete"
}

source tools/environment/requirements.sh
source tools/environment/emscripten.sh
source tools/environment/chromium.sh

# Puts the pinned clang-format, clang-tidy and actionlint on PATH.
use_linters() {
  local folder=linters-$clang_version-$actionlint_version
  # clang-tidy needs the compiler's own headers, such as <stddef.h>.
  conda_install "$folder" "clang-tools=$clang_version" "clang-${clang_version%%.*}=$clang_version" \
    "actionlint=$actionlint_version" ninja
  PATH=$GRIDPROBE_CACHE/$folder/bin:$PATH
}

# Puts on PATH a Clang that has libFuzzer and can read GCC 12's <expected>, as Debian 12's cannot.
use_clang() {
  conda_install "clang-$clang_version" "clangxx=$clang_version" "compiler-rt=$clang_version"
  PATH=$GRIDPROBE_CACHE/clang-$clang_version/bin:$PATH
}

# Puts Firefox's WebDriver server on PATH. Debian has no package of it.
use_geckodriver() {
  has geckodriver && return
  conda_install "geckodriver-$geckodriver_version" "geckodriver=$geckodriver_version"
  PATH=$PATH:$GRIDPROBE_CACHE/geckodriver-$geckodriver_version/bin
}

# Installs the npm packages if they are missing or differ from the lock file, and puts their
# commands on PATH.
use_node_packages() {
  require node
  local stamp=node_modules/.installed-from.json
  if ! cmp -s package-lock.json "$stamp"; then
    rm -f "$stamp"
    # An npm that runs this script hands its own options down, such as --global or --omit=dev.
    npm install --no-save --ignore-scripts --no-audit --no-fund --prefer-offline \
      --include=dev --no-global --no-dry-run >&2
    cp package-lock.json "$stamp"
  fi
  PATH=$PWD/node_modules/.bin:$PATH
}

# configure FOLDER CMAKE_ARGUMENT...: configures quietly, with Ninja and ccache where they exist.
configure() {
  local folder=$1 options=(--log-level=WARNING)
  shift
  require cmake
  if [[ ! -e $folder/CMakeCache.txt ]]; then
    has ninja && options+=(-G Ninja)
    has ccache && options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache)
  fi
  cmake -S . -B "$folder" "${options[@]}" "$@" >/dev/null
}

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" --target "${@:-all}"
}

# configure_wasm FOLDER CMAKE_ARGUMENT...: call use_emscripten first.
configure_wasm() {
  configure "$@" -DGRIDPROBE_TESTS=ON \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
}

# build_modules FOLDER BUILD_TYPE [TARGET...]: fills build-site/ with what the TypeScript imports.
build_modules() {
  require node cmake emscripten
  use_node_packages
  tsx tools/site/generate.ts
  (
    use_emscripten
    configure_wasm "$1" -DCMAKE_BUILD_TYPE="$2"
    build "$1" modules "${@:3}"
    rm -rf build-site/{wasm,licenses,unwinder}
    cmake --install "$1" --prefix "$PWD/build-site" >/dev/null
  )
}
