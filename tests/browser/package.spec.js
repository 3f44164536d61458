// The npm tarball, installed in an empty folder outside the checkout.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { serve } from "../../scripts/static-server.mjs";

const CLI = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/thermograph");
const GO = "$$ -------\n$$ | X S S O\n$$ | X X O O\n";
const CALLS = [
  ["analyze", "{7,{14|6}|{0|-4}}", { tax: 1.5, moves: true, construction: true, belowZero: true, details: true }, "--tax 3/2 --moves --construction --below-zero --details"],
  ["analyze", "ko(1, 0)", { komaster: "right" }, "--komaster right"],
  ["compare", "{0|^} = ^+^+* > 0", {}, ""],
  ["sente", "{{8|4}|0}", { mover: "left" }, "--mover left"],
  ["board", "{10|-2}+{6|{5|{4|0}}}+{4|0}", {}, ""],
  ["go", GO, {}, ""],
];

let folder;
const inFolder = (program, ...args) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });

function node(source) {
  const { stdout, stderr, status } = inFolder("node", "--input-type=module", "--eval", source);
  expect([stderr, status]).toEqual(["", 0]);
  return stdout;
}

function fromCli([name, text, , flags]) {
  return JSON.parse(execFileSync(CLI, [name, "-", "--json", ...flags.split(" ").filter(Boolean)], { input: text }));
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "thermograph-"));
  const tarball = readdirSync("target/npm").find((name) => name.endsWith(".tgz"));
  copyFileSync(`target/npm/${tarball}`, join(folder, tarball));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  expect(inFolder("npm", "install", "--offline", "--no-audit", `./${tarball}`).status).toBe(0);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("in Node, each function gives the command line's JSON", () => {
  const results = node(`import * as all from "thermograph";
    console.log(JSON.stringify(${JSON.stringify(CALLS)}.map(([name, text, options]) => all[name](text, options))));`);
  expect(JSON.parse(results)).toEqual(CALLS.map(fromCli));
});

test("a batch of any length keeps its order", () => {
  const means = node(`import { analyze } from "thermograph";
    console.log(JSON.stringify([0, 100, 251].map((length) => analyze(Array.from({ length }, (_, item) => String(item))).map((item) => +item.mean))));`);
  expect(JSON.parse(means)).toEqual([0, 100, 251].map((length) => Array.from({ length }, (_, item) => item)));
});

test("the manual's example runs, and a wrong option is refused by name", () => {
  node(readFileSync("docs/javascript.md", "utf8").match(/```js\n(.*?)```/s)[1]);
  const refusal = node(`import { analyze } from "thermograph"; try { analyze("1", { taks: 1 }); } catch (error) { console.log(error.message); }`);
  expect(refusal).toContain("taks");
});

test("the types fit what comes back", () => {
  const typed = (type, call) => `export const of${type}${CALLS.indexOf(call)}: t.${type} = ${JSON.stringify(fromCli(call))};`;
  const lines = ["Analysis", "Analysis", "Comparison", "Sente", "Board"].map((type, index) => typed(type, CALLS[index]));
  const uses = ['export const mean: string | null = t.analyze("1").mean;', "// @ts-expect-error", 't.analyze("1", { taks: 1 });'];
  writeFileSync(join(folder, "use.ts"), ['import * as t from "thermograph";', ...lines, ...uses].join("\n"));
  expect(inFolder(resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts").stdout).toBe("");
});

test("a plain module script runs it in a browser", async ({ page }) => {
  writeFileSync(join(folder, "index.html"), `<body><script type="module">
    import { analyze, draw } from "./node_modules/thermograph/index.js";
    document.body.innerHTML = "<p>" + analyze(["{5|{4|0}}", "{4|0}"]).map((analysis) => analysis.temperature) + "</p>" + draw("{4|0}");
  </script>`);
  const server = await serve(folder);
  await page.goto(server.url);
  await expect(page.locator("p")).toHaveText("1,2");
  await expect(page.locator("svg")).toContainText("temperature 2");
  server.close();
});
