import { expect, test } from "./fixtures.js";

test("the sentence, the figure, the slider and the tree fit the first screen", async ({ app, page }) => {
  await app.open();
  await expect(page.getByTestId("welcome")).toContainText("How urgent is this fight?");
  for (const part of [page.getByTestId("summary"), page.locator(".stage"), app.slider, page.getByTestId("tree")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await app.expectAccessible();
});

test("Show me raises the tax past the temperature while it narrates, and the slider takes over", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.button("Show me").click();
  const welcome = page.getByTestId("welcome");
  await expect(welcome).toContainText("With no tax");
  await page.clock.runFor(6000);
  await expect(welcome).toContainText("Right is answered and both pay, so that line is vertical.");
  await page.clock.runFor(30_000);
  await expect(app.exactTax).toHaveValue("5/4");
  await app.button("Again").click();
  await app.exactTax.fill("1/3");
  await expect(app.button("Show me")).toBeVisible();
  await page.clock.runFor(30_000);
  await expect(app.exactTax).toHaveValue("1/3");
});

test("with reduced motion, Show me goes a step at a time", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.button("Show me").click();
  await app.button("Next").click();
  await app.button("Next").click();
  await expect(page.getByTestId("welcome")).toContainText("At tax 1 the lines meet");
});

test("the explanation stays dismissed until Learn brings it back", async ({ app, page }) => {
  await app.open();
  await app.button("Got it").click();
  await page.reload();
  await expect(page.getByTestId("summary")).toBeVisible();
  await expect(page.getByTestId("welcome")).toHaveCount(0);
  await app.button("Learn").click();
  await app.button("Back to the first example").click();
  await expect(app.button("Show me")).toBeVisible();
});

test("a term opens its definition with an example to try, and leaves the position alone", async ({ app, page }) => {
  await app.open("#g={5|{4|0}}&t=1/4");
  await page.getByTestId("summary").getByRole("button", { name: "sente" }).click();
  await expect(page.getByTestId("definition")).toContainText("the opponent answers it");
  await page.getByRole("textbox", { name: "Example’s exact tax" }).fill("2");
  await expect(page.getByRole("dialog")).toContainText("At tax 2, nobody gains by moving");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.exactTax).toHaveValue("1/4");
});

test("each view leads with its answer", async ({ app, page }) => {
  const leads = {
    "#g={20|{1|0}}&view=sente": "Left answers while the best move elsewhere is worth less than 1/2.",
    "#g=3+{0|-3}+{0|-4}+{2|{0|-3}}&view=board": "Left’s best move is in region D, and turns it into 2. With best play, the final score is 1.",
    "#view=census": "rule of thumb",
    "#view=games": "Whoever starts wins",
  };
  for (const [link, lead] of Object.entries(leads)) {
    await app.open(link);
    await expect(page.getByTestId("summary")).toContainText(lead);
    await expect(page.getByTestId("summary")).toBeInViewport();
  }
});

test("Play it is on Board's first screen", async ({ app, page }) => {
  await app.open("#g=3+{0|-3}+{0|-4}+{2|{0|-3}}&view=board");
  await expect(page.getByRole("heading", { name: "Play it" })).toBeInViewport();
});

test("equal figures are not said to differ", async ({ app, page }) => {
  await app.open("#g={5|{4|0}}&view=sente&show=models");
  await expect(page.getByText("Here the two limits are the same.")).toBeVisible();
  await expect(page.getByText("The limits differ")).toHaveCount(0);
});

test("Build it shows the algebra of each step", async ({ app, page }) => {
  await app.open("#g={5|{4|0}}");
  await app.button("Build it").click();
  for (const formula of ["5", "5 − t", "4 − t", "(4 − t) + t = 4", "from Right’s move to {4 | 0}", "5 − t = 4"]) {
    await expect(page.getByTestId("algebra")).toContainText(formula);
    await app.button("Next").click();
  }
});

