import { expect, test } from "./fixtures.js";

const open = (app, position, rest = "") => app.open(`#v=2&view=games&g=${encodeURIComponent(position)}${rest}`);

test("Nim is drawn and edited, and its binary sum explains the marked move", async ({ app, page }) => {
  await app.open("#v=2&view=games");
  await app.button("Nim and heaps").click();
  await expect(page.locator(".counter")).toHaveCount(15);
  await app.button("More counters").first().click();
  await app.button("More counters").first().press("Enter");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue("Nim(6,5,7)");
  await expect(page.getByRole("row", { name: "Nim-sum" }).getByRole("cell")).toHaveText(["4", "1", "0", "0"]);
  await expect(page.locator(".counter.taken")).toHaveCount(4);
  await app.expectAccessible();

  await app.button("Heap of 5: Take 4").click();
  await expect(app.position).toHaveValue("Nim(6,1,7)");
  await expect(page.getByRole("group", { name: "Winning moves" })).toContainText("every move loses");
  await app.button("Remove").first().click();
  await app.button("Add a heap").click();
  await expect(app.position).toHaveValue("Nim(1,7,7)");
});

test("the computer punishes a mistake in Kayles, and Undo takes both moves back", async ({ app, page }) => {
  await open(app, "Kayles(3)");
  await app.button("Play Left").click();
  await app.button("The computer").click();
  await expect(app.button("Take 1, leave 1 and 1: wins")).toBeVisible();
  await app.expectAccessible();
  await app.button("Take 1").click();
  await expect(page.getByTestId("prompt")).toHaveText("Last move: Take 2.Left has no move, so the computer wins.");
  await app.button("Undo").click();
  await expect(app.position).toHaveValue("Kayles(3)");
});

test("a heap game is written out, changed and played, and a slip costs nothing", async ({ app, page }) => {
  await open(app, "Subtraction([1,3,4])(7)");
  await app.button("Change the rules of this game").click();
  const written = await app.position.inputValue();
  expect(written).toContain("Heap(n) = impartial(");
  await app.position.fill(written.replace(" if k <= n", ""));
  await expect(app.error).toContainText("Heap(7) → Heap(6) → Heap(5) → …");
  await app.position.fill(written.replace("]", ""));
  await expect(page.getByTestId("prompt")).toContainText("once the text in the box reads");
  await app.position.fill(written.replace("1,3,4", "1,2"));
  await app.button("Heap(6)").click();
  await expect(page.getByTestId("value")).toContainText("The value is 0");
});

test("a deep function is solved in Walls, where its moves go by their calls", async ({ app, page }) => {
  await app.open(`#v=2&g=${encodeURIComponent("H(n) = impartial(H(n-k) for k in [1,3,4] if k <= n); H(10000)")}`);
  await app.expectValues({ temperature: "0" });
  await expect(page.getByText("H(9996)").first()).toBeAttached();
});

test("rules of one's own outlast a look at another heap game, and lead to their table", async ({ app, page }) => {
  const own = "F(n) = { F(n-1) if n >= 1, F(n/2) if n % 2 == 0 and n > 0 | F(n-2) if n >= 2 };\nF(6)";
  await open(app, own);
  await app.button("Wythoff").click();
  await expect(app.position).toHaveValue("Wythoff(6,9)");
  await app.button("Your own").click();
  await expect(app.position).toHaveValue(own);
  await app.button("Table of values for every size").click();
  await expect(page.getByLabel("Ranges")).toHaveValue("n in 0..40");
  await expect(page.getByRole("row", { name: /^6 / }).first()).toContainText("1/2");
});
