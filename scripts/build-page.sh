#!/usr/bin/env bash
# Builds the page's WebAssembly, beside Trunk's build of the workers. Trunk cannot do it, since a
# release is split in two between the compiler and wasm-bindgen.
set -euo pipefail

site="$TRUNK_STAGING_DIR"
built="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown"
cargo_flags=(--locked --target wasm32-unknown-unknown -p thermograph-web --bin page)
bindgen_flags=(--target web --no-typescript --out-dir "$site" --out-name page)

if [[ "$TRUNK_PROFILE" != release ]]; then
  cargo build "${cargo_flags[@]}" --profile preview
  exec wasm-bindgen "${bindgen_flags[@]}" --no-demangle "$built/preview/page.wasm"
fi

split="$built/page/split"
rm -rf "$split"
cargo rustc "${cargo_flags[@]}" --profile page --features split -- -C link-arg=--emit-relocs
wasm-split-cli --out-name page "$built/page/page.wasm" "$split"
wasm-bindgen "${bindgen_flags[@]}" --keep-lld-exports --no-demangle "$split/page.wasm"
cp "$split/split_later.wasm" "$split/__wasm_split.js" "$site"

# Like functions are put together by their names, which helps gzip, and then the names are dropped.
for module in "$site/page_bg.wasm" "$site/split_later.wasm"; do
  wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
    --one-caller-inline-max-function-size=0 --reorder-functions-by-name --strip-debug --strip-producers \
    "$module" -o "$module"
done
