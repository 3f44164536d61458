# shellcheck shell=bash
# The lints and tests that need no browser.

check() {
  cargo fmt --all --check
  python3 scripts/check_imports.py
  python3 scripts/check_layers.py
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --target wasm32-unknown-unknown \
    -p thermograph-web -p thermograph-worker -p thermograph-npm -- -D warnings
  cargo test --locked
}

lint_the_rest() {
  cargo clippy --locked -p thermograph-no-std-check -- -D warnings
  cargo fmt --manifest-path fuzz/Cargo.toml --check
  cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
  RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
  npx eslint .
  npx tsc -p web/static/tsconfig.json
  npx tsc -p crates/npm/js/tsconfig.json
  npx tsc -p scripts/tsconfig.json
  shellcheck -x dev .ci/run scripts/*.sh
  ruff check bench crates/python docs/example.ipynb scripts tests
  ruff format --check bench crates/python docs/example.ipynb scripts tests
  mypy --strict bench crates/python/python/thermograph crates/python/tests scripts
  python3 -m unittest discover --quiet --start-directory tests/scripts
}
