# shellcheck shell=bash
# Builds the npm package, and prints the path of its tarball last.

package() {
  local folder="$PWD/target/npm" version
  cargo rustc --locked --release --target wasm32-unknown-unknown -p thermograph-npm --crate-type cdylib
  rm -rf "$folder"
  wasm-bindgen --target web --no-typescript --out-dir "$folder" --out-name engine \
    "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/thermograph_npm.wasm"
  cp crates/npm/js/{index.js,index.d.ts,types.d.ts,package.json} LICENSE "$folder"
  cp docs/javascript.md "$folder/README.md"
  version="$(cargo pkgid -p thermograph-npm)"
  (cd "$folder" && npm pkg set version="${version##*@}" && echo "$folder/$(npm pack --silent)")
}
