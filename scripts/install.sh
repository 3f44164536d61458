# shellcheck shell=bash
# The ways to install a tool. Each fails if it has not worked, so that the caller can try the next.

has() {
  command -v "$1" >/dev/null
}

say() {
  echo "==> $*" >&2
}

fail() {
  echo "error: $*" >&2
  exit 1
}

# The first number that `$1 --version` prints.
version_of() {
  has "$1" && "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1
}

has_version() {
  [[ "$(version_of "$1")" == "$2" ]]
}

has_at_least() {
  local own
  own="$(version_of "$1")" || return 1
  [[ "$(printf '%s\n' "$own" "$2" | sort -t . -k 1,1n -k 2,2n | head -n 1)" == "$2" ]]
}

# Unpacks the makers' own build of the program $1 from the release at $2, and checks that it runs.
from_release() {
  local folder="$TOOLS/releases/$1" program
  has curl || return 1
  say "Fetching $1, which takes a few seconds"
  rm -rf "$folder"
  mkdir -p "$folder" "$TOOLS/bin"
  if curl -fsSL --connect-timeout 10 -o "$folder/archive.tar.gz" "${THERMOGRAPH_RELEASES:-https://github.com}/$2" &&
    tar -xzf "$folder/archive.tar.gz" -C "$folder" &&
    program="$(find "$folder" -type f -name "$1" | head -n 1)" &&
    "$program" --version >/dev/null; then
    rm "$folder/archive.tar.gz"
    ln -sf "$program" "$TOOLS/bin/$1"
    hash -r
  else
    say "No prebuilt $1 could be had for this machine"
    return 1
  fi
}

from_conda() {
  has micromamba || return 1
  local verb=create
  [[ -d "$TOOLS/conda/conda-meta" ]] && verb=install
  say "Installing $* from conda-forge, which takes under a minute"
  micromamba "$verb" -y -q -p "$TOOLS/conda" -c conda-forge "$@" && hash -r
}

from_system() {
  if has apt-get; then
    local as_root=(env)
    [[ "$(id -u)" == 0 ]] || as_root=(sudo env)
    say "Installing $* with apt-get, which takes about a minute"
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  elif has brew; then
    say "Installing $1 with Homebrew, which takes about a minute"
    brew install "$1"
  else
    return 1
  fi
}

# $1 is how many minutes it takes on two cores.
from_cargo() {
  say "Building $2 from source, once. That takes about $1 min on two cores"
  cargo install --locked --root "$TOOLS/cargo" "${@:2}" && hash -r
}

# For a tool that runs for seconds, and would take minutes more to build optimised.
from_cargo_unoptimised() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false from_cargo 1 "$@" --debug
}
