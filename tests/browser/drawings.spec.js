import { centre, expect, test } from "./fixtures.js";

const open = (app, position, rest = "") => app.open(`#v=2&view=games&g=${encodeURIComponent(position)}${rest}`);
const joint = (app, name) => app.page.getByRole("group", { name: "Joints" }).getByRole("button", { name });

/** The point that is these shares of the way across and down the picture. */
async function at(app, across, down) {
  const picture = app.page.getByTestId("position");
  await picture.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await picture.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

test("each edge shows what cutting it leaves", async ({ app, page }) => {
  await open(app, 'Hackenbush("lrrl")');
  await expect(page.getByTestId("value")).toContainText("3/8");
  await expect(page.getByTestId("position").locator("text")).toHaveText(["a: 0", "b: 1", "c: 1/2", "d: 1/4"]);
  await expect(app.cell("c")).toHaveAccessibleName("c, Right, from joint 2 to joint 3, leaves 1/2");
  await app.unfold("What each cut leaves");
  await expect(page.getByRole("row", { name: "d Left 1/4" })).toBeVisible();
  await app.expectAccessible();
});

test("a drawing is made with the mouse, and its link keeps the places", async ({ app, page }) => {
  await open(app, 'Hackenbush("")');
  await app.drag(await at(app, 0.3, 0.93), await at(app, 0.3, 0.6));
  await app.button("Right").click();
  const roof = await at(app, 0.45, 0.45);
  await page.mouse.click(roof.x, roof.y);
  await app.drag(roof, await at(app, 0.7, 0.93));
  await expect(app.position).toHaveValue('Hackenbush("(lr:A;r:A)")');
  await app.cell("b").click();
  await expect(app.position).toHaveValue('Hackenbush("(le:A;r:A)")');
  await app.button("Move").click();
  await app.drag(await at(app, 0.45, 0.45), await at(app, 0.8, 0.2));
  expect((await centre(joint(app, "Joint 2"))).x).toBeGreaterThan((await at(app, 0.77, 0)).x);
  const place = await joint(app, "Joint 2").getAttribute("style");
  await expect(joint(await app.share(), "Joint 2")).toHaveAttribute("style", place);
  await app.button("Remove").click();
  await app.cell("c").click();
  await expect(app.position).toHaveValue('Hackenbush("le")');
  await app.button("Undo").click();
  await expect(app.position).toHaveValue('Hackenbush("(le:A;r:A)")');
});

test("a drawing is made with the keyboard alone", async ({ app, page }) => {
  await open(app, 'Hackenbush("")');
  await app.button("Add an edge").press("Enter");
  await page.keyboard.press("Enter");
  await app.button("Add a loop").press("Enter");
  await expect(app.position).toHaveValue('Hackenbush("ll:Al:A")');
  await joint(app, "The ground").press("Space");
  await expect(app.position).toHaveValue('Hackenbush("(ll:Al:A;l:A)")');
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(joint(app, "Joint 1")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await app.cell("a").press("Space");
  await expect(app.position).toHaveValue('Hackenbush("(rl:Al:A;l:A)")');
});

test("the computer answers a cut, and wins if it can", async ({ app, page }) => {
  await open(app, 'Hackenbush("(lr;lr;r)")', "&tool=left&computer=right");
  await expect(app.cell("a")).toHaveAccessibleName(/lose$/);
  await app.cell("a").click();
  await expect(app.position).toHaveValue('Hackenbush("(##;l#;r)")');
  await app.cell("c").click();
  await expect(page.getByTestId("prompt")).toContainText("the computer wins");
});

test("a tree of a thousand edges is solved and drawn", async ({ app, page }) => {
  await open(app, `Hackenbush("${"l(l;".repeat(499)}ll${")".repeat(499)}")`);
  await expect(page.getByTestId("value")).toContainText("The value is 1000");
});

test("a list of edges can be pasted line by line, and Col is drawn as a graph", async ({ app, page }) => {
  await open(app, 'Col(".")', "&show=paste");
  await page.getByRole("textbox", { name: /One edge a line/ }).fill("1 2\n2 3\n");
  await expect(app.position).toHaveValue('Col(".-.-.")');
  await app.cell("a").click();
  await expect(app.position).toHaveValue('Col("R-.-.")');
  await expect(app.cell("a")).toHaveAccessibleName(/^a, Left/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a drawing is made by taps", async ({ app, page }) => {
    await open(app, 'Hackenbush("")');
    for (const [across, down] of [[0.5, 0.65], [0.3, 0.4], [0.7, 0.4], [0.3, 0.4], [0.7, 0.4]]) {
      const { x, y } = await at(app, across, down);
      await page.touchscreen.tap(x, y);
      await app.settled();
    }
    await expect(app.position).toHaveValue('Hackenbush("l:Alll:A")');
  });
});
