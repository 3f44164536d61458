// Does the main job in Firefox, on the site in dist/: FIREFOX=/usr/bin/firefox node scripts/try-firefox.mjs
import puppeteer from "puppeteer-core";
import { serve } from "./static-server.mjs";

/**
 * @param {import("puppeteer-core").Page} page
 * @param {Record<string, string>} values
 */
async function expectValues(page, values) {
  for (const [id, value] of Object.entries(values)) {
    await page.waitForSelector(`[data-testid="${id}"][data-value="${value}"]`);
  }
}

const server = await serve("dist");
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1320, height: 800 });
  await page.goto(`${server.url}#g=`);
  await (await page.waitForSelector("textarea"))?.type("{5|{4|0}}");
  await expectValues(page, { temperature: "1", mean: "4" });

  const { x, y, width, height, top } = await page.$eval("input[type=range]", (input) => ({
    ...input.getBoundingClientRect().toJSON(),
    top: Number(input.max),
  }));
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 10 + ((width - 20) * 0.5) / top, y + height / 2, { steps: 10 });
  await page.mouse.up();
  const atHalf = { "left-at-tax": "9/2", "right-at-tax": "4" };
  await expectValues(page, atHalf);

  const other = await browser.newPage();
  await other.goto(await page.evaluate(() => location.href));
  await expectValues(other, atHalf);
  console.log(`${await browser.version()} does the main job.`);
} finally {
  await browser.close();
  server.close();
}
