// Picks controls by a seeded chance, and uses them as a person would.
import { LINKS, TEXTS } from "./inputs.js";
import { listControls, reach } from "./seeing.js";

export class Walker {
  constructor(page, seed, isTouch) {
    Object.assign(this, { page, state: seed, isTouch, uses: new Map(), trail: [] });
  }

  /** From 0 up to 1. */
  chance() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  pick(items) {
    return items[Math.floor(this.chance() * items.length)];
  }

  async act() {
    const roll = this.chance();
    if (roll < 0.04 || this.page.url().includes("embed=1") && roll < 0.3) {
      return this.openLink();
    }
    if (roll < 0.1) {
      const way = this.pick(["Back", "Back", "Forward"]);
      this.trail.push(way);
      return this.page.evaluate((way) => window.navigation[`canGo${way}`] && window.navigation[way.toLowerCase()]().finished.then(() => {}, () => {}), way);
    }
    if (roll < 0.16) {
      return this.press(this.pick(["Control+z", "Control+z", "Control+Shift+z", "Escape", "Tab"]));
    }
    return this.useControl();
  }

  async openLink() {
    const link = this.pick(LINKS);
    this.trail.push(`open ${link}`);
    await this.page.evaluate((link) => (location.hash = link), link);
  }

  async press(key) {
    this.trail.push(`press ${key}`);
    await this.page.keyboard.press(key);
  }

  /** The less a sort of control has been used, the likelier it is, so that the walk reaches them all. */
  async useControl() {
    const controls = (await this.page.evaluate(listControls)).map((candidate, index) => ({ ...candidate, index }));
    const sorts = [...new Set(controls.map((candidate) => candidate.sort))];
    const weights = sorts.map((sort) => 1 / (1 + (this.uses.get(sort) ?? 0)));
    let left = this.chance() * weights.reduce((a, b) => a + b, 0);
    const sort = sorts.find((_, index) => (left -= weights[index]) < 0);
    const control = this.pick(controls.filter((candidate) => candidate.sort === sort));
    const box = control && (await this.page.evaluate(reach, control.index));
    if (!box) {
      return this.openLink();
    }
    this.uses.set(sort, (this.uses.get(sort) ?? 0) + 1);
    this.trail.push(`${control.kind} “${control.name}”`);
    const within = () => ({ x: box.x + box.width * (0.05 + 0.9 * this.chance()), y: box.y + box.height * (0.1 + 0.8 * this.chance()) });
    const isByKey = !this.isTouch && this.chance() < 0.3;
    const slides = ["range", "figure"].includes(control.kind);
    if (isByKey) {
      await this.page.evaluate((index) => window.controls[index].focus(), control.index);
    } else if ((slides || control.isCell || control.name.startsWith("Score")) && this.chance() < 0.6) {
      const from = within();
      return this.drag(from, slides ? within() : { x: from.x + 130 * (this.chance() - 0.5), y: from.y + 130 * (this.chance() - 0.5) });
    } else {
      await this.tap(within());
    }
    if (["text", "textarea", "number"].includes(control.kind)) {
      await this.type(this.pick(TEXTS.find(([name]) => name.test(control.name))[1]));
    } else if (isByKey) {
      await this.press(slides ? this.pick(["ArrowUp", "ArrowDown", "PageUp", "End", "Home"]) : control.kind === "checkbox" ? "Space" : "Enter");
    }
  }

  async tap({ x, y }) {
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from, to) {
    this.trail.push(`drag from ${JSON.stringify(from)} to ${JSON.stringify(to)}`);
    if (!this.isTouch) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps: 3 });
      return this.page.mouse.up();
    }
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", middle], ["touchMove", to], ["touchEnd"]]) {
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  async type(text) {
    this.trail.push(`type ${JSON.stringify(text)}`);
    const { keyboard } = this.page;
    await keyboard.press("Control+a");
    await (text === "" ? keyboard.press("Delete") : this.chance() < 0.25 && text.length < 12 ? keyboard.type(text) : keyboard.insertText(text));
    if (this.chance() < 0.6) {
      await this.press("Enter");
    }
  }
}