test("the settings rename and renumber, and travel in the link", async ({ app }) => {
  await app.open("#g={3|0}&t=1/3");
  for (const name of ["Settings", "Black and White", "4.5", "Close"]) {
    await app.button(name).click();
  }
  const { page } = await app.share();
  await expect(page.getByTestId("summary")).toContainText("The count is 1.5 for Black, and the move value is 1.5, for a swing of 3.");
  await expect(page.getByTestId("at-tax")).toContainText("if Black starts, the score is ≈2.667.");
});

test("with Black and White, no view speaks of Left, Right, means or temperatures", async ({ app, page }) => {
  const links = [
    ...Array.from({ length: 7 }, (_, step) => `g={7,{14|6}|{0|-4}}&step=${step + 2}`),
    "g={7,3,{14|6}|{0|-4}}&t=1&show=built.more.details&pin={4|0}",
    "g=3&show=built.more",
    "g={20|{8|{4|2}}}&view=sente&show=results.models.readings",
    "g=3+{0|-3}+{0|-4}+{2|{0|-3}}&view=board&side=left&costs=1&copies=3&show=plans",
    "view=census&show=readings",
    "g=ko(2,-2,2)&komaster=both&t=1/2&show=built.more",
    "g=ko(1,0)+{4|0}&view=board",
    "view=games&show=more",
    'view=games&g=Snort("L-.-R")&tool=left',
    'view=games&g=ToadsAndFrogs("t..f")&show=paste',
    "g={4|0}>{3|1}",
    "g=3&show=examples",
  ];
  for (const link of links) {
    await app.open(`#${link}&players=black-white`);
    await app.settled();
    expect((await page.locator("body").innerText()).match(/.{0,40}\b(Left|Right|[Mm]eans?|[Tt]emperatures?)\b.{0,20}/g), link).toBeNull();
  }
});

test("the tour goes on through Sente, Board and Census, and keeps the settings", async ({ app, page }) => {
  await app.open("#g={4|0}&tour=7&numbers=mixed");
  for (const shown of ["Step 1 of", "answers while", "answers while", "best move is in", "rule of thumb"]) {
    await app.button("Next stop").click();
    await expect(page.locator("main")).toContainText(shown);
  }
  await expect(page.getByText("13 of 16")).toBeVisible();
  await app.settled();
  expect(page.url()).toContain("numbers=mixed");
});

test("the tree, the Sente pair, Board's charts, the scatter and a grid each export in three formats", async ({ app, page }) => {
  const figures = [
    ["g={5|{4|0}}&t=1/2", "The game tree", "Left pays 1/2"],
    ["g={5|{4|0}}&view=sente", "Before and after", "before the move"],
    ["g={4|0}+{2|0}&view=board&copies=0", "Copies", "copies, n"],
    ["view=census", "Crossover against temperature", "crossover"],
    ["view=games", "The position", "c"],
  ];
  for (const [link, name, words] of figures) {
    await app.open(`#${link}`);
    await app.settled();
    await app.button("Export").click();
    await page.getByRole("textbox", { name: "Title" }).fill("A & B");
    for (const choice of await app.button(name).all()) {
      await choice.click();
    }
    const [svg, tikz] = [String(await app.download("SVG")), String(await app.download("TikZ"))];
    expect([svg.includes(words), svg.includes("A &amp; B"), tikz.includes(words), tikz.includes("A \\& B")], name).toEqual([true, true, true, true]);
    expect(String((await app.download("PNG")).subarray(1, 4))).toBe("PNG");
  }
});

test("an exercise has grey, empty axes", async ({ app, page }) => {
  await app.open("#g={5|{4|0}}&t=1/2&show=export");
  await page.getByRole("checkbox", { name: "Greyscale" }).check();
  const colours = String(await app.download("SVG")).match(/"#\w{6}"/g);
  expect(colours.filter((colour) => !/#(\w\w)\1\1/.test(colour))).toEqual([]);
  await page.getByRole("checkbox", { name: "Empty axes" }).check();
  expect(String(await app.download("SVG"))).not.toContain("temperature");
});

test("the lesson of a stop follows a change of names", async ({ app, page }) => {
  await app.open("#g={4|0}&tour=7");
  for (const name of ["Settings", "Black and White", "Close"]) {
    await app.button(name).click();
  }
  await expect(page.locator(".lesson")).toContainText("Move values do not add");
});
