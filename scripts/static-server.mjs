// A plain static server on loopback, for the browser tests and benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** The site must work under any path, so it is never served from the root. */
const BASE = "/course/notes/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {import("node:http").RequestListener} [intercept] Sees each request first, and may answer it.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, intercept) {
  const server = createServer(async (request, response) => {
    intercept?.(request, response);
    if (response.writableEnded) {
      return;
    }
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const file = path.slice(BASE.length) || "index.html";
    const body = path.startsWith(BASE) && (await readFile(join(folder, file)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${BASE}`, close: () => server.close().closeAllConnections() };
}
