import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/static-server.mjs";
import { App, expect, test as base } from "./fixtures.js";

const test = base.extend({
  // The app on a server of its own, whose `intercept` a test may set. Errors are expected here.
  hosted: async ({ page }, use) => {
    const server = await serve("dist", (request, response) => hosted.intercept?.(request, response));
    const hosted = Object.assign(new App(page, server.url), { close: server.close });
    await use(hosted);
    server.close();
  },
});

test.describe("a crash", () => {
  const notice = (page) => page.getByRole("alertdialog", { name: "Thermograph has crashed" });

  /** In the page: the next input event has no target, which its handler unwraps. */
  const throwOnInput = () => addEventListener("input", (event) => Object.defineProperty(event, "target", { value: null }), true);
  /** In the page: views, which are built in promises, unwrap each element that they make. */
  function trapOnDrawing() {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("No element");
    };
  }
  /** In the page: a message comes while the client is still borrowed to post one. */
  function trapOnMessage() {
    Worker.prototype.postMessage = function () {
      this.dispatchEvent(new MessageEvent("message", { data: 0 }));
    };
  }
  const refuseHistory = () => (history.pushState = history.replaceState = () => {});

  async function expectTrap(page, action) {
    const trap = page.waitForEvent("pageerror", (error) => error.message.includes("unreachable"));
    await action();
    await trap;
    await expect(notice(page)).toContainText("panicked at");
  }

  test("in an event handler offers a reload that keeps the input", async ({ hosted: app, page }) => {
    await app.open("#g={4|0}");
    await app.settled();
    await page.evaluate(refuseHistory);
    await page.evaluate(trapOnMessage);
    await expectTrap(page, () => app.position.fill("{8|0}"));
    await app.button("Reload").click();
    await app.expectValues({ mean: "4" });
  });

  test("by an exception in an event handler keeps text that the page never read", async ({ hosted: app, page }) => {
    await app.open("#g={4|0}&t=1");
    await app.settled();
    await page.evaluate(throwOnInput);
    await app.position.fill("{8|0} // <b>");
    await expect(notice(page)).toContainText("{8|0} // <b>");
    await app.expectAccessible();
    await page.keyboard.press("Escape");
    await app.button("Reload").click();
    await app.expectValues({ mean: "4", "left-at-tax": "7" });
    await expect(app.position).toHaveValue("{8|0} // <b>");
    await expect(notice(page)).toHaveCount(0);
  });

  test("in a promise keeps a draft, and a position that the address lacks", async ({ hosted: app, page }) => {
    await app.open("#g={4|0}+{2|0}&view=board");
    await app.settled();
    await page.evaluate(refuseHistory);
    await page.getByLabel("New region").fill("{3|");
    await app.position.fill("{8|0}+{2|0}");
    await app.expectValues({ mean: "5" });
    await page.evaluate(trapOnDrawing);
    await expectTrap(page, () => app.button("Learn").click());
    await page.reload();
    await app.expectValues({ mean: "5" });
    await expect(page.getByLabel("New region")).toHaveValue("{3|");
  });

  test("in a timer, by an exception that is no panic, is reported too", async ({ hosted: app, page }) => {
    await app.open("#g={4|0}");
    await app.settled();
    await page.evaluate(refuseHistory);
    await app.position.fill("{8|0}");
    // The timer that retries the address builds its state with this.
    await page.evaluate(() => void (Array.of = BigInt.bind(null, 0.5)));
    await expect(notice(page)).toContainText("RangeError");
    await app.button("Reload").click();
    await app.expectValues({ mean: "4" });
  });

  test("that comes back at every start can be left behind", async ({ hosted: app, page }) => {
    await page.addInitScript(`if (location.hash.includes("8")) (${trapOnDrawing})()`);
    await expectTrap(page, () => app.open("#g={8|0}"));
    await app.button("Start afresh").click();
    await expect(page.getByTestId("summary")).toBeVisible();
    await expect(app.position).not.toHaveValue("{8|0}");
    await expect(notice(page)).toHaveCount(0);
  });

  test("is not claimed for the errors and traps of other scripts", async ({ hosted: app, page }) => {
    app.intercept = ({ url }, response) => url.endsWith("extension.js") && response.setHeader("content-type", "text/javascript").end(`
      const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
      const trap = () => new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)));
      setTimeout(trap);
      Promise.resolve().then(trap);
      Promise.reject("No stack");
      addEventListener("focusin", trap);`);
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    await app.open("#g={4|0}");
    await app.settled();
    await page.addScriptTag({ url: "extension.js" });
    await app.button("Learn").click();
    await app.button("Close").click();
    await app.position.fill("{8|0}");
    await app.expectValues({ mean: "4" });
    expect(errors.filter((message) => message.includes("unreachable")).length).toBeGreaterThan(2);
    await expect(notice(page)).toHaveCount(0);
  });
});

