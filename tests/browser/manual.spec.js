// The manual's examples, run as a reader would run them.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

const env = { ...process.env, PATH: resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug") + delimiter + process.env.PATH };
const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
/** The files that examples name. */
const FILES = { "fights.csv": "name,position\nfirst,{4|0}\n", "game.sgf": "(;SZ[6];B[ba];W[fa];B[bb];W[fb];B[cb];W[eb];B[ab];W[db])" };

function found(pattern) {
  const all = PAGES.flatMap((page) => [...readFileSync(page, "utf8").matchAll(pattern)].map((match) => [page, ...match.slice(1)]));
  expect(all.length).toBeGreaterThan(0);
  return all;
}

function run(command) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  Object.entries(FILES).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
  const { stdout, stderr, status } = spawnSync("bash", ["-c", command], { cwd, env, encoding: "utf8" });
  expect([command, stderr, status]).toEqual([command, "", 0]);
  return stdout;
}

test("each command runs, and prints what the manual shows", () => {
  found(/^ {4}(thermograph .*)$/gm).forEach(([, command]) => run(command));
  found(/```console\n\$ (.*?)\n(.*?)```/gs).forEach(([, command, output]) => expect(run(command)).toBe(output));
});

test("each picture is the one that its command draws", () => {
  for (const [, file, command] of found(/\((figures\/.*?)\)\n<!-- (.*?) -->/g)) {
    expect(run(command), `Draw docs/${file} again: ${command}`).toBe(readFileSync(`docs/${file}`, "utf8"));
  }
});

test("each link leads to a page and a heading", () => {
  const anchors = (text) => [...text.matchAll(/^#+ (.*)$/gm)].map((heading) => heading[1].toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  for (const [page, path, anchor] of found(/\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target) && (!anchor || anchors(readFileSync(target, "utf8")).includes(anchor)), `${page}: ${path}#${anchor}`).toBe(true);
  }
});

test("the Python example drives a batch", () => {
  const [[, source]] = found(/```python\n(.*?)```/gs);
  expect(run(`python3 - <<'END'\n${source}END`).trim().split("\n")).toEqual([
    "{5|{4|0}} 1.0 {'sente': 'right'}",
    "{6|{4|0}} 2.0 {'ambiguous': 'right'}",
    "{7|{4|0}} 2.5 gote",
    "{8|{4|0}} 3.0 gote",
  ]);
});
