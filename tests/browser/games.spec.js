import { centre, expect, fullGrid, test } from "./fixtures.js";

const open = (app, position, rest = "") => app.open(`#view=games&g=${encodeURIComponent(position)}${rest}`);

async function tap(app, ...cells) {
  for (const cell of cells) {
    await app.cell(cell).click();
  }
}

test("each ruleset opens on a position that is solved, and its first best move can be played", async ({ app, page }) => {
  await app.open("#view=games");
  const rulesets = page.getByRole("group", { name: "Ruleset" }).getByRole("button");
  await expect(rulesets).toHaveCount(13);
  for (const ruleset of await rulesets.all()) {
    await ruleset.click();
    await app.settled();
    await expect(page.getByTestId("summary")).toContainText("wins");
    const before = await app.position.inputValue();
    await page.getByTestId(/^(best-action|heap-move)$/).first().click();
    await expect(app.position).not.toHaveValue(before);
  }
});

test("an amazon is chosen, moved and made to shoot, and the computer answers", async ({ app, page }) => {
  const start = 'Amazons("x..|.#o")';
  await open(app, start);
  await app.button("Play Left").click();
  await tap(app, "a1", "c1");
  await expect(page.getByTestId("prompt")).toContainText("where the arrow lands");
  await tap(app, "b1");
  await expect(app.position).toHaveValue('Amazons(".#x|.#o")');
  await expect(page.getByTestId("prompt")).toHaveText("Last move: a1–c1/b1.Right has no move, so Left wins.");

  await app.button("Undo").click();
  await app.button("The computer").click();
  await app.drag(await centre(app.cell("a1")), await centre(app.cell("a2")));
  await tap(app, "a1");
  await expect(app.position).toHaveValue(/"#[^"]*#[^"]*#/);
  await app.button("Undo").click();
  await expect(app.position).toHaveValue(start);
});

test("every move says whether it wins, or what it loses at the tax", async ({ app }) => {
  await open(app, 'Snort(".-.-.")', "&tool=left");
  await expect(app.cell("b")).toHaveAccessibleName(/win$/);
  await expect(app.cell("a")).toHaveAccessibleName(/lose$/);
  await app.exactTax.fill("1");
  await expect(app.cell("a")).toHaveAccessibleName(/−3\/2$/);
});

test("a domino is toppled to the side that is chosen, by the keyboard", async ({ app, page }) => {
  await open(app, 'TopplingDominoes("rlrr")', "&tool=left");
  await app.cell("b").press("Space");
  await page.getByRole("button", { name: "Topple →" }).press("Enter");
  await expect(app.position).toHaveValue('TopplingDominoes("r...")');
});

test("a graph is drawn by tapping and dragging, and its link keeps the places", async ({ app, page }) => {
  await open(app, 'Snort(".")');
  await app.button("Add a vertex").click();
  await app.drag(await centre(app.cell("a")), await centre(app.cell("b")));
  await tap(app, "a");
  await expect(app.position).toHaveValue('Snort("L-.")');
  const box = await page.getByTestId("position").boundingBox();
  await app.drag(await centre(app.cell("b")), { x: box.x + 30, y: box.y + 30 });
  const place = await app.cell("b").getAttribute("style");
  await expect((await app.share()).cell("b")).toHaveAttribute("style", place);
});

test("an illegal drawing names its cell, and can be mended on the picture", async ({ app }) => {
  await open(app, 'NoGo("xo|..")');
  await app.button("Right").click();
  await tap(app, "a2");
  await expect(app.error).toContainText("illegal at a1");
  await tap(app, "a2");
  await expect(app.error).toHaveCount(0);
});

test("a move is a picture in Walls and in Board, in a sum of two rulesets", async ({ app, page }) => {
  await app.open(`#show=built&g=${encodeURIComponent('Amazons("x..|.#o")')}`);
  await expect(page.getByRole("button", { name: /a1–c1\/b1/ }).first()).toBeVisible();
  await expect(page.locator(".miniature").first()).toBeVisible();
  await app.open(`#view=board&g=${encodeURIComponent('Amazons("x..|..o") + Domineering("..|..")')}`);
  await expect(page.getByTestId("region").locator(".miniature")).toHaveCount(2);
});

test("the census takes any ruleset, and sets the readings on all of them side by side", async ({ app, page }) => {
  await app.open("#view=census&cells=3");
  await app.button("Snort").click();
  await expect(page.getByTestId("census-rows").locator("svg").first()).toBeVisible();
  await app.unfold("The three rules of thumb on every game");
  await expect(page.getByRole("row", { name: /^Snort/ })).toContainText("%");
});

