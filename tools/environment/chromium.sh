# shellcheck shell=bash
# The tests' Chromium: the one that GRIDPROBE_CHROMIUM names, else from PATH, else Debian's packages
# unpacked into the cache, which takes no root.

readonly chromium_folder=$GRIDPROBE_CACHE/chromium

# Prints its path. One that does not start is passed over, such as Ubuntu's stub for a snap.
find_chromium() {
  # The headless shell opens a page in half the time.
  local name names=(chromium-headless-shell chromium chromium-browser google-chrome "$chromium_folder/launch.sh")
  [[ -z ${GRIDPROBE_CHROMIUM:-} ]] || names=("$GRIDPROBE_CHROMIUM")
  for name in "${names[@]}"; do
    "$name" --version &>/dev/null && command -v "$name" && return
  done
  return 1
}

has_suitable_chromium() { find_chromium >/dev/null; }

describe_chromium() {
  if [[ -n ${GRIDPROBE_CHROMIUM:-} ]]; then
    echo "Chromium. GRIDPROBE_CHROMIUM names $GRIDPROBE_CHROMIUM, which does not start."
  else
    echo "Chromium or Chrome, on PATH or named by GRIDPROBE_CHROMIUM. On Debian, apt install chromium."
  fi
}

can_fetch_chromium() {
  [[ -z ${GRIDPROBE_CHROMIUM:-} ]] && has apt-get && grep -qsx ID=debian /etc/os-release
}

# download_debs FOLDER PACKAGE...: with whatever they depend on that the system lacks, into
# FOLDER/archives. apt is given private lists, so this leaves the system as it was.
download_debs() {
  local apt_get=(apt-get -qq -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1" -o Debug::NoLocking=1)
  mkdir -p "$1"/{lists,archives}/partial
  shift
  # One unreachable source fails the update, and need not fail the download.
  "${apt_get[@]}" update || true
  "${apt_get[@]}" install --download-only --reinstall --no-install-recommends "$@"
}

unpack_chromium() {
  local deb debs=$chromium_folder/apt
  echo "Installing Debian's Chromium into $chromium_folder"
  rm -rf "$chromium_folder"
  download_debs "$debs" chromium chromium-common fonts-dejavu-core || return
  for deb in "$debs"/archives/*.deb; do
    # A C library works only with its own loader, so the system's must serve.
    [[ $deb == */libc6_* ]] || dpkg-deb --extract "$deb" "$chromium_folder" || return
  done
  rm -rf "$debs"
  cp tools/environment/unpacked-chromium/{fonts.conf,launch.sh} "$chromium_folder"
}

fetch_chromium() {
  mkdir -p "$GRIDPROBE_CACHE"
  # Test files that are run by hand may all ask at once.
  { flock 9 && { has_suitable_chromium || unpack_chromium >&2; }; } 9>"$chromium_folder.lock" &&
    has_suitable_chromium
}
