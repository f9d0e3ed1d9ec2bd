# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the repository's root.

readonly emscripten_version=4.0.9
readonly binaryen_version=121
readonly clang_version=22.1.0
readonly actionlint_version=1.7.12

export GRIDPROBE_CACHE=${GRIDPROBE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gridprobe}

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

job_count() { getconf _NPROCESSORS_ONLN; }

find_conda() {
  local name
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  return 1
}

# conda_install FOLDER PACKAGE...: installs the packages into that folder of the cache, once.
conda_install() {
  local prefix=$GRIDPROBE_CACHE/$1 conda
  shift
  [[ -e $prefix/.complete ]] && return
  conda=$(find_conda) || fail "installing $* takes micromamba, mamba or conda; none is on PATH."
  echo "Installing $* into $prefix" >&2
  rm -rf "$prefix"
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" >&2
  touch "$prefix/.complete"
}

has_suitable_emscripten() {
  has emcc && has emcmake || return 1
  local found
  found=$(emcc -dumpversion 2>/dev/null) || return 1
  printf '%s\n' "$emscripten_version" "$found" | sort --version-sort --check=quiet
}

use_conda_emscripten() {
  conda_install "emscripten-$emscripten_version" "emscripten=$emscripten_version" ninja
  # The binaryen that comes with that package is too old for its optimised links.
  conda_install "binaryen-$binaryen_version" "binaryen=$binaryen_version"
  export EM_BINARYEN_ROOT=$GRIDPROBE_CACHE/binaryen-$binaryen_version
  PATH=$GRIDPROBE_CACHE/emscripten-$emscripten_version/bin:$PATH
}

# Untested: the project's own builds all take the conda-forge route.
use_emsdk() {
  local emsdk=$GRIDPROBE_CACHE/emsdk-$emscripten_version
  if [[ ! -e $emsdk/.complete ]]; then
    rm -rf "$emsdk"
    git clone --depth 1 --branch "$emscripten_version" \
      https://github.com/emscripten-core/emsdk.git "$emsdk" ||
      fail "cannot fetch emsdk. Put Emscripten $emscripten_version or micromamba on PATH."
    "$emsdk/emsdk" install "$emscripten_version"
    "$emsdk/emsdk" activate "$emscripten_version"
    touch "$emsdk/.complete"
  fi
  PATH=$emsdk/upstream/emscripten:$PATH
}

# Puts Emscripten on PATH. It may bring its own node, python and clang, so call this in a subshell.
use_emscripten() {
  if has_suitable_emscripten; then
    return
  elif find_conda >/dev/null; then
    use_conda_emscripten
  else
    use_emsdk
  fi
}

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

# Installs the npm packages if they are missing or differ from the lock file, and puts their
# commands on PATH.
use_node_packages() {
  has npm || fail "this needs Node.js 20.19 or later, with npm."
  local stamp=node_modules/.installed-from.json
  if ! cmp -s package-lock.json "$stamp"; then
    rm -f "$stamp"
    npm install --no-save --ignore-scripts --no-audit --no-fund --prefer-offline >&2
    cp package-lock.json "$stamp"
  fi
  PATH=$PWD/node_modules/.bin:$PATH
}

# configure FOLDER CMAKE_ARGUMENT...: configures quietly, with Ninja and ccache where they exist.
configure() {
  local folder=$1 options=(--log-level=WARNING)
  shift
  has cmake || fail "this needs CMake 3.25 or later."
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
