import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.mjs";
import { isSettled } from "./walk/seeing.js";

export { expect };

const FOLDS_WITH_FIGURES = ["Exact figures, and more", "Best play, and two rules of thumb", "If only one other fight is left"];

/** In the page: a figure's value. While there is none, it opens a fold, and leaves the focus alone. */
function figureOrUnfold([id, titles]) {
  const figure = document.querySelector(`[data-testid="${id}"]`);
  if (!figure) {
    [...document.querySelectorAll(".disclose[aria-expanded=false]")].find((fold) => titles.includes(fold.textContent))?.click();
  }
  return figure?.dataset.value;
}

/** The page as its tests see it. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.position = page.getByRole("textbox", { name: "Position" });
    this.slider = page.getByRole("slider", { name: "Tax" });
    this.exactTax = page.getByRole("textbox", { name: "Exact tax" });
    this.error = page.getByTestId("error");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
  }

  /** Goes to another link without loading the page again, which is quicker. */
  async follow(fragment) {
    await this.settled();
    await this.page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise(requestAnimationFrame);
    }, fragment);
    await this.settled();
  }

  /** Waits until every job has its answer and the address is up to date. */
  async settled() {
    await this.page.waitForFunction(isSettled);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A cell of the position in Games. */
  cell(name) {
    return this.page.getByTestId("position").getByRole("button", { name: new RegExp(`^${name},`) });
  }

  /** Opens the fold that has this title. */
  async unfold(title) {
    const fold = this.button(title);
    if ((await fold.getAttribute("aria-expanded")) === "false") {
      await fold.click();
    }
  }

  async expectValues(values) {
    for (const [id, value] of Object.entries(values)) {
      await this.page.waitForFunction(figureOrUnfold, [id, FOLDS_WITH_FIGURES]);
      await expect(this.page.getByTestId(id)).toHaveAttribute("data-value", value);
    }
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  }

  async clipboard() {
    await expect(this.page.getByText("Copied").first()).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Opens the copied link in a new page. */
  async share() {
    await this.button("Copy link").click();
    const link = await this.clipboard();
    const page = await this.page.context().newPage();
    await page.goto(link);
    return new App(page, this.url);
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 15 });
    await this.page.mouse.up();
  }

  async dragSlider(slider, value) {
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    const [low, high, now] = await slider.evaluate((input) => [input.min, input.max, input.value].map(Number));
    const thumb = 19;
    const at = (amount) => ({ x: box.x + thumb / 2 + ((amount - low) / (high - low)) * (box.width - thumb), y: box.y + box.height / 2 });
    await this.drag(at(now), at(value));
  }

  /** A point on the tax line, once it is at `tax`. */
  async linePoint(tax) {
    await this.exactTax.fill(tax);
    await expect(this.slider).toHaveAttribute("aria-valuetext", tax);
    return this.page.evaluate(() => {
      const box = document.querySelector("[data-testid=tax-line]").getBoundingClientRect();
      return { x: box.x + box.width / 4, y: box.y + box.height / 2 };
    });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFileSync(await download.path());
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const server = await serve("dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test also checks that nothing throws, breaks the security policy, or leaves the site.
  faults: async ({ context, site }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(site).origin) || faults.push(request.url()));
    await use(faults);
  },
  app: async ({ page, site, faults }, use) => {
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});

export async function centre(element) {
  const box = await element.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const benchInput = (name) => readFileSync(`bench/inputs/${name}.txt`, "utf8").trim();
export const emptyGrid = (side) => `Domineering("${Array(side).fill(".".repeat(side)).join("|")}")`;

/** The rows of a grid of 10×11, on which play runs deep. */
export const fullGrid = (symbol) => Array.from({ length: 10 }, (_, y) => Array.from({ length: 11 }, (_, x) => symbol(y, x)).join("")).join("|");
