import { expect, test } from "./fixtures.js";

test("the ambient is dragged across the crossover", async ({ app, page }) => {
  await app.open("#g={20|{5|{4|0}}}");
  await page.getByRole("link", { name: "Sente" }).click();
  await expect(page.getByTestId("answer")).toHaveText("Right’s move to {5|{4|0}} is answered while the switch is at most 1/2.");
  const slider = page.getByRole("slider", { name: "Ambient" });
  for (const [ambient, better, answering, switching] of [
    [0, "Answering is better", "5", "4"],
    [0.5, "A tie", "9/2", "9/2"],
    [1, "The switch is better", "4", "5"],
  ]) {
    await app.dragSlider(slider, ambient);
    await expect(page.getByTestId("better")).toContainText(better);
    await app.expectValues({ answering, switching });
  }
  await (await app.share()).expectValues({ switching: "5" });
  await app.button("Left moves").click();
  await expect(page.getByText("There is no crossover.")).toBeVisible();
});

test("a census is run, filtered and downloaded, and a row and a point open", async ({ app, page }) => {
  await app.open("#view=census");
  await app.expectValues({ rows: "729", numbers: "360", tepid: "73", leaning: "212", vertical: "84" });
  await page.getByLabel("Template").fill("{20|{{a|b}|c}}");
  await app.button("Run").click();
  await expect(app.error).toContainText("no variable “d”");
  await page.getByLabel("Ranges").fill("a, b, c in 0..8");
  await page.getByLabel("Orderings").fill("a > b > c");
  await app.button("Run").click();
  await app.expectValues({ rows: "84" });
  await expect(page.getByText("Every foot in this pool leans")).toBeVisible();
  expect(String(await app.download("Download CSV")).split("\n")).toHaveLength(86);
  expect(JSON.parse(await app.download("Download JSON")).rows).toHaveLength(84);

  await page.getByLabel("Find").fill("{8|4}|0");
  await expect(page.getByText("1 to 1 of 1")).toBeVisible();
  await page.getByTestId("census-rows").getByRole("button").click();
  await app.expectValues({ crossover: "4" });
  await page.goBack();
  await page.locator(".scatter circle").last().click();
  await expect(page.getByTestId("answer")).toContainText("is answered");
});

test("a long census shows progress and cancels, and an oversized one is refused", async ({ app, page }) => {
  await app.open("#view=census&template={20|{a|{b|{c|{d|{e|f}}}}}}&ranges=a,b,c,d,e,f=0..9");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.error).toContainText("Cancelled");
  await app.button("Five levels").click();
  await app.expectValues({ rows: "100000" });
  await expect(page.getByText("1 to 25 of 100000")).toBeVisible();
  await page.getByLabel("Ranges").fill("b, c, d, e, f in 0..99");
  await app.button("Run").click();
  await expect(app.error).toContainText("10000000000 positions");
});

test("the Domineering pool draws its grids and sorts by temperature", async ({ app, page }) => {
  await app.open("#view=census");
  await app.button("Domineering regions").click();
  await app.expectValues({ rows: "6473" });
  const rows = page.getByTestId("census-rows");
  await expect(rows.locator("svg")).toHaveCount(25);
  await app.button("Temperature ↓").click();
  await expect(rows.getByRole("row").first()).toContainText("number");
});