test.describe("the page says why it cannot start", () => {
  const said = (page, text) => expect(page.getByText(text).filter({ visible: true })).toHaveCount(1);
  const oldCss = () => (CSS.supports = () => false);

  test("from a file", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await said(page, "It was opened as a file");
  });

  for (const file of readdirSync("dist", { recursive: true }).map((path) => path.split("/")[1]).filter((name) => name && name !== "icon.svg")) {
    test(`without ${file}`, async ({ hosted: app, page }) => {
      app.intercept = ({ url }, response) => url.endsWith(`/${file}`) && response.writeHead(404).end();
      await app.open(/^(full_worker|split_later)/.test(file) ? "#view=games" : "");
      await said(page, file);
    });
  }

  test("when the server sends a page in place of the WebAssembly", async ({ hosted: app, page }) => {
    app.intercept = ({ url }, response) => url.endsWith(".wasm") && response.end("<html>");
    await app.open();
    await said(page, "page_bg.wasm did not load");
  });

  for (const [lack, script, text] of [
    ["with no WebAssembly", () => delete window.WebAssembly, "WebAssembly is turned off"],
    ["with no Worker", () => delete window.Worker, "Web Workers are turned off"],
    ["when a worker is refused", () => (window.Worker = class { constructor() { throw new Error("Refused"); } }), "refused to start the Web Worker"],
    ["in a browser too old to compile it", `(${oldCss})(); WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(1))`, "This browser is too old. Use"],
  ]) {
    test(lack, async ({ hosted: app, page }) => {
      await page.addInitScript(script);
      await app.open();
      await said(page, text);
    });
  }

  test("but only warns a browser that lacks some styles", async ({ app, page }) => {
    await page.addInitScript(oldCss);
    await app.open("#g={4|0}");
    await said(page, "too old to show everything");
    await app.expectValues({ mean: "2" });
  });

  for (const [sandbox, selector, text] of [
    ["", "noscript p", /needs JavaScript.*allow-scripts allow-same-origin/s],
    ["allow-same-origin", "noscript p", /needs JavaScript.*allow-scripts allow-same-origin/s],
    ["allow-scripts", "#loading", /It is in a sandbox.*allow-same-origin/],
    ["allow-scripts allow-same-origin", "[data-testid=reading]", /Read as/],
  ]) {
    test(`in a frame with sandbox="${sandbox}", unless it can`, async ({ hosted: app, page }) => {
      const host = `<iframe sandbox="${sandbox}" src="./#g={4|0}" width="900" height="600"></iframe>`;
      app.intercept = ({ url }, response) => url.endsWith("host") && response.setHeader("content-type", "text/html").end(host);
      await app.open("host");
      const shown = page.frameLocator("iframe").locator(selector);
      await expect(shown).toBeVisible();
      expect(await shown.innerText()).toMatch(text);
    });
  }
});

test("the page's WebAssembly is fetched once, without waiting for any other file", async ({ hosted: app, page }) => {
  const downloads = [];
  app.intercept = ({ url }) => url.endsWith("page_bg.wasm") && downloads.push(url);
  const begun = page.waitForRequest("**/page_bg.wasm");
  await page.route("**/*.{js,css}", (route) => begun.then(() => route.continue()));
  await app.open("#g={4|0}");
  await app.expectValues({ mean: "2" });
  expect(downloads).toHaveLength(1);
});

