// The page as the main jobs see it, through WebDriver.
import { By, until } from "selenium-webdriver";

/** @typedef {import("selenium-webdriver").WebElement} WebElement */

const PATIENCE_MS = 30_000;
const THUMB_PX = 19;

export class DrivenPage {
  /**
   * @param {import("selenium-webdriver").WebDriver} driver
   * @param {string} url
   */
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  /** @param {string} fragment */
  async open(fragment) {
    await this.driver.get("about:blank");
    await this.driver.get(this.url + fragment);
    await this.settled();
  }

  settled() {
    return this.find("html:not([data-busy], [data-unsaved]) main");
  }

  /** @param {string} selector */
  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  }

  /** @param {string} name The start of its label. */
  button(name) {
    const path = `//button[starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`;
    return this.driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
  }

  /** @param {string} name */
  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  /** @param {Record<string, string>} values */
  async expectValues(values) {
    for (const [id, value] of Object.entries(values)) {
      await this.find(`[data-testid="${id}"][data-value="${value}"]`);
    }
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  expectText(id, text) {
    return this.driver.wait(until.elementLocated(By.xpath(`//*[@data-testid="${id}"][contains(., "${text}")]`)), PATIENCE_MS);
  }

  /**
   * @param {string} script
   * @param {string} wanted
   */
  waitFor(script, wanted) {
    return this.driver.wait(() => this.driver.executeScript(`return ${script}`), PATIENCE_MS, `Waiting for ${wanted}`);
  }

  /**
   * Offsets are from the centres of the elements.
   * @param {{ origin: WebElement, x?: number }[]} points
   */
  async drag([from, ...rest]) {
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", from.origin);
    const actions = this.driver.actions().move(from).press();
    rest.forEach((point) => actions.move(point));
    await actions.release().perform();
    await this.settled();
  }

  /** @param {number} value */
  async dragSlider(value) {
    const origin = await this.find("input[type=range]");
    const { width } = await origin.getRect();
    const [low, high, now] = (await Promise.all(["min", "max", "value"].map((name) => origin.getAttribute(name)))).map(Number);
    const at = (/** @type {number} */ it) => ({ origin, x: Math.round(((it - low) / (high - low) - 0.5) * (width - THUMB_PX)) });
    await this.drag([at(now), at(value)]);
  }

  /**
   * The bytes that a button hands to the browser to save. WebDriver cannot read a saved file.
   * @param {string} name
   */
  async download(name) {
    await this.driver.executeScript(`
      window.saved = undefined;
      const blobs = new Map();
      const address = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        const url = address(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        if (!blobs.has(this.href)) return void (window.saved = this.href);
        const reader = new FileReader();
        reader.onload = () => (window.saved = reader.result);
        reader.readAsDataURL(blobs.get(this.href));
      };`);
    await this.press(name);
    return Buffer.from(String(await this.waitFor("window.saved", "a file")).split("base64,")[1], "base64");
  }
}
