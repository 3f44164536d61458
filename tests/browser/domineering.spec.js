import { emptyGrid, expect, test } from "./fixtures.js";

const centre = async (cell) => {
  const box = await cell.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
};

test("paint a grid, drag the tax, see the best move, and restore the grid from its link", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Domineering" }).click();
  await app.drag(await centre(app.button("a3 filled")), await centre(app.button("d3 filled")));
  await app.button("d1 filled").press("Space");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue('Domineering("...#|...#|####")');
  await app.expectValues({ temperature: "5/4", mean: "3/4" });

  await app.dragSlider(app.slider, 1.5);
  await expect(page.getByTestId("best-action")).toHaveCount(0);
  await app.dragSlider(app.slider, 0.5);
  await expect(page.locator(".action.left")).toHaveAttribute("data-value", "b1–b2");

  const shared = await app.share();
  await expect(shared.button("d2 filled")).toHaveAttribute("aria-pressed", "true");
  await shared.button("b1–b2").click();
  await shared.expectValues({ mean: "2" });
  await shared.button("Board").click();
  await expect(shared.page.getByTestId("region")).toHaveCount(2);
});

test("rows are pasted, the grid is resized, and any domino is played", async ({ app, page }) => {
  await app.open("#g={4|0}&view=domineering");
  await app.button("Temperature 2").click();
  await app.expectValues({ temperature: "2" });
  await app.button("Paste rows").click();
  await page.getByLabel("One row a line").fill("..\n.\n");
  await expect(page.getByRole("alert")).toHaveText("Row 2 has 1 cell, but row 1 has 2.");
  await page.getByLabel("One row a line").fill("..\r\n.#\r\n");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("3");
  await page.keyboard.press("Enter");
  await app.button("Play Right").click();
  await app.button("c1 filled").click();
  await expect(app.position).toHaveValue('Domineering(".##|.#.")');
});

test("a grid that is too large gives progress, cancel and a refusal", async ({ app, page }) => {
  await app.open(`#view=domineering&g=${emptyGrid(8)}`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await app.button("Try again").click();
  await expect(app.error).toContainText("work budget", { timeout: 90_000 });
  await app.button("Raise the budget to 4×").click();
  await expect(page).toHaveURL(/budget=4/);
  await app.position.fill(emptyGrid(12));
  await expect(app.error).toContainText("size limit");
  await app.position.fill(emptyGrid(3));
  await app.expectValues({ temperature: "1" });
});

test("on a phone the slider is in sight with the grid", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open('#view=domineering&g=Domineering("...|...")');
  await expect(page.getByTestId("best-action")).not.toHaveCount(0);
  await app.slider.press("End");
  await expect(page.getByTestId("best-action")).toHaveCount(0);
  await expect(app.button("a1 filled")).toBeInViewport();
});