test("the page starts on a host that forbids inline scripts and mislabels WebAssembly", async ({ hosted: app }) => {
  app.intercept = ({ url }, response) => {
    response.setHeader("content-security-policy", "script-src 'self' 'wasm-unsafe-eval'");
    if (url.endsWith(".wasm")) {
      response.end(readFileSync(join("dist", ...url.split("/").slice(-2))));
    }
  };
  await app.open("#g={4|0}");
  await app.expectValues({ mean: "2" });
  await app.open('#g={4|0}+Clobber("xo")&view=board');
  await app.expectValues({ mean: "2" });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("no field of any view zooms the page or corrects what is typed", async ({ app, page }) => {
    const faults = () => page.locator("input, textarea, select").evaluateAll((fields) => fields.filter((field) => {
      const isCorrected = field.matches("textarea, [type=text], [type=search], input:not([type])") && field.getAttribute("autocorrect") !== "off";
      return isCorrected || parseFloat(getComputedStyle(field).fontSize) < 16;
    }).map((field) => field.outerHTML));
    await app.open();
    await app.settled();
    const views = await page.getByRole("navigation", { name: "Views" }).getByRole("link").allTextContents();
    expect(views.length).toBeGreaterThan(4);
    for (const name of views) {
      await app.open();
      await page.getByRole("link", { name, exact: true }).tap();
      await app.settled();
      const closed = page.locator("main .disclose[aria-expanded=false]:visible");
      while (await closed.count()) {
        await closed.first().tap();
        await app.settled();
      }
      expect(await faults(), name).toEqual([]);
    }

    await page.evaluate(() => {
      document.styleSheets[0].insertRule("#later { font: 9px serif !important; }");
      document.body.append(Object.assign(document.createElement("input"), { id: "later" }));
    });
    expect(await faults()).toEqual([]);
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the app works offline, and a new deployment replaces it whole", async ({ page }, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const server = await serve(folder);
    const app = new App(page, server.url);
    const cached = () => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state + (await caches.keys()));
    await app.open("#g={4|0}");
    await expect.poll(cached).toContain("activated");

    const old = readdirSync(folder).find((name) => name.startsWith("app-"));
    renameSync(join(folder, old), join(folder, "app-next"));
    for (const file of ["index.html", "offline.js"].map((name) => join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old.slice("app-".length), "next"));
    }
    await page.reload();
    await app.expectValues({ mean: "2" });
    expect(page.workers().map((worker) => worker.url())).toEqual([`${server.url}app-next/worker.js`]);
    await expect.poll(() => page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting && Boolean(await caches.match("app-next/page_bg.wasm"));
    })).toBe(true);

    server.close();
    await app.open("#g={6|0}");
    await app.expectValues({ mean: "3" });
    expect(page.workers().at(-1).url()).toContain("app-next");
  });

  async function install(app) {
    await app.open("#g={4|0}");
    await app.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  test("a redirect or a refusal is shown, and the kept page stands in for a broken server", async ({ hosted: app, page }) => {
    await install(app);
    for (const status of [403, 404, 410]) {
      app.intercept = (_, response) => response.writeHead(status, { "content-type": "text/plain" }).end(`Refused ${status}`);
      await app.open();
      await expect(page.locator("body")).toHaveText(`Refused ${status}`);
    }
    app.intercept = ({ url }, response) => (url === "/moved" ? response.end("Moved") : response.writeHead(302, { location: "/moved" }).end());
    await app.open("#g=1");
    await expect(page).toHaveURL(/\/moved#g=1$/);

    app.intercept = (_, response) => response.writeHead(503).end();
    await app.open("#g={6|0}");
    await app.expectValues({ mean: "3" });
  });

  for (const vary of ["Origin, Accept, User-Agent", "*"]) {
    test(`the app works offline when the server sends Vary: ${vary}`, async ({ hosted: app }) => {
      app.intercept = (_, response) => response.setHeader("vary", vary);
      await install(app);
      app.close();
      await app.open("#g={6|0}");
      await app.expectValues({ mean: "3" });
    });
  }
});

test("the frame shows before the WebAssembly arrives", async ({ app, page }) => {
  let arrive;
  await page.route("**/page_bg.wasm", (route) => (arrive = () => route.continue()));
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(page.locator("#frame").getByText("Census")).toBeVisible();
  await expect.poll(() => arrive).toBeDefined();
  await arrive();
  await expect(app.position).toBeVisible();
  await expect(page.locator("#frame")).toHaveCount(0);
});

test("a bar counts the wasm's bytes as they come", async ({ app, page }) => {
  await page.route("**/page.js", () => {});
  await page.goto(app.url, { waitUntil: "commit" });
  const bar = page.getByRole("progressbar", { name: "Downloaded" });
  await expect.poll(() => bar.evaluate((progress) => progress.max > 1 && progress.value === progress.max)).toBe(true);
});
