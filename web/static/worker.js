// Starts a worker, which then posts "ready".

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

/**
 * The page is sent the name of a file that does not load. Other programs get an error.
 * @param {string} file
 * @param {unknown} cause
 */
function blame(file, cause) {
  if (isPagesOwn) {
    postMessage(file);
  } else {
    reportError(cause);
  }
}

async function start() {
  let file = `${moduleName}.js`;
  try {
    const bindings = await import(`./${file}`);
    file = `${moduleName}_bg.wasm`;
    await bindings.default({ module_or_path: await compiled });
  } catch (cause) {
    blame(file, cause);
  }
}

start();
