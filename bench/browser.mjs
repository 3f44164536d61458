// Times the built site in Chromium. The jobs, with their native times, come on standard input.
import { chromium } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/static-server.mjs";

/** @typedef {{ name: string, text: string, question: object, native: number, isHopeless?: boolean }} Job */
/** @typedef {import("@playwright/test").Page} Page */

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * In the page: does a job in a new full worker, started as the page starts one, and gives the milliseconds that took.
 * @param {Job} job
 */
async function timeInWorker({ text, question, isHopeless }) {
  const worker = self.thermographBoot.startWorker(true);
  await new Promise((resolve) => (worker.onmessage = resolve));
  const positions = text.split("\n");
  let awaited = positions.length;
  const start = performance.now();
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.Err && !isHopeless) {
        reject(new Error(`${data.isLimit ? "Past a limit" : "Refused"}: ${text}`));
      } else if ((data.Ok || data.Err) && --awaited === 0) {
        resolve(null);
      }
    };
    for (const position of positions) {
      worker.postMessage({ subject: { Text: position }, question, budget: 1, full_effort: "Board" in question });
    }
  });
  Object.assign(window, { lastWorker: worker });
  return performance.now() - start;
}

/**
 * In the page: asks one worker for the Go view's report on each region, and gives the milliseconds of each.
 * @param {string[]} regions
 */
async function timeRegions(regions) {
  const worker = self.thermographBoot.startWorker(true);
  await new Promise((resolve) => (worker.onmessage = resolve));
  const times = [];
  for (const position of regions) {
    const start = performance.now();
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.Ok ? resolve(null) : data.Err && reject(new Error(`${data.isLimit ? "Past a limit" : "Refused"}: ${position}`)));
      const question = { Walls: { focus: { path: [], canonical: false, below_zero: false } } };
      worker.postMessage({ subject: { Text: position }, question, budget: 1, full_effort: false, komaster: "left" });
    });
    times.push(performance.now() - start);
  }
  worker.terminate();
  return times;
}

/**
 * @param {Page} page
 * @param {{ name: string, regions: string[] }[]} sets
 */
async function goRegions(page, sets) {
  console.log("\n| Go regions in Chromium | Under 0.3 s | Median | Slowest |\n| --- | --- | --- | --- |");
  for (const { name, regions } of sets) {
    const times = await page.evaluate(timeRegions, regions);
    row(name, `${times.filter((time) => time < 300).length} of ${times.length}`, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
  }
}

/**
 * The size of the newest worker's WebAssembly memory, less its 16 MiB of stack. It never shrinks.
 * @param {Page} page
 */
async function workerMegabytes(page) {
  const bytes = await page.workers().at(-1)?.evaluate("import(`./${self.name}.js`).then((bindings) => bindings.default()).then((bindings) => bindings.memory.buffer.byteLength)");
  return (Number(bytes) - 2 ** 24) / 1e6;
}

/**
 * In the page: types each position, and gives the milliseconds until its figure is in place.
 * @param {string[]} positions
 */
async function timeTyping(positions) {
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
  const figure = /** @type {Element} */ (document.querySelector(".stage"));
  const times = [];
  for (const position of positions) {
    const start = performance.now();
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(figure, { childList: true, subtree: true });
    });
    box.value = position;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

/** In the page: moves the slider on each of 300 frames, and gives the gaps between them. */
async function timeDragging() {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("input[type=range]"));
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 300; frame++) {
    slider.valueAsNumber = (Number(slider.max) * Math.abs((frame % 60) - 30)) / 30;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/**
 * @param {Page} page
 * @param {Job[]} jobs
 */
async function work(page, jobs) {
  console.log("\n| Work in Chromium | Time and memory | Against native |\n| --- | --- | --- |");
  for (const job of jobs) {
    const times = [];
    let megabytes = 0;
    while (times.length < (job.isHopeless ? 1 : 3)) {
      times.push(await page.evaluate(timeInWorker, job));
      megabytes = await workerMegabytes(page);
      await page.evaluate("lastWorker.terminate()");
    }
    const time = median(times);
    row(job.name, `${time.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`, `${(time / 1000 / job.native).toFixed(1)}×`);
  }
}

/**
 * A batch in one call of the npm package, twice in each new page: the first call also compiles the engine.
 * @param {import("@playwright/test").Browser} browser
 * @param {Job} job
 */
async function batch(browser, { name, text, native }) {
  const [server, times] = [await serve("target/npm"), /** @type {number[][]} */ ([])];
  while (times.length < 5) {
    const page = await browser.newPage();
    await page.goto(`${server.url}index.js`);
    times.push(await page.evaluate(async (texts) => {
      const { analyze } = await import(location.href);
      return Array.from({ length: 2 }, () => {
        const start = performance.now();
        analyze(texts);
        return performance.now() - start;
      });
    }, text.split("\n")));
    await page.close();
  }
  server.close();
  ["first", "second"].forEach((call, index) => {
    const time = median(times.map((calls) => calls[index]));
    row(`${name}, in the package's ${call} call`, `${time.toFixed(0)} ms`, `${(time / 1000 / native).toFixed(1)}×`);
  });
}

/** @param {Page} page */
async function interaction(page) {
  console.log("\n| The page | Measured |\n| --- | --- |");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const dropped = (await page.evaluate(timeDragging)).filter((gap) => gap > 25);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const perFrame = (/** @type {string} */ name) => (Number(metrics.find((metric) => metric.name === name)?.value) / 0.3).toFixed(1);
  row("Dragging the slider", `${dropped.length} of 300 frames dropped; ${perFrame("TaskDuration")} ms a frame on the main thread, ${perFrame("ScriptDuration")} of them in script`);
  const ordinary = (/** @type {number} */ from) => Array.from({ length: 1000 }, (_, i) => `{7,{${14 + from + i}|6}|{0|-4}}`);
  const times = await page.evaluate(timeTyping, ordinary(1));
  row("From a keystroke to the figure's frame", `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);
  const memory = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = (await devtools.send("Runtime.getHeapUsage")).usedSize;
    const wasm = await page.evaluate("import(document.querySelector('script[src]').src.replace('boot', 'page')).then((bindings) => bindings.default()).then((bindings) => bindings.memory.buffer.byteLength)");
    return `${((heap + Number(wasm) - 2 ** 24) / 1e6).toFixed(1)} MB in the page and ${(await workerMegabytes(page)).toFixed(1)} MB in the worker`;
  };
  row("Memory after 1,000 positions", await memory());
  for (const from of [1001, 2001, 3001]) {
    await page.evaluate(timeTyping, ordinary(from));
  }
  row("Memory after 4,000 positions", await memory());
}

function download() {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map((file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`), { level: 9 }).length);
  row("The whole site, which is kept for offline use", `${(sizes.reduce((a, b) => a + b) / 1000).toFixed(0)} KB gzipped`);
}

/** @type {(Job & { regions: string[] })[]} Each is a job or a set of regions. */
const jobs = JSON.parse(readFileSync(0, "utf8"));
const server = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, serviceWorkers: "block" });
  await page.goto(`${server.url}#g={7,{14|6}|{0|-4}}`);
  await page.getByTestId("tree").waitFor();
  await goRegions(page, jobs.filter((job) => job.regions));
  await work(page, jobs.filter((job) => !job.regions));
  for (const job of jobs.filter((job) => job.text?.includes("\n"))) {
    await batch(browser, job);
  }
  await interaction(page);
  download();
} finally {
  await browser.close();
  server.close();
}
