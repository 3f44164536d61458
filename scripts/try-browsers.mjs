// Does the main jobs on the site in dist/, in Firefox and WebKit. `./dev browsers` runs it.
import { execFileSync } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { DrivenPage } from "./driven-page.mjs";
import { JOBS } from "./main-jobs.mjs";
import { serve } from "./static-server.mjs";

/** @param {string} program */
const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/**
 * Each is given its driver's path, or Selenium would download one.
 * @type {Record<string, () => { service: remote.DriverService, builder: Builder }>}
 */
const BROWSERS = {
  firefox: () => ({
    service: new firefox.ServiceBuilder(pathOf("geckodriver")).build(),
    builder: new Builder().withCapabilities({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    }),
  }),
  webkit: () => ({
    service: new remote.DriverService.Builder(pathOf("WebKitWebDriver")).setLoopback(true).build(),
    builder: new Builder().withCapabilities({ browserName: "MiniBrowser" }),
  }),
};

/**
 * @param {string} name
 * @param {import("selenium-webdriver").WebDriver} driver
 */
async function doJobs(name, driver) {
  console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await driver.manage().window().setRect({ width: 1320, height: 950 });
  for (const [title, job] of Object.entries(JOBS)) {
    /** @type {import("node:http").IncomingMessage[]} */
    const requests = [];
    // A new port is a new origin, with nothing cached.
    const server = await serve("dist", (request) => requests.push(request));
    try {
      await job(new DrivenPage(driver, server.url), requests);
      console.log(`  ok      ${title}`);
    } catch (error) {
      console.log(`  FAILED  ${title}\n${error}`);
      process.exitCode = 1;
    } finally {
      server.close();
    }
  }
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  if (!Object.hasOwn(BROWSERS, name)) {
    console.error(`error: “${name}” is not one of ${Object.keys(BROWSERS).join(", ")}`);
    process.exit(2);
  }
  const { service, builder } = BROWSERS[name]();
  try {
    const driver = await builder.usingServer(await service.start()).build();
    await doJobs(name, driver).finally(() => driver.quit());
  } finally {
    await service.kill();
  }
}
