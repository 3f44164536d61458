// A finger that scrolls edits nothing, and each edit has a gesture that is not a scroll.
import { centre, expect, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const GRAPH = '#v=2&view=games&g=Snort(".-.-.")';
const CLOBBER = '#v=2&view=games&tool=left&g=Clobber(".x.|.o.|...")';
const RECORD = "#v=2&view=go&goban=6-6-6&record=Baa.Wfa.Bab.Wfb.Bbb.Web.Bcb.Wdb&made=8&fights=A-tap-0-2";
const line = (page) => page.getByTestId("tax-line").first();

/** Puts a finger on the middle of `element`, and moves it once `rest` is over. */
async function swipe(page, element, [across, down], rest = async () => {}) {
  await element.evaluate((target) => target.scrollIntoView({ block: "center" }));
  const start = await centre(element);
  const scrolled = await page.evaluate(() => scrollY);
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await rest();
  for (let step = 1; step <= 10; step++) {
    const point = { x: start.x + (across * step) / 10, y: start.y + (down * step) / 10 };
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return (await page.evaluate(() => scrollY)) - scrolled;
}

const STARTS = {
  "a number of the tree": ["#v=2&g={5|{4|0}}&show=built", (app) => app.page.locator('[data-node="L0"] .face')],
  "the tax line": ["#v=2&g={5|{4|0}}&t=1/2", (app) => line(app.page)],
  "the tax's slider": ["#v=2&g={5|{4|0}}&t=1/2", (app) => app.slider],
  "the ambient's slider": ["#v=2&g={5|{4|0}}&view=sente", (app) => app.page.getByRole("slider")],
  "a cell": ['#v=2&view=games&g=Domineering("...|...")', (app) => app.cell("b1")],
  "a piece": [CLOBBER, (app) => app.cell("b1")],
  "a vertex": [GRAPH, (app) => app.cell("b")],
  "a joint": ['#v=2&view=games&g=Hackenbush("lr")', (app) => app.page.getByRole("button", { name: /^Joint 1/ })],
  "the scatter plot": ["#view=census", (app) => app.page.locator(".scatter")],
  "a point of Go": ["#v=2&view=go&goban=6-6-6&tap=play", (app) => app.page.locator(".points button").nth(8)],
  "a record's slider": [RECORD, (app) => app.page.getByRole("slider", { name: "Move" })],
};

for (const [name, [link, find]] of Object.entries(STARTS)) {
  test(`a swipe that starts on ${name} scrolls, and changes nothing`, async ({ app, page }) => {
    await app.open(link);
    await app.settled();
    const address = page.url();
    expect(await swipe(page, find(app), [20, -110])).toBeGreaterThan(30);
    await app.settled();
    expect(page.url()).toBe(address);
  });
}

test("a swipe along a long board scrolls it, and only a tap paints", async ({ app, page }) => {
  const position = `Clobber("${".".repeat(60)}")`;
  await app.open(`#v=2&view=games&g=${position}`);
  await app.cell("b1").tap();
  const painted = position.replace("..", ".x");
  await expect(app.position).toHaveValue(painted);
  await swipe(page, app.cell("f1"), [-150, 0]);
  await expect(app.cell("a1")).not.toBeInViewport();
  await expect(app.position).toHaveValue(painted);
});

test("a swipe across a wide tree changes no number, even one that has the focus", async ({ app, page }) => {
  const position = "{1000,2000,{3000|4}|5000,6000,7000}";
  await app.open(`#v=2&g=${position}`);
  const number = page.locator('[data-node="L2R0"] .face');
  await number.tap();
  await expect(number).toBeFocused();
  await swipe(page, number, [-80, 0]);
  await app.settled();
  await expect(app.position).toHaveValue(position);
});

test("in a magnified page a swipe across the grid paints nothing", async ({ app, page, context }) => {
  await app.open('#v=2&view=games&g=Domineering("....|....")');
  await app.settled();
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.2 });
  await expect(page.locator("html")).toHaveAttribute("data-magnified");
  await swipe(page, app.cell("c1"), [-90, 0]);
  await app.settled();
  await expect(app.position).toHaveValue('Domineering("....|....")');
});

test("a finger sets the tax by the line's knob, by sliding and by a tap on the slider", async ({ app, page }) => {
  await app.open("#v=2&g={8|0}");
  await app.settled();
  const tax = async () => Number(await app.slider.inputValue());
  expect(await swipe(page, page.locator(".stage .grip"), [0, -100])).toBe(0);
  await expect.poll(tax).toBeGreaterThan(1);
  await swipe(page, app.slider, [-130, 0]);
  await expect.poll(tax).toBe(0);
  await app.slider.tap();
  await expect.poll(tax).toBeGreaterThan(1);
});

test("a piece or a vertex that is held can be dragged in any direction", async ({ app, page }) => {
  const held = () => expect(page.locator("[data-held]")).toBeAttached();
  await app.open(CLOBBER);
  await app.settled();
  const cellHeight = (await centre(app.cell("b2"))).y - (await centre(app.cell("b1"))).y;
  await swipe(page, app.cell("b1"), [0, cellHeight], held);
  await expect(app.position).toHaveValue('Clobber("...|.x.|...")');

  await app.follow(GRAPH);
  expect(await swipe(page, app.cell("b"), [0, -60], held)).toBe(0);
  await expect(page).toHaveURL(/places=/);
  await expect(app.position).toHaveValue('Snort(".-.-.")');
});

test("a tap beside a vertex is on it, and adds no other", async ({ app, page }) => {
  await app.open(GRAPH);
  await app.button("Left").tap();
  await app.cell("a").scrollIntoViewIfNeeded();
  const { x, y } = await centre(app.cell("a"));
  await page.touchscreen.tap(x, y + 20);
  await expect(app.position).toHaveValue('Snort("L-.-.")');
});