test("a drawing is kept while another ruleset is on show, and Undo takes back only half a move", async ({ app, page }) => {
  await open(app, 'Amazons("x..|.#o")');
  await app.button("Clobber").click();
  await app.button("Clear").click();
  await expect(app.position).toHaveValue('Clobber("...|...|...")');
  await app.button("Amazons").click();
  await app.button("Play Left").click();
  await tap(app, "a1", "c1");
  await app.button("Undo").click();
  await expect(page.getByTestId("prompt")).toContainText("choose a piece");
  await expect(app.position).toHaveValue('Amazons("x..|.#o")');
});

test("a bare strip is offered its ruleset", async ({ app, page }) => {
  await app.open("#view=games");
  await app.position.fill("TT..FF");
  await page.getByRole("button", { name: /^Use ToadsAndFrogs/ }).click();
  await expect(app.position).toHaveValue('ToadsAndFrogs("tt..ff")');
});

test("a win over the computer is not carried into another game, and is still a win on coming back", async ({ app, page }) => {
  const start = 'Domineering(".#|.#")';
  await open(app, start, "&tool=left&computer=right");
  await tap(app, "a1");
  await expect(page.getByTestId("prompt")).toContainText("Right has no move, so you win.");
  await app.button("Clobber").click();
  await app.settled();
  await expect(page.getByTestId("prompt")).toHaveText("Left to move:choose a piece.");
  await app.button("Domineering").click();
  await expect(page.getByTestId("prompt")).toContainText("Right has no move, so you win.");
  await app.button("Start again").click();
  await expect(app.position).toHaveValue(start);
});

test("played dominoes are drawn in their players' colours, and the link keeps them", async ({ app, page }) => {
  await open(app, 'Domineering(".##|...")', "&tool=left&hints=0");
  const picture = (tab) => tab.getByTestId("position").locator("svg").innerHTML();
  await tap(app, "a1");
  await app.settled();
  const played = await picture(page);
  const shared = await app.share();
  await shared.settled();
  expect(await picture(shared.page)).toBe(played);
  await open(app, 'Domineering("###|#..")', "&tool=right&hints=0&last=0-0.1-0");
  await app.settled();
  expect(await picture(page)).not.toBe(played);
});

test("a best move that loses says so, and a hint topples its domino", async ({ app, page }) => {
  await open(app, 'Domineering("#...|....|....")');
  await expect(page.locator(".best.for-left")).toContainText("every move loses");
  await open(app, 'TopplingDominoes("rlrr")', "&tool=left");
  await app.settled();
  const hint = await centre(page.getByTestId("position").getByText(/›$/));
  await page.mouse.click(hint.x, hint.y);
  await expect(page.getByTestId("prompt")).toContainText("choose the side");
  await page.mouse.click(hint.x, hint.y);
  await expect(app.position).toHaveValue('TopplingDominoes("r...")');
});

test("a change of mind, or a stray tap, makes no move and loses no choice", async ({ app }) => {
  await open(app, 'TopplingDominoes("llr")', "&tool=left");
  await tap(app, "a", "b", "c");
  await expect(app.position).toHaveValue('TopplingDominoes("l..")');
  await open(app, 'Amazons("x..|.#o")', "&tool=left");
  await tap(app, "a1", "c1", "a2", "b1");
  await expect(app.position).toHaveValue('Amazons(".#x|.#o")');
});

test("CGSuite's text for the value of a drawing leads to the drawing", async ({ app }) => {
  await open(app, 'game.grid.Amazons("x..|.#o").CanonicalForm');
  await app.button("Show the drawing").click();
  await expect(app.cell("a1")).toHaveAccessibleName("a1, Left");
});

test("on a full board the computer guesses once the budget ends, within the worker's stack, and it can still be painted", async ({ app, page }) => {
  test.slow();
  const position = `Amazons("${fullGrid((y, x) => (x === 0 && y < 2 ? "xo"[y] : "."))}")`;
  await open(app, position, "&tool=left&computer=left");
  await expect(page.getByTestId("prompt")).toContainText(", a guess.", { timeout: 120_000 });
  await app.button("Paint").click();
  const played = await app.position.inputValue();
  await tap(app, "k10");
  await expect(app.position).not.toHaveValue(played);
});

