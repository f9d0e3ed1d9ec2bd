# shellcheck shell=bash
# Emscripten: from PATH, else from conda-forge, else from emsdk.

readonly emscripten_version=4.0.9
readonly binaryen_version=121

has_suitable_emscripten() {
  has emcc && has emcmake && at_least "$emscripten_version" "$(emcc -dumpversion 2>/dev/null)"
}

describe_emscripten() {
  echo "Emscripten $emscripten_version or later $(found emcc). Get it from emscripten.org." \
    "$(can_use_emsdk || echo "With git and python3 on PATH, emsdk fetches it. ")$(offer_conda)"
}

can_use_emsdk() { has git && has python3; }

can_fetch_emscripten() { has_conda || can_use_emsdk; }

use_conda_emscripten() {
  conda_install "emscripten-$emscripten_version" "emscripten=$emscripten_version" ninja || return
  # The binaryen that comes with that package is too old for its optimised links.
  conda_install "binaryen-$binaryen_version" "binaryen=$binaryen_version" || return
  export EM_BINARYEN_ROOT=$GRIDPROBE_CACHE/binaryen-$binaryen_version
  PATH=$GRIDPROBE_CACHE/emscripten-$emscripten_version/bin:$PATH
}

emsdk_folder() { echo "$GRIDPROBE_CACHE/emsdk-$emscripten_version"; }

# Tested only with a stand-in for emsdk: the project's own builds all take the conda-forge route.
use_emsdk() {
  local emsdk
  emsdk=$(emsdk_folder)
  if [[ ! -e $emsdk/.complete ]]; then
    can_use_emsdk || return
    echo "Installing Emscripten $emscripten_version with emsdk into $emsdk" >&2
    rm -rf "$emsdk"
    git clone --depth 1 --branch "$emscripten_version" \
      https://github.com/emscripten-core/emsdk.git "$emsdk" || return
    "$emsdk/emsdk" install "$emscripten_version" || return
    "$emsdk/emsdk" activate "$emscripten_version" || return
    touch "$emsdk/.complete"
  fi
  PATH=$emsdk/upstream/emscripten:$PATH
}

# Puts Emscripten on PATH. It may bring its own node, python and clang, so call this in a subshell.
use_emscripten() {
  # Clang is a tenth quicker where its heap has huge pages.
  export GLIBC_TUNABLES=${GLIBC_TUNABLES:-glibc.malloc.hugetlb=1}
  has_suitable_emscripten && return
  # conda-forge lacks it for some platforms. Where emsdk has had to serve, it goes on serving.
  [[ ! -e $(emsdk_folder)/.complete ]] && has_conda && use_conda_emscripten && return
  use_emsdk || fail_to_fetch emscripten
}
