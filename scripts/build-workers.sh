#!/usr/bin/env bash
# Builds the workers' WebAssembly. Trunk runs this beside its build of the page.
set -euo pipefail

profile=preview
[[ "$TRUNK_PROFILE" == release ]] && profile=worker
cargo build --locked --target wasm32-unknown-unknown --profile "$profile" -p thermograph-worker

bind() {
  local module="$TRUNK_STAGING_DIR/${1}_bg.wasm"
  wasm-bindgen --target web --no-typescript --out-dir "$TRUNK_STAGING_DIR" \
    "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/$1.wasm"
  if [[ "$profile" == worker ]]; then
    # Like functions are put together by their names, which helps gzip, and then the names are dropped.
    wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
      --one-caller-inline-max-function-size=0 --reorder-functions-by-name --strip-debug --strip-producers \
      "$module" -o "$module"
  fi
}

bind basic_worker
bind full_worker
