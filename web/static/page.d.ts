/** wasm-bindgen writes page.js. This loads the WebAssembly and runs its `main`. */
export default function start(): Promise<unknown>;
