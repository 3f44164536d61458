import { expect, test } from "./fixtures.js";

const FIGURES = {
  walls: ["#g={7,{14|6}|{0|-4}}&t=0&pin={4|0}", "Tax", ".stage svg:has(.stroke-green)", 1],
  sente: ["#g={20|{8|{4|2}}}&view=sente&show=results", "Ambient", ".columns .figure svg:has(g)", 2],
  board: ["#g={10|-2}+{4|0}&view=board", "Tax", ".figure svg:has(g)", 3],
};

for (const [view, [link, name, selector, count]] of Object.entries(FIGURES)) {
  test(`a drag redraws only the overlay in the ${view} view`, async ({ app, page }) => {
    await app.open(link);
    const figures = page.locator(selector);
    await expect(figures).toHaveCount(count);
    await page.waitForTimeout(500);
    await figures.evaluateAll((all) => {
      window.watched = all.map((svg) => {
        const [back, labels, front] = svg.querySelectorAll(":scope > g");
        const seen = { overlay: 0, base: 0 };
        const known = new Set(labels.children);
        new MutationObserver((records) => {
          for (const { type, target, addedNodes } of records) {
            if (target === back || target === front) {
              seen.overlay++;
            } else if (type !== "childList" || target !== labels || ![...addedNodes].every((label) => known.has(label) || window.isWarmingUp)) {
              seen.base++;
            }
            addedNodes.forEach((node) => known.add(node));
          }
        }).observe(svg.parentNode, { childList: true, subtree: true, attributes: true, characterData: true });
        return seen;
      });
    });
    const slider = page.getByRole("slider", { name });
    const top = Number(await slider.getAttribute("max"));
    // Labels that had given way at the start are not known until they have come back once.
    await page.evaluate(() => (window.isWarmingUp = true));
    await app.dragSlider(slider, 0.9 * top);
    await page.evaluate(() => (window.isWarmingUp = false));
    await app.dragSlider(slider, 0);
    await app.dragSlider(slider, 0.5 * top);
    for (const seen of await page.evaluate(() => window.watched)) {
      expect(seen.base).toBe(0);
      expect(seen.overlay).toBeGreaterThan(10);
    }
  });
}

test("the axis holds still during a drag, and then is what the link gives", async ({ app, page }) => {
  await app.open("#g={4|0}&t=1");
  await expect(app.slider).toHaveAttribute("aria-valuetext", "1");
  const usual = await app.slider.getAttribute("max");
  for (const target of [page.getByTestId("tax-line"), app.slider]) {
    await app.exactTax.fill("9");
    await expect(app.slider).toHaveAttribute("max", "9");
    const box = await target.boundingBox();
    const figure = await page.locator(".stage svg").boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + (target === app.slider ? box.height / 2 : 100));
    await page.mouse.down();
    await page.mouse.move(box.x, figure.y + figure.height, { steps: 5 });
    await expect(app.exactTax).toHaveValue("0");
    await expect(app.slider).toHaveAttribute("max", "9");
    await page.mouse.up();
    await expect(app.slider).toHaveAttribute("max", usual);
  }
  await app.exactTax.fill("9");
  await app.exactTax.fill("5");
  await expect(app.slider).toHaveAttribute("max", "5");
});

test("under the keys the axis is always what the link gives", async ({ app }) => {
  await app.open("#g={4|0}&t=9");
  for (const tax of ["8.75", "8.5"]) {
    await app.slider.press("ArrowDown");
    await expect(app.slider).toHaveAttribute("max", tax);
  }
});

test.describe(() => {
  test.use({ hasTouch: true });
  test("a tap on the figure, away from the line, changes nothing", async ({ app, page }) => {
    await app.open("#g={4|0}&t=0");
    await page.locator(".stage svg").tap({ position: { x: 100, y: 60 } });
    await expect(app.exactTax).toHaveValue("0");
    await app.exactTax.fill("1");
    await app.expectValues({ "left-at-tax": "3" });
  });
});
