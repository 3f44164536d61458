//! What `static/boot.js` does for the page.

use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen(js_namespace = thermographBoot)]
extern "C" {
    /// Starts the basic worker, unless the full one is needed or has been downloaded already.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker(needs_full_worker: bool) -> Result<Worker, JsValue>;

    /// Only the first call does anything.
    #[wasm_bindgen(js_name = keepForOfflineUse)]
    pub fn keep_for_offline_use();

    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash(cause: &str);
}