test("after a slip in typing, choosing a ruleset brings its last drawing back", async ({ app }) => {
  const drawing = 'Domineering("...|#..")';
  for (const route of [["Domineering"], ["Snort", "Domineering"]]) {
    await open(app, drawing);
    await app.position.fill('Domineering("...|#.")');
    await expect(app.error).toContainText("Row 2");
    for (const ruleset of route) {
      await app.button(ruleset).click();
    }
    await expect(app.position).toHaveValue(drawing);
  }
});

test("taking the computer's side skips no turn, and after the end it starts again", async ({ app, page }) => {
  const start = 'Snort("L;L;R;R")';
  await open(app, start, "&tool=left&computer=right");
  await tap(app, "a");
  await expect(app.position).toHaveValue(/^Snort\("#;L;(#;R|R;#)"\)$/);
  await app.settled();
  await app.button("Play Right").click();
  await expect(page.getByTestId("prompt")).toContainText("Choose Swap sides");
  await expect(app.position).toHaveValue(/^Snort\("#;L;/);
  await app.button("Swap sides").click();
  await expect(app.position).toHaveValue(/^Snort\("#;#;(#;R|R;#)"\)$/);
  await page.locator(".for-right").getByTestId("best-action").click();
  await expect(page.getByTestId("prompt")).toContainText("Left has no move, so you win.");
  await app.button("Play Left").click();
  await expect(app.position).toHaveValue(start);
  await expect(page.getByTestId("prompt")).toHaveText("Left to move:choose a vertex.");
});

test("a claimed vertex keeps its name", async ({ app, page }) => {
  await open(app, 'Snort(".-.-.")', "&tool=left&hints=0");
  await tap(app, "b");
  await expect(app.position).toHaveValue('Snort("L-#-L")');
  await expect(page.getByTestId("position").locator("text")).toHaveText(["a", "b", "c"]);
});

test("on a phone, starting to play shows the picture with the choice of opponent", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(app, 'Domineering("....|....|....|....")');
  await app.button("Play Left").click();
  for (const target of [app.cell("a1"), app.button("The computer")]) {
    await expect(target).toBeInViewport({ ratio: 1 });
  }
});

test("a half-made move is in the link, and one that no move begins with is ignored", async ({ app, page }) => {
  const start = 'Amazons("x..|.#o")';
  await open(app, start, "&tool=left");
  await tap(app, "a1", "c1");
  const shared = await app.share();
  await tap(shared, "b1");
  await expect(shared.position).toHaveValue('Amazons(".#x|.#o")');
  await shared.page.goBack();
  await expect(shared.page.getByTestId("prompt")).toHaveText("Left to move:choose a piece.");
  await open(app, start, "&tool=left&picked=1-2.9-9");
  await expect(page.getByTestId("prompt")).toHaveText("Left to move:choose a piece.");
});

test("a double click makes one move, and no complaint", async ({ app, page }) => {
  await open(app, 'Domineering("...|...")', "&tool=left");
  await app.settled();
  await app.cell("a1").dblclick();
  await expect(page.getByTestId("prompt")).toContainText("Last move: a1–a2.Right to move");
});

test("without hints, nothing says who wins", async ({ app, page }) => {
  await open(app, 'Clobber("xox|oxo|.x.")', "&tool=left&show=more");
  await expect(page.getByTestId("right-move")).toContainText("loses the game with every move");
  await app.button("Exact figures, and more").click();
  await expect(page.getByTestId("summary")).toContainText("Left wins");
  await page.getByLabel("Hints").uncheck();
  await expect(page.getByText("Left wins").filter({ visible: true })).toHaveCount(0);
  await expect(page.getByTestId("value")).toBeEmpty();
  await expect(page.locator(".stage, .regions")).toHaveCount(0);
});

test("a short game in a sentence is not broken across lines", async ({ app, page }) => {
  await open(app, 'Domineering("#.|#.|..|..")');
  await expect(page.getByTestId("value").locator(".game")).toHaveCSS("white-space", "nowrap");
});

test("a copied game has no pin, and Walls shows the pin with a way to remove it", async ({ app, page }) => {
  await open(app, 'Clobber("xo")', "&pin={9|0}");
  expect((await app.share()).page.url()).not.toContain("pin=");
  await page.getByRole("link", { name: "Walls" }).click();
  await page.getByRole("button", { name: /^Remove the pin/ }).click();
  await app.settled();
  expect(page.url()).not.toContain("pin=");
});
