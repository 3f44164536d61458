// What the manual shows of the page. A picture in PNG is followed by a comment with the link that it is a screenshot of.
//
// Pixels differ between machines, so the words of each screenshot are kept in `manual/`, and it is stale once those change.
import { expect, test } from "./fixtures.js";
import { expectFile, found, IS_UPDATING, read } from "./manual/pages.js";

/** In the page: its words, but for the labels of figures, which depend on the fonts. */
function words() {
  const lines = (node) => (node.nodeType === Node.TEXT_NODE ? [node.data.trim()] : [...node.childNodes].filter((child) => child.nodeName !== "svg").flatMap(lines));
  return `${lines(document.querySelector("main")).filter(Boolean).join("\n")}\n`;
}

for (const [, name, link] of found(/\(figures\/(\w+)\.png\)\n<!-- (.*) -->/g)) {
  test(`the screenshot ${name}.png is up to date`, async ({ app, page }) => {
    await app.open();
    await app.button("Got it").click();
    await app.open(link);
    await app.settled();
    if (IS_UPDATING) {
      await page.screenshot({ path: `docs/figures/${name}.png` });
    }
    expectFile(`tests/browser/manual/${name}.txt`, await page.evaluate(words));
  });
}

test("each link to the page opens with no complaint", async ({ app, page }) => {
  for (const [, link] of found(/`(#v=2&.*?)`/g)) {
    await app.open(link);
    await app.settled();
    await expect(page.getByTestId("summary")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the example of the site's worker logs what it says", async ({ app, page }) => {
  const [, source, expected] = read("docs/javascript.md").match(/## The site's worker.*?```js\n(.*?\/\/ (\S+).*?)```/s);
  await app.open();
  const [message] = await Promise.all([page.waitForEvent("console", (logged) => logged.type() === "log"), page.evaluate(source)]);
  expect(message.text()).toBe(expected);
});
