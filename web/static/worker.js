// Starts the worker. If that fails, it raises an error for the page to hear.

/**
 * The page sends its own worker the compiled WebAssembly. Any other worker fetches it.
 * @type {Promise<WebAssembly.Module | undefined>}
 */
const compiled = new Promise((resolve) => {
  if (self.name === "thermograph-page") {
    self.onmessage = ({ data }) => resolve(data);
    self.onmessageerror = () => resolve(undefined);
  } else {
    resolve(undefined);
  }
});

import("./page.js").then(async (page) => page.default({ module_or_path: await compiled })).catch(reportError);
