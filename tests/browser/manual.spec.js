// The manual's examples, run as a reader would run them. These forms are checked:
//
// - A `$ command` in a `console` block prints what follows it, and an indented `thermograph` command succeeds.
// - A picture in SVG is followed by a comment with the command that draws it.
// - In a table, each Example is a position, and is equal to the Value beside it. So is "`G` equals `H`" in a sentence.
// - In a table, each Text is refused, with the readings beside it as its fixes.
//
// `manual_page.spec.js` has the screenshots. The packages' own tests run the JavaScript and the Python.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expectFile, found, PAGES, read, rowsUnder } from "./manual/pages.js";

const env = { ...process.env, PATH: resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug") + delimiter + process.env.PATH };
const COMMANDS = /^\$ (?<shown>.*)\n(?:(?!\$ |```).*\n)*|^ {4}(?<bare>thermograph .*)|\((?<figure>figures\/\w+\.svg)\)\n<!-- (?<drawing>.*) -->/gm;

/** The commands of one test share a folder, so one may read what another wrote. */
function run(command) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  copyFileSync("docs/example.sgf", join(cwd, "example.sgf"));
  const { stdout, stderr, status } = spawnSync("bash", ["-o", "pipefail", "-c", command], { cwd, env, encoding: "utf8" });
  expect([command, stderr, status]).toEqual([command, "", 0]);
  return stdout;
}

const ask = (command, ...texts) => JSON.parse(spawnSync("thermograph", [command, "--json", "--", ...texts], { env, encoding: "utf8" }).stdout);

for (const page of PAGES.filter((path) => read(path).match(COMMANDS))) {
  test(`the commands of ${page} print and draw what it shows`, () => {
    const fresh = read(page).replace(COMMANDS, (text, ...match) => {
      const { shown, bare, figure, drawing } = match.at(-1);
      const output = run(shown ?? bare ?? drawing);
      if (figure) {
        expectFile(`docs/${figure}`, output);
      }
      return shown ? `$ ${shown}\n${output}` : text;
    });
    expectFile(page, fresh);
  });
}

test("each example of the notation reads, and has the value that is stated", () => {
  const rows = [...rowsUnder("Example"), ...rowsUnder("Examples")];
  for (const example of rows.flatMap((row) => row.Example ?? row.Examples)) {
    expect.soft(ask("analyze", example).error, example).toBeUndefined();
  }
  const inTables = rowsUnder("Value").flatMap((row) => row.Example.map((example) => [example, row.Value[0]]));
  const inSentences = found(/`([^`]+)`\sequals\s`([^`]+)`/g).map(([, example, value]) => [example, value]);
  for (const [example, value] of [...inTables, ...inSentences]) {
    expect.soft(ask("compare", example, value).relation, `${example} and ${value}`).toBe("equal");
  }
});

test("each ambiguous text is refused with the readings that are stated", () => {
  for (const row of rowsUnder("Could mean")) {
    expect.soft(ask("analyze", row.Text[0]).error?.fixes).toEqual([...row["Could mean"], ...row.Or]);
  }
});

test("each command, flag and key of a link is named", () => {
  const commands = run("thermograph --help").match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const flags = commands.flatMap((command) => run(`thermograph ${command} -h`).match(/(?<=^ {6})--[a-z-]+/gm));
  const reference = read("docs/cli.md") + read("docs/census.md");
  expect([...commands, ...flags].filter((name) => !new RegExp(`\`${name}[\` ]`).test(reference))).toEqual([]);

  const keys = read("web/link/src/fields.rs").match(/(?<=field!\("|key: ")\w+/g);
  expect(keys.filter((key) => !read("docs/links.md").includes(`\`${key}\``))).toEqual([]);
});

test("each picture is one that the product makes", () => {
  const made = found(/\(figures\/(.*?)\)\n<!-- /g).map(([, name]) => name);
  expect(readdirSync("docs/figures").sort()).toEqual(made.sort());
});

test("each link leads to a page and a heading", () => {
  const anchors = (text) => [...text.matchAll(/^#+ (.*)$/gm)].map((heading) => heading[1].toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  for (const [page, path, anchor] of found(/\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect.soft(existsSync(target) && (!anchor || anchors(read(target)).includes(anchor)), `${page}: ${path}#${anchor}`).toBe(true);
  }
});
