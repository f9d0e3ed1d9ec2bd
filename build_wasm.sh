#!/usr/bin/env bash
# Builds the static site into dist/, first setting up whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
source tools/environment.sh

usage() {
  cat <<'END'
Usage: ./build_wasm.sh [--serve] [--port PORT] [--lite] [--dev]

Builds the static site into dist/.

  --serve      then serve it at http://localhost:8023/
  --port PORT  serve on another port
  --lite       leave out the in-browser C++ compiler and Python
  --dev        build quickly, with assertions: larger and slower than a release
END
}

bad_usage() {
  printf 'error: %s\n\n' "$1" >&2
  usage >&2
  exit 2
}

serve=false
port=8023
folder=build-wasm
build_type=Release
while (($#)); do
  case $1 in
    --serve) serve=true ;;
    --port)
      port=${2:-}
      if [[ ! $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65535)); then
        bad_usage "--port takes a number from 1 to 65535."
      fi
      shift
      ;;
    --lite) export GRIDPROBE_LITE=1 ;;
    --dev) folder=build-wasm-dev build_type=Debug ;;
    -h | --help)
      usage
      exit
      ;;
    *) bad_usage "unknown option $1." ;;
  esac
  shift
done

build_modules "$folder" "$build_type"
vite build --logLevel warn
vite build --logLevel warn --config tools/serve/vite.config.ts
echo "Built the site in $PWD/dist"

if $serve; then
  exec node build-site/bin/gridprobe-serve.js --port "$port"
fi
