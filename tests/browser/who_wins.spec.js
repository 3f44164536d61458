// Games on boards whose value is out of reach, and on boards that are longer than the page is wide.
import { expect, test } from "./fixtures.js";

const open = (app, position, rest = "") => app.open(`#v=2&view=games&g=${encodeURIComponent(position)}${rest}`);

/** One region, too long to have a value. Left can make one move in it, and Right about twenty. */
const LONG_REGION = `Domineering("${".".repeat(41)}${`|.${"#".repeat(40)}`.repeat(2)}")`;
const SEARCHED = `Clobber("${"xo".repeat(20)}")`;

test("a small position leads with who wins and by which move, and the value follows", async ({ app, page }) => {
  await open(app, 'Domineering("..|..")');
  await expect(page.getByTestId("summary")).toHaveText("Whoever starts wins: Left by a1–a2, and Right by a1–b1.");
  await expect(page.getByTestId("value")).toContainText("The value is ±1");
});

test("Walls leads from its refusal to the winner, with no error beside it", async ({ app, page }) => {
  await app.open(`#v=2&g=${encodeURIComponent(LONG_REGION)}`);
  await expect(app.error).toContainText("size limit");
  await app.button("Who wins?").click();
  await expect(page.getByTestId("summary")).toContainText("Right wins whoever starts. Moving first, Right wins by");
  await expect(page.getByTestId("value")).toContainText("The value is out of reach");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(app.position).toHaveAttribute("aria-invalid", "false");
  await app.expectAccessible();

  await app.open(`#v=2&g=${encodeURIComponent(`${LONG_REGION} + 30`)}`);
  await app.button("Who wins?").click();
  await expect(page.getByTestId("summary")).toContainText("Left wins whoever starts");
});

test("asking who wins leaves the tax behind, which would hide the winning moves", async ({ app, page }) => {
  await app.open(`#v=2&g=${encodeURIComponent(LONG_REGION)}&t=1/2`);
  await app.button("Who wins?").click();
  await app.position.fill('Clobber("xo|ox")');
  await expect(page.getByTestId("summary")).toContainText("Whoever starts wins");
  await expect(app.slider).toHaveAttribute("aria-valuetext", "0");
  await expect(page.getByText("no move gains enough")).toHaveCount(0);
});

test("the computer wins a board that only the search solves, and each move has its hint", async ({ app, page }) => {
  await open(app, SEARCHED, "&tool=left&computer=left");
  const [summary, prompt] = [page.getByTestId("summary"), page.getByTestId("prompt")];
  await expect(summary).toHaveText("With Right to move, Left wins.", { timeout: 60_000 });
  await expect(page.getByTestId("position").getByText("win", { exact: true })).toHaveCount(0);
  const movable = page.getByTestId("position").getByRole("button", { name: /, lose$/ });
  while (!(await prompt.textContent()).includes("no move")) {
    const before = await app.position.inputValue();
    await movable.first().press("Space");
    await expect(prompt).toContainText("choose where it goes");
    await movable.first().press("Space");
    await expect(app.position).not.toHaveValue(before);
    await expect(prompt).toContainText(/Right (to move:choose a piece|has no move)/);
    await expect(summary).toHaveText("With Right to move, Left wins.");
    await app.settled();
  }
  await expect(prompt).toContainText("the computer wins");
});

test("the computer can be stopped, or made to guess", async ({ app, page }) => {
  await open(app, "Domineering(Grid.Empty(10,10))", "&tool=left&computer=left");
  const prompt = page.getByTestId("prompt");
  await app.button("Stop").click();
  await expect(prompt).toContainText("the computer has stopped");
  await app.button("Think on").click();
  await expect(prompt).toContainText("the computer is thinking");
  await app.button("Move now").click();
  await expect(prompt).toContainText("Last move: b1–b2, a guess.Right to move");
  await app.cell("j10").click();
  await expect(prompt).toContainText(/Last move: (?!b1–b2).*, a guess/);
});

test("a board with no value takes the place of a comparison", async ({ app, page }) => {
  await open(app, 'Clobber("xoxo") > Clobber("xo")');
  await expect(page.getByText(/^(True|False):/)).toBeVisible();
  await app.position.fill(LONG_REGION);
  await expect(page.getByTestId("summary")).toContainText("Right wins whoever starts");
  await expect(app.cell("a1")).toBeVisible();
});

test("on a phone a strip of 128 keeps cells that can be tapped, and follows the computer's move", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(app, `Clobber("xo${".".repeat(124)}xo")`, "&tool=left&computer=right");
  expect((await app.cell("a1").boundingBox()).width).toBeGreaterThan(27);
  await app.cell("a1").click();
  await app.cell("b1").click();
  await expect(page.getByTestId("prompt")).toContainText("Last move: dx1–dw1");
  await expect(app.cell("dw1")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
