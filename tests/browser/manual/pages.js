import { expect } from "@playwright/test";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

export const IS_UPDATING = Boolean(process.env.UPDATE_MANUAL);
const HOW_TO_UPDATE = "If the product is right, run: UPDATE_MANUAL=1 npx playwright test manual.spec manual_page.spec";
export const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];

export const read = (path) => readFileSync(path, "utf8");

/** Each match in the whole manual, as its page and then its groups. There must be one. */
export function found(pattern) {
  const all = PAGES.flatMap((page) => [...read(page).matchAll(pattern)].map((match) => [page, ...match.slice(1)]));
  expect(all.length, String(pattern)).toBeGreaterThan(0);
  return all;
}

/** The rows of all tables that have this heading. A row gives the code spans under each heading. */
export function rowsUnder(heading) {
  const cells = (line) => line.split(/(?<!\\)\|/).slice(1, -1).map((cell) => cell.trim().replaceAll("\\|", "|"));
  const spans = (cell) => [...cell.matchAll(/`(.*?)`/g)].map(([, code]) => code);
  const rows = found(/^(\|.*)\n\| ---.*\n((?:\|.*\n)+)/gm).flatMap(([, header, body]) => {
    const headings = cells(header);
    return body.trimEnd().split("\n").map((line) => Object.fromEntries(cells(line).map((cell, index) => [headings[index], spans(cell)])));
  });
  const chosen = rows.filter((row) => heading in row);
  expect(chosen.length, heading).toBeGreaterThan(0);
  return chosen;
}

export function expectFile(path, text) {
  if (IS_UPDATING && !(existsSync(path) && read(path) === text)) {
    writeFileSync(path, text);
  }
  expect(read(path), `${path} is stale. ${HOW_TO_UPDATE}`).toBe(text);
}
