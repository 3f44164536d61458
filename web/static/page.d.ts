/** wasm-bindgen writes page.js. This runs the WebAssembly's `main`, and fetches it if it is not given. */
export default function start(given?: { module_or_path?: WebAssembly.Module }): Promise<unknown>;

declare global {
  /** The download of the WebAssembly that index.html begins. */
  var earlyDownload: Promise<Response> | undefined;
  /** The basic worker leaves out the rulesets' solvers, Go's solver and the census. */
  type WorkerName = "basic_worker" | "full_worker";
  /** What the page's Rust code imports. */
  var thermographBoot: {
    startWorker(needsFullWorker: boolean): Worker;
    keepForOfflineUse(): void;
    reportCrash(cause: string): void;
  };
}
