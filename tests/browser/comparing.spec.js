// Notices, comparisons, and moves that win.
import { emptyGrid, expect, test } from "./fixtures.js";

const CLOSE = "{0|{0|-2}}+^*+*2";

test("a notice keeps the reading, offers the other, and the change can be undone", async ({ app, page }) => {
  await app.open("#g={2,5|0}");
  const notice = page.getByTestId("notice");
  await expect(notice).toContainText("read as two options");
  await app.expectValues({ "left-stop": "5" });
  await app.expectAccessible();
  await app.button("Use {2.5|0}").click();
  await app.expectValues({ "left-stop": "5/2" });
  await expect(notice).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(notice).toHaveCount(1);
});

for (const view of ["walls", "sente", "board", "games"]) {
  test(`a comparison typed in ${view} gets its relation, its reason and both thermographs`, async ({ app, page }) => {
    await app.open(`#g={4|0}&view=${view}`);
    await app.position.press("End");
    await app.position.pressSequentially(" >= {3|1}");
    await expect(app.position).toBeFocused();
    await expect(page.getByTestId("summary")).toHaveText("False: {4 | 0} is confused with {3 | 1}.");
    await expect(page.getByTestId("reason")).toContainText("Left wins by starting with the move {4 | 0} to 4.");
    await expect(page.getByRole("img", { name: /Thermograph of \{4 \| 0\}.*Thermograph of \{3 \| 1\}/ })).toBeVisible();
    await app.exactTax.fill("1/2");
    await expect(page.getByRole("row", { name: "Score if Left starts, at tax 1/2" })).toContainText("7/25/2");
    await app.expectAccessible();
    await app.position.fill("{4|0} >=");
    await expect(app.error).toContainText("missing after");
    await expect(page.getByText("Out of date")).toBeVisible();
    await app.button("Use {4|0}").click();
    await expect(page.getByTestId("reason")).toHaveCount(0);
  });
}

test("a chain opens on its first false step, and any step is shared and exported", async ({ app, page }) => {
  await app.open("#g=G={0|^}; G = ^+^+* = ^^ > 0");
  await expect(page.getByTestId("summary")).toContainText("False at step 2");
  await expect(page.getByTestId("reason")).toHaveAttribute("data-value", "is confused with");
  await page.getByRole("button", { name: /^3\./ }).click();
  const shared = await app.share();
  await expect(shared.page.getByTestId("reason")).toHaveAttribute("data-value", "is greater than");
  await shared.button("Export").click();
  expect((await shared.download("SVG")).toString()).toContain("Thermograph of ⇑");
});

test("Export's switches follow an undo from a comparison to a position", async ({ app, page }) => {
  await app.open("#g={4|0}");
  await app.position.fill("{4|0} > 1");
  await app.button("Export").click();
  const construction = page.getByRole("checkbox", { name: "With the construction" });
  await expect(app.button("SVG")).toBeVisible();
  await expect(construction).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(construction).toBeVisible();
});

test("in Walls, only a move that wins is best at tax 0", async ({ app, page }) => {
  await app.open(`#g=${CLOSE}&show=built.more`);
  await expect(page.getByTestId("left-move")).toContainText("wins by playing to");
  const lefts = page.getByTestId("option").filter({ hasText: /^Left/ });
  await expect(lefts.filter({ hasText: "wins when there is no tax" })).toHaveCount(2);
  await expect(lefts.filter({ hasText: "but not the last move, and so loses" })).toHaveCount(3);
  await expect(lefts.filter({ hasText: /best (at|for|above) tax/ })).toHaveCount(2);
});

test("in Board, a move that keeps the score but loses says so, and is punished", async ({ app, page }) => {
  await app.open(`#g=${CLOSE}&view=board&side=left&costs=1`);
  await expect(page.getByTestId("game-status")).toContainText("You can win.");
  await expect(page.getByRole("button", { name: /best/ })).toHaveCount(2);
  const losing = page.getByRole("button", { name: /loses the game/ });
  await expect(losing).toHaveCount(3);
  await losing.first().click();
  await expect(page.getByTestId("game-moves")).toContainText("loses the game");
  await expect(page.getByTestId("game-status")).toContainText("You cannot win against best play.");
});

test("on the empty 4×4 grid, the four dominoes that win are drawn", async ({ app, page }) => {
  await app.open(`#view=games&g=${encodeURIComponent(emptyGrid(4))}`);
  const drawn = page.locator(".for-left [data-testid=best-action]");
  await expect(drawn).toHaveCount(4);
  expect(await drawn.evaluateAll((all) => all.map((move) => move.dataset.value))).toEqual(["a2–a3", "b2–b3", "c2–c3", "d2–d3"]);
  await expect(page.getByText("Left wins by playing", { exact: true })).toBeVisible();
});

test("tinies and uptimals go by their names", async ({ app, page }) => {
  await app.open("#g={{0|{0|-2}},9|{0|v*}}&canonical=1");
  await expect(page.getByTestId("reading")).toContainText("canonical form {9 | ↑²}");
  await app.position.fill("{0|{0|-2}}");
  await expect(page.getByTestId("reading")).toContainText("canonical form Tiny(2)");
});

test("a link is an address up to its limit, and no further", async ({ app, page }) => {
  await app.open("#g=1");
  for (const [length, warnings] of [[1_000_000, 0], [1_000_001, 1]]) {
    await app.position.fill(`1//${"a".repeat(length - "#v=2&g=1%2F%2F".length)}`);
    await app.settled();
    await expect(page.getByText("too long for a link")).toHaveCount(warnings);
  }
});

test("a comparison whose values are out of reach has its relation and its reason, and no thermographs", async ({ app, page }) => {
  await app.open(`#g=${encodeURIComponent(`${emptyGrid(7)} > 0`)}`);
  await expect(page.getByTestId("summary")).toContainText("is confused with 0.");
  await expect(page.getByTestId("reason")).toContainText("Left wins by starting with the move");
  await expect(page.getByText("There are no thermographs")).toBeVisible();
  await expect(app.button("Try longer for the thermographs")).toBeVisible();
  await app.expectAccessible();
  await app.position.fill(`${emptyGrid(2)} > 0`);
  await expect(page.getByRole("img", { name: /Thermograph of Domineering/ })).toBeVisible();
});
