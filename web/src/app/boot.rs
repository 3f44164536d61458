//! What `static/boot.js` does for the page.

use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen(js_namespace = thermographBoot)]
extern "C" {
    /// The worker is handed the page's compiled module, so it does not download it again.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker() -> Result<Worker, JsValue>;

    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash(cause: &str);
}
