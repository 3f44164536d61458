// Starts a worker. If that fails, it raises an error for the page to hear.

// The page names its own workers, and sends them their compiled WebAssembly. A worker that another
// program starts is the full one, and fetches its own.
const isPagesOwn = ["basic_worker", "full_worker"].includes(self.name);
const moduleName = isPagesOwn ? self.name : "full_worker";

/** @type {Promise<WebAssembly.Module | undefined>} */
const compiled = new Promise((resolve) => {
  if (isPagesOwn) {
    self.onmessage = ({ data }) => resolve(data);
    self.onmessageerror = () => resolve(undefined);
  } else {
    resolve(undefined);
  }
});

import(`./${moduleName}.js`)
  .then(async (bindings) => bindings.default({ module_or_path: await compiled }))
  .catch(reportError);
