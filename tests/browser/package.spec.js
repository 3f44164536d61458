// The npm tarball, installed in an empty folder outside the checkout.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { serve } from "../../scripts/static-server.mjs";
import { folderWithPackage } from "./installed-package.js";

const CLI = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/thermograph");
const GO = "$$ -------\n$$ | X S S O\n$$ | X X O O\n";
const CALLS = [
  ["analyze", "{7,{14|6}|{0|-4}}", { tax: 1.5, moves: true, construction: true, belowZero: true, details: true }, "--tax 3/2 --moves --construction --below-zero --details"],
  ["analyze", "ko(1, 0)", { komaster: "right" }, "--komaster right"],
  ["outcome", 'Clobber("xoxo|oxox") + *', {}, ""],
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
  folder = folderWithPackage();
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("in Node, each function gives the command line's JSON", () => {
  const results = node(`import * as all from "thermograph";
    console.log(JSON.stringify(${JSON.stringify(CALLS)}.map(([name, text, options]) => all[name](text, options))));`);
  expect(JSON.parse(results)).toEqual(CALLS.map(fromCli));
});

test("go decodes the bytes of a file as the command line does", () => {
  const file = Buffer.from("(;SZ[9]CA[Shift_JIS]C[\x89\xc2\x94\x5c]AB[ba:bb][cb][db]AW[ga][eb:gb]SQ[ca:fa])", "latin1");
  const results = node(`import { go } from "thermograph";
    const bytes = Uint8Array.of(${[...file]});
    console.log(JSON.stringify([go(bytes), ...go([bytes])]));`);
  const expected = fromCli(["go", file, {}, ""]);
  expect(expected.comment).toBe("可能");
  expect(JSON.parse(results)).toEqual([expected, expected]);
});

test("a review reports each move, and stops or throws when its callback does", () => {
  const file = "(;SZ[9]AB[ba][bb:eb][dc:di][fi]AW[ca:da][fa:fc][ec:eh][fh:hh][gi];B[ei];W[ea];B[];W[])";
  const results = node(`import { go } from "thermograph";
    const review = (onProgress) => go("${file}", { review: true, onProgress });
    const steps = [];
    const whole = review((step) => steps.push(step));
    let thrown;
    try { review(() => { throw new Error("enough"); }); } catch (error) { thrown = error.message; }
    console.log(JSON.stringify({ steps, whole, thrown, part: review(({ done }) => done < 2) }));`);
  const { steps, whole, thrown, part } = JSON.parse(results);
  expect(whole.moves[0]).toMatchObject({ point: "E1", better: "E9", loss: { low: "2", high: "2" } });
  expect(steps).toEqual(whole.moves.map((latest, index) => ({ done: index + 1, total: 4, latest })));
  expect([part.moves, part.isComplete, thrown]).toEqual([whole.moves.slice(0, 2), false, "enough"]);
});

test("a table reports each row, stops when told to, and comes as a file", () => {
  const results = node(`import { census } from "thermograph";
    const table = (options) => census("Domineering(Grid.Empty(1,n))", { ranges: "n in 1..9", ...options });
    const steps = [];
    const whole = table({ onProgress: (step) => steps.push(step) });
    console.log(JSON.stringify({ steps, whole, part: table({ onProgress: ({ done }) => done < 2 }), csv: table({ format: "csv" }) }));`);
  const { steps, whole, part, csv } = JSON.parse(results);
  expect(whole.rows[4]).toMatchObject({ variables: { n: "5" }, value: "-2", outcome: "right" });
  expect(whole.pattern.values).toMatchObject({ period: "2", from: "1", gain: "-1", isProved: false });
  expect(steps).toEqual(whole.rows.map((latest, index) => ({ done: index + 1, total: 9, latest })));
  expect([part.rows, part.isComplete]).toEqual([whole.rows.slice(0, 2), false]);
  expect(csv.split("\n")[5]).toMatch(/^5,-2,right,/);
});

test("a batch of any length keeps its order", () => {
  const means = node(`import { analyze } from "thermograph";
    console.log(JSON.stringify([0, 100, 251].map((length) => analyze(Array.from({ length }, (_, item) => String(item))).map((item) => +item.mean))));`);
  expect(JSON.parse(means)).toEqual([0, 100, 251].map((length) => Array.from({ length }, (_, item) => item)));
});

test("the manual's example runs", () => {
  expect(node(readFileSync("docs/javascript.md", "utf8").match(/```js\n(.*?)```/s)[1])).toBe("");
});

test("require gives what import gives", () => {
  writeFileSync(join(folder, "use.cjs"), `const required = require("thermograph");
    console.log(required.analyze("{5|{4|0}}").mean);
    import("thermograph").then((imported) => console.log(String(imported.ThermographError === required.ThermographError)));`);
  expect(inFolder("node", "use.cjs")).toMatchObject({ stdout: "4\ntrue\n", stderr: "" });
});

test("an option outside its range is refused with the cause", () => {
  const refusals = [
    ['analyze("1", { taks: 1 })', /no option “taks”.* tax, .*budget/],
    ['board("1", { Budget: 2 })', /no option “Budget”.* budget, komaster/],
    ['analyze([], { budget: 0 })', /budget .* from 1 to 1000/],
    ...["0", "1001", "-1", "1.5", '"2"', "1e30"].map((budget) => [`analyze("1", { budget: ${budget} })`, /budget .* from 1 to 1000/]),
    ['analyze("1", { budget: NaN })', /budget .* NaN/],
    ['analyze("1", { budget: 2n })', /budget .* BigInt/],
    ['analyze("1", { komaster: "black" })', /komaster .*left.*right/],
    ['analyze("1", { tax: -1 })', /tax must be 0 or more/],
    ['analyze("1", { tax: Infinity })', /tax .* Infinity/],
    ['analyze("1", { tax: "hot" })', /tax .* Write a number/],
    ['analyze("1", { tax: [1] })', /tax is wrong/],
    ['analyze("1", { moves: "yes" })', /moves .* boolean/],
    ['analyze("1", { moves: () => true })', /moves .* Function/],
    ['analyze("1", 2)', /options must be an object/],
    ['analyze(["1", , "2"])', /array of strings/],
    ['compare("1 > 0", 2)', /second position/],
    ['compare("1", ["2"])', /second position/],
    ['compare("1", "2", { tax: 1 })', /no option “tax”/],
    ['sente("1", { mover: 0 })', /mover is wrong/],
    ['go(GO, { grow: 256 })', /grow .* from 0 to 255/],
    ['go(GO, { move: -1 })', /move .* 0 or more/],
    ['go(GO, { move: NaN })', /move .* NaN/],
    ['go(GO, { move: 1 })', /no move 1/],
    ['go(GO, { at: ["Z99"] })', /no point Z99/],
    ['draw("{4|0}", { figure: "sente", nth: 0 })', /nth .* 1 or more/],
    ['draw("{4|0}", { figure: "sente", nth: 2 })', /the position has 1/],
    ['draw("{4|0}", { nth: 2 })', /no figure number 2/],
    ['draw("{4|0}", { format: "png" })', /format .*svg.*tikz/],
    ['draw("{4|0}", { title: NaN })', /title .* NaN/],
    ['draw("{4|0}", { tax: -2, belowZero: true })', /-1 or more/],
    ['draw("{a|0}", { figure: "scatter", pool: { range: "a in 0..1" } })', /pool.range .*ranges/],
  ];
  const accepted = ['analyze("1", { budget: 1000, tax: 0, moves: null, komaster: undefined })', 'compare("1 > 0", { budget: 1 })', 'compare("1 > 0", undefined, { budget: 1 })'];
  const printed = node(`import { analyze, board, compare, draw, go, sente } from "thermograph";
    const GO = ${JSON.stringify(GO)};
    ${accepted.join(";")};
    ${refusals.map(([call]) => `try { ${call}; console.log("accepted"); } catch (error) { console.log(error.message); }`).join("\n")}`);
  const messages = printed.split("\n");
  refusals.forEach(([call, cause], index) => expect.soft(messages[index], call).toMatch(cause));
});

test("the types are found by import, by require and by a bundler", () => {
  const uses = 'export const mean: string | null = t.analyze("1").mean;\n// @ts-expect-error\nt.analyze("1", { taks: 1 });';
  writeFileSync(join(folder, "imports.mts"), `import * as t from "thermograph";\n${uses}`);
  writeFileSync(join(folder, "requires.cts"), `import t = require("thermograph");\n${uses}`);
  for (const module of ["node16", "preserve"]) {
    const flags = ["--strict", "--noEmit", "--lib", "es2022", "--module", module];
    expect(inFolder(resolve("node_modules/.bin/tsc"), ...flags, "imports.mts", "requires.cts")).toMatchObject({ stdout: "", status: 0 });
  }
});

test("the types fit what comes back", () => {
  const typed = (type, call) => `export const of${type}${CALLS.indexOf(call)}: t.${type} = ${JSON.stringify(fromCli(call))};`;
  const lines = ["Analysis", "Analysis", "Winner", "Comparison", "Sente", "Board"].map((type, index) => typed(type, CALLS[index]));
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
