import { centre, emptyGrid, expect, fullGrid, test } from "./fixtures.js";

const grid = (rows) => `Domineering("${rows}")`;
const open = (app, rows, rest = "") => app.open(`#view=games&g=${encodeURIComponent(grid(rows))}${rest}`);

async function between(app, ...cells) {
  const [from, to] = await Promise.all(cells.map((cell) => centre(app.cell(cell))));
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

test("paint a grid, drag the tax, see the best move, and restore the grid from its link", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Games" }).click();
  await app.button("3×4").click();
  await app.drag(await centre(app.cell("a3")), await centre(app.cell("d3")));
  await app.cell("d1").press("Space");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue('Domineering("...#|...#|####")');
  await app.expectValues({ temperature: "5/4", mean: "3/4" });

  await app.dragSlider(app.slider, 1.5);
  await expect(page.getByTestId("best-action")).toHaveCount(0);
  await app.dragSlider(app.slider, 0.5);
  await expect(page.locator(".for-left").getByTestId("best-action")).toHaveAttribute("data-value", "b1–b2");

  const shared = await app.share();
  await expect(shared.cell("d2")).toHaveAccessibleName("d2, Filled");
  await shared.button("b1–b2").click();
  await shared.expectValues({ mean: "2" });
  await shared.button("Board").click();
  await expect(shared.page.getByTestId("region")).toHaveCount(2);
});

test("rows are pasted, the grid is resized, and any domino is played", async ({ app, page }) => {
  await app.open("#g={4|0}&view=games");
  await app.button("Domineering").click();
  await app.button("Temperature 2").click();
  await app.expectValues({ temperature: "2" });
  await app.button("Paste a drawing").click();
  await page.getByLabel("One row a line").fill("..\n.\n");
  await expect(page.getByRole("alert")).toHaveText("Row 2 has 1 cell, but row 1 has 2.");
  await page.getByLabel("One row a line").fill("..\r\n.#\r\n");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("3");
  await page.keyboard.press("Enter");
  await app.button("Play Right").click();
  await app.cell("c1").click();
  await expect(app.position).toHaveValue('Domineering(".##|.#.")');
});

test("a grid that is too large gives progress, can be stopped, and says what is not known", async ({ app, page }) => {
  const position = `Konane("${fullGrid((y, x) => (y === 4 && x < 2 ? "." : "xo"[(y + x) % 2]))}")`;
  await app.open(`#v=2&view=games&g=${position}&tool=left&began=${position}`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Stop").click();
  await app.button("Go on").click();
  await expect(page.getByTestId("value")).toContainText("ran out of time", { timeout: 90_000 });
  await expect(page.getByTestId("summary")).toHaveText("Who wins is not known.");
  await expect(app.error).toHaveCount(0);
  await app.button("Try four times as long").click();
  await expect(page).toHaveURL(/budget=4/);
  await app.position.fill(`canonical(${emptyGrid(12)}) + ${emptyGrid(2)}`);
  await expect(page.getByTestId("value")).toContainText("too large for the search");
  await app.position.fill(emptyGrid(41));
  await expect(app.error).toContainText("size limit");
  await app.position.fill(emptyGrid(3));
  await app.expectValues({ temperature: "1" });
});

test("on a phone the slider is in sight with the grid", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open('#view=games&g=Domineering("...|...")');
  await expect(page.getByTestId("best-action")).not.toHaveCount(0);
  await app.slider.press("End");
  await expect(page.getByTestId("best-action")).toHaveCount(0);
  await expect(app.cell("a1")).toBeInViewport();
});

test("the first grid after another kind of position starts at tax 0", async ({ app, page }) => {
  await app.open("#g={9|1}&t=3&view=games");
  await app.button("Domineering").click();
  await expect(page.getByText("Left wins by")).toBeVisible();
});

test("a click on a marked move paints one cell with Paint, and makes the move in play", async ({ app, page }) => {
  for (const [tool, rows] of [["", ".#.|..."], ["&tool=left", ".#.|.#."]]) {
    await open(app, "...|...", tool);
    await app.settled();
    const { x, y } = await between(app, "b1", "b2");
    await page.mouse.click(x, y - 10);
    await expect(app.position).toHaveValue(grid(rows));
  }
});

test("the half of the cell that is clicked picks the domino, and the tool is in the link", async ({ app, page }) => {
  await open(app, ".|.|.", "&t=9");
  await app.button("Play Left").click();
  await app.settled();
  await page.reload();
  for (const [y, rows] of [[10, "#|#|."], [54, ".|#|#"]]) {
    await app.cell("a2").click({ position: { x: 5, y } });
    await expect(app.position).toHaveValue(grid(rows));
    await app.button("Undo").click();
  }
});

