// Starts the worker. If that fails, it raises an error for the page to hear.
import("./page.js").then((page) => page.default()).catch(reportError);
