import { benchInput, expect, test } from "./fixtures.js";

test("build a board, play it out, and restore it from its link", async ({ app, page }) => {
  await app.open("#g=3&view=board");
  for (const region of ["0|-3", "{0|-9}", "{2|{0|-3}}"]) {
    await page.getByLabel("New region").fill(region);
    await app.button("Add region").click();
  }
  await expect(page.getByTestId("region")).toHaveCount(4);
  await page.getByRole("textbox", { name: "Region C" }).fill("{0|-4}");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue("3 + {0|-3} + {0|-4} + {2|{0|-3}}");
  await app.expectValues({ mean: "-1/4", "left-stop": "1", "right-stop": "-1", "best-play": "1", "hottest-first": "0" });
  await expect(page.getByText("First loses 1 at move 1.").first()).toBeVisible();

  const status = page.getByTestId("game-status");
  await app.button("Play as Left").click();
  await page.getByLabel("Show what each move costs").check();
  await app.button("C to 0 · loses 1").click();
  await expect(status).toContainText("from here ends at 0");
  await app.button("Undo").click();
  await app.button("D to 2 · best").click();
  await app.button("B to 0 · best").click();
  await expect(status).toHaveText("The game ends at 1, as best play does.");

  const shared = await app.share();
  await expect(shared.page.getByTestId("game-moves").getByRole("listitem")).toHaveText(["Left in D to 2", "Right in C to −4", "Left in B to 0"]);
});

test("regions are ranked, copied and removed, and an environment is added", async ({ app, page }) => {
  await app.open("#g={10|-2}+{6|{5|{4|0}}}+{4|0}&view=board");
  const regions = page.getByTestId("region");
  await expect(regions.last().getByRole("textbox")).toHaveValue("{6|{5|{4|0}}}");
  await regions.first().getByRole("button", { name: "Copy" }).click();
  await app.expectValues({ mean: "15" });
  await regions.last().getByRole("button", { name: "Remove" }).click();
  await app.expectValues({ mean: "10" });
  await app.button("Add an environment of switches").click();
  await page.getByLabel("Step δ").fill("1/2");
  await page.getByLabel("Top t").fill("3/2");
  await app.button("Add switches").click();
  await expect(app.position).toHaveValue("{10|-2} + {10|-2} + {4|0} + ±1/2 + ±1 + ±3/2");
});

test("large boards are solved exactly", async ({ app, page }) => {
  await app.open("#g=0&view=board");
  await app.position.fill(Array.from({ length: 100 }, (_, index) => `±${index + 1}`).join(" "));
  await app.expectValues({ "left-stop": "50", "right-stop": "-50" });
  await app.position.fill(benchInput("board-16"));
  await app.expectValues({ "left-stop": "13", "best-play": "13" });
  await app.position.fill(benchInput("board-20"));
  await app.expectValues({ "left-stop": "9", "right-stop": "-5" });
  await page.getByRole("link", { name: "Walls" }).click();
  await app.expectValues({ "left-at-tax": "9" });
});

test("past the budget the account stays, and nothing is shown as exact", async ({ app, page }) => {
  const region = (i) => `{{${20 + (i % 13)}|{${9 + (i % 7)}|${i % 5}}}|{{${-2 - (i % 3)}|${-8 - (i % 11)}}|${-21 - i}}}`;
  await app.open(`#view=board&g=${Array.from({ length: 80 }, (_, i) => region(i)).join("+")}`);
  await expect(page.getByRole("rowheader", { name: "Guaranteed" })).toBeVisible();
  await expect(app.button("Raise the budget to 4×")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByText("not known")).toHaveCount(2);
  await expect(page.getByTestId("left-stop")).toHaveCount(0);
});

test("a game is played by keys alone", async ({ app, page }) => {
  await app.open("#g={4|0}+{2|0}+{1|0}&view=board&side=left");
  await app.button("A to 4").press("Enter");
  await expect(page.getByTestId("game-moves").getByRole("listitem")).toHaveCount(2);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("game-status")).toHaveText("The game ends at 5, as best play does.");
});
