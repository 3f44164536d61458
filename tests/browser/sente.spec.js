import { expect, test } from "./fixtures.js";

test("the ambient is dragged across the crossover", async ({ app, page }) => {
  await app.open("#g={20|{5|{4|0}}}");
  await page.getByRole("link", { name: "Sente" }).click();
  await expect(page.getByTestId("summary")).toContainText("Left answers while the rest of the board is at most 1/2.");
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
  await expect(page.getByTestId("summary")).toContainText("Right has nothing to answer");
});
