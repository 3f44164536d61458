// tests/links.tsv is the record of the link format. Rows may be added to it, never changed.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const rows = readFileSync("tests/links.tsv", "utf8").trimEnd().split("\n").slice(1);

for (const [link, values, text] of rows.map((row) => row.split("\t"))) {
  test(`opens ${link}`, async ({ app, page }) => {
    await app.open(link);
    await app.expectValues(Object.fromEntries(values.split(";").filter(Boolean).map((pair) => pair.split("="))));
    await app.settled();
    await page.locator(".disclose[aria-expanded=false]").evaluateAll((folds) => folds.forEach((fold) => fold.click()));
    await expect(page.locator("body")).toContainText(text);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
