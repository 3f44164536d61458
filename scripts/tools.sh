# shellcheck shell=bash
# Finds or installs each tool. They live outside the checkout, so that a second clone reuses them.

TOOLS="${THERMOGRAPH_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/thermograph}"
export PATH="$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH:$TOOLS/python/bin"
# Trunk rejects the usual value, 1.
unset NO_COLOR

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
# It must equal the version of the crate in Cargo.toml.
WASM_BINDGEN_VERSION=0.2.129

has() {
  command -v "$1" >/dev/null
}

has_version() {
  has "$1" && [[ "$("$1" --version)" == *"$2"* ]]
}

fail() {
  echo "error: $*" >&2
  exit 1
}

# Fails where there is no micromamba, so that the caller can try another way.
from_conda() {
  has micromamba || return 1
  local verb=create
  [[ -d "$TOOLS/conda/conda-meta" ]] && verb=install
  micromamba "$verb" -y -q -p "$TOOLS/conda" -c conda-forge "$@"
  hash -r
}

from_system() {
  if has apt-get; then
    local as_root=(env)
    [[ "$(id -u)" == 0 ]] || as_root=(sudo env)
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  elif has brew; then
    brew install "$1"
  else
    return 1
  fi
}

from_cargo() {
  cargo install --locked --root "$TOOLS/cargo" "$@"
  hash -r
}

has_wasm_target() {
  has rustc && [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]
}

need_site_tools() {
  has_wasm_target ||
    from_conda "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" ||
    rustup target add wasm32-unknown-unknown ||
    fail "install Rust 1.95 or later with rustup, or install micromamba"
  has_version trunk "$TRUNK_VERSION" || from_conda "trunk=$TRUNK_VERSION" ||
    from_cargo trunk --version "$TRUNK_VERSION"
  has wasm-opt || from_conda binaryen=121 || from_cargo wasm-opt
  has_version wasm-bindgen "$WASM_BINDGEN_VERSION" ||
    from_cargo wasm-bindgen-cli --version "$WASM_BINDGEN_VERSION" --bin wasm-bindgen --no-default-features
  has node || from_conda nodejs || fail "install Node.js 20 or later"
}

need_node_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

find_chromium() {
  command -v chromium-headless-shell chromium chromium-browser google-chrome | head -n 1 || true
}

need_browser_tools() {
  need_node_packages
  # The headless shell loads a page in half the time that the whole browser takes.
  if [[ -z "${CHROMIUM:-}" ]] && ! has chromium-headless-shell && has apt-get; then
    from_system chromium-headless-shell fonts-liberation fonts-dejavu-core || true
  fi
  [[ -n "${CHROMIUM:-}$(find_chromium)" ]] || from_system chromium fonts-liberation fonts-dejavu-core || true
  CHROMIUM="${CHROMIUM:-$(find_chromium)}"
  [[ -n "$CHROMIUM" ]] || fail "install Chromium or Chrome, and set CHROMIUM to its path"
  export CHROMIUM
}

need_other_browsers() {
  need_node_packages
  has WebKitWebDriver || from_system webkit2gtk-driver fonts-liberation fonts-dejavu-core ||
    fail "install WebKitGTK's WebKitWebDriver, which needs Linux"
  { has xvfb-run && has xauth; } || from_system xvfb xauth || fail "install xvfb-run and xauth"
  has geckodriver || from_conda geckodriver || from_cargo geckodriver
  FIREFOX="${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}"
  if [[ -z "$FIREFOX" ]]; then
    from_system firefox-esr || true
    FIREFOX="$(command -v firefox-esr)" || fail "install Firefox, and set FIREFOX to its path"
  fi
  export FIREFOX
}

need_python_packages() {
  [[ -x "$TOOLS/python/bin/pip" ]] || python3 -m venv "$TOOLS/python"
  "$TOOLS/python/bin/pip" install -q --disable-pip-version-check "$@"
  hash -r
}

need_lint_tools() {
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  has shellcheck || from_conda shellcheck || from_system shellcheck || fail "install ShellCheck"
  ruff --version >/dev/null 2>&1 || need_python_packages ruff
  mypy --version >/dev/null 2>&1 || need_python_packages mypy
}
