#!/usr/bin/env bash
# Builds the workers' WebAssembly. Trunk runs this beside its build of the page.
set -euo pipefail

# Takes the worker's name, and the profile that a release builds it with.
build() {
  local profile=preview
  [[ "$TRUNK_PROFILE" == release ]] && profile=$2
  cargo build --locked --target wasm32-unknown-unknown --profile "$profile" -p thermograph-worker --bin "$1"
  local module="$TRUNK_STAGING_DIR/${1}_bg.wasm"
  wasm-bindgen --target web --no-typescript --out-dir "$TRUNK_STAGING_DIR" \
    "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/$1.wasm"
  if [[ "$TRUNK_PROFILE" == release ]]; then
    # Like functions are put together by their names, which helps gzip, and then the names are dropped.
    wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
      --one-caller-inline-max-function-size=0 --reorder-functions-by-name --strip-debug --strip-producers \
      "$module" -o "$module"
  fi
}

build basic_worker basic-worker
build full_worker worker