test("a quick stroke skips no cell, and each stroke is one edit", async ({ app, page }) => {
  await open(app, "......|......", "&t=9");
  for (const row of [1, 2]) {
    const [from, to] = [await centre(app.cell(`a${row}`)), await centre(app.cell(`f${row}`))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x + 200, to.y);
    await page.mouse.up();
  }
  await expect(app.position).toHaveValue(grid("######|######"));
  for (const [label, rows] of [["Undo", "######|......"], ["Undo", "......|......"], ["Redo", "######|......"]]) {
    await app.button(label).click();
    await expect(app.position).toHaveValue(grid(rows));
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap on a drawn domino paints one cell while Paint is chosen", async ({ app, page }) => {
    await open(app, "...|...");
    await app.settled();
    await app.cell("b2").scrollIntoViewIfNeeded();
    const { x, y } = await between(app, "b1", "b2");
    await page.touchscreen.tap(x, y - 10);
    await expect(app.position).toHaveValue(grid(".#.|..."));
  });

  test("a tap paints, a swipe up scrolls, and a swipe across paints", async ({ app, page, context }) => {
    await open(app, "...|...|...", "&t=9");
    await app.settled();
    const device = await context.newCDPSession(page);
    const swipe = async (cell, across, down) => {
      const { x, y } = await centre(app.cell(`${cell}`));
      for (let step = 0; step <= 10; step++) {
        const touchPoints = [{ x: x + (across * step) / 10, y: y + (down * step) / 10 }];
        await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.cell("c3").scrollIntoViewIfNeeded();
    await app.cell("a1").tap();
    await expect(app.position).toHaveValue(grid("#..|...|..."));
    await app.settled();
    await swipe("a2", 130, 0);
    await expect(app.position).toHaveValue(grid("#..|###|..."));
    const scrolled = await page.evaluate(() => scrollY);
    await swipe("b3", 0, -150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
    await expect(app.position).toHaveValue(grid("#..|###|..."));
  });
});

test("a typed size is kept, and cells that were cut off come back", async ({ app, page }) => {
  await open(app, "..#|.#.", "&t=9");
  const columns = page.getByRole("spinbutton", { name: "Columns" });
  await columns.fill("1");
  await app.cell("a1").click();
  await expect(app.position).toHaveValue(grid("#|."));
  await app.settled();
  await page.reload();
  await columns.fill("");
  await columns.pressSequentially("10", { delay: 200 });
  await expect(app.position).toHaveValue(grid("#.#.......|.#........"));
});

test("the grid survives a visit to Board, and the pasted rows a change of view", async ({ app, page }) => {
  await open(app, "..", "&show=paste");
  await page.getByLabel("One row a line").fill("..#..\n..#.#");
  await app.button("Board").click();
  await expect(page.getByTestId("region")).toHaveCount(2);
  await page.getByRole("link", { name: "Games" }).click();
  await expect(app.position).toHaveValue(grid("..#..|..#.#"));
  await expect(page.getByLabel("One row a line")).toHaveValue("..#..\n..#.#");
});

test("painting keeps a name and a comment", async ({ app }) => {
  await app.open(`#view=games&t=9&g=${encodeURIComponent(`G = ${grid("..")} // mine`)}`);
  await app.cell("a1").click();
  await expect(app.position).toHaveValue(`G = ${grid("#.")} // mine`);
});

test("it opens on a hot grid, and says that there is no move only if there is none", async ({ app, page }) => {
  await app.open("#view=games");
  await app.expectValues({ temperature: "5/4" });
  await app.position.fill(`${grid("..")} + ${grid(".|.")}`);
  await app.expectValues({ mean: "0" });
  await expect(page.getByText("Neither player has a move.")).toHaveCount(0);
  await app.position.fill(grid(".#|#."));
  await expect(page.getByText("Neither player has a move.")).toBeVisible();
});

test("a size that no grid has gets a message, and changes nothing", async ({ app, page }) => {
  await app.open('#view=games&g=Domineering("...|...")');
  for (const size of ["0", "129"]) {
    await page.getByRole("spinbutton", { name: "Columns" }).fill(size);
    await expect(page.getByRole("alert")).toHaveText("Type a whole number from 1 to 128.");
    await expect(app.position).toHaveValue('Domineering("...|...")');
  }
});

test("a grid that is not solved yet opens in Board as its parts", async ({ app, page }) => {
  await open(app, Array(8).fill("........#.").join("|"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Board").click();
  await expect(app.position).toHaveValue(`${emptyGrid(8)} + ${grid(Array(8).fill(".").join("|"))}`);
});
