// A seeded random walk through every view. After each step nothing has thrown, and the page shows
// what a fresh load of its link shows. `./dev walk` takes a long one.
import { expect, test } from "./fixtures.js";
import { isSettled, snapshot } from "./walk/seeing.js";
import { Walker } from "./walk/walker.js";

const STEPS = Number(process.env.WALK_STEPS ?? 120);
const SEED = Number(process.env.WALK_SEED ?? 1);
/** A long walk is taken in legs, each with a seed of its own, so that a fault is quick to reach again. */
const LEG = 250;
/** A state that is slower than this is compared, and then left. */
const SLOW_MS = 1500;

const DEVICES = {
  desktop: {},
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

async function look(page) {
  await page.waitForFunction(isSettled, undefined, { timeout: 90_000 });
  return page.evaluate(snapshot);
}

const comparable = (seen, isStale) => (isStale ? [seen.input] : seen.lines);

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ ...options, reducedMotion: "reduce" });
    test.describe.configure({ mode: "parallel" });

    for (let taken = 0; taken < STEPS; taken += LEG) {
      const [seed, steps] = [SEED + taken / LEG, Math.min(LEG, STEPS - taken)];
      test(`${steps} steps on a ${device} from seed ${seed} each show what their link shows`, async ({ app, page, context, faults }) => {
        test.setTimeout(120_000 + steps * 4000);
        const walker = new Walker(page, seed * 7919 + device.length, device === "phone");
        await app.open();
        // A popup shares its opener's process, and with it the compiled module, which halves a load.
        const [fresh] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void window.open())]);
        const loaded = new Map();
        await page.bringToFront();
        await walker.openLink();
        for (let step = 1; step <= steps; step++) {
          const started = Date.now();
          await walker.act();
          // Now and then the next action comes before the answer to this one.
          if (walker.chance() < 0.15) {
            await walker.act();
          }
          let seen = await look(page);
          const isSlow = Date.now() - started > SLOW_MS;
          const story = () => `Step ${step}, at ${decodeURI(seen.address)}, after:\n${walker.trail.slice(-12).join("\n")}`;
          const agree = async (isFirstLook) => {
            seen = isFirstLook ? seen : await look(page);
            if (!loaded.has(seen.address) || !isFirstLook) {
              await fresh.goto(`${app.url}?${performance.now()}${seen.address}`, { waitUntil: "commit" });
              loaded.set(seen.address, await look(fresh));
            }
            return [seen, loaded.get(seen.address)].map((state) => comparable(state, seen.isStale));
          };
          let [here, there] = await agree(true);
          // A figure follows a change of width a frame later, so a difference gets a second look.
          if (JSON.stringify(here) !== JSON.stringify(there)) {
            [here, there] = await agree(false);
            expect(here, story()).toEqual(there);
          }
          if (faults.length > 0) {
            expect(faults, story()).toEqual([]);
          }
          if (isSlow) {
            await walker.openLink();
          }
        }
        expect(walker.uses.size).toBeGreaterThan(Math.min(steps / 8, 25));
      });
    }
  });
}
