/** wasm-bindgen writes page.js. This runs the WebAssembly's `main`, and fetches it if it is not given. */
export default function start(given?: { module_or_path?: WebAssembly.Module }): Promise<unknown>;

declare global {
  /** The download of the WebAssembly that index.html begins. */
  var earlyDownload: Promise<Response> | undefined;
  /** What web/src/app/boot.rs imports. */
  var thermographBoot: { startWorker(): Worker; reportCrash(cause: string): void };
}
