// The scripts that install the tools, with stand-ins for the tools and for their makers' site.
import { expect, test } from "@playwright/test";
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { serve } from "../../scripts/static-server.mjs";

const path = (name) => test.info().outputPath(name);

function program(name, source) {
  mkdirSync(dirname(path(name)), { recursive: true });
  writeFileSync(path(name), `#!/bin/sh\n${source}\n`, { mode: 0o755 });
}

function shell(script, more = {}) {
  const env = { PATH: `${path("bin")}:/usr/bin:/bin`, HOME: path("home"), THERMOGRAPH_TOOLS: path("tools"), ...more };
  return new Promise((resolve) => {
    execFile("bash", ["-c", `source scripts/tools.sh; ${script}`], { env }, (error, stdout, stderr) => resolve({ worked: !error, said: stdout + stderr }));
  });
}

test("a release is unpacked and used, and one that is missing or does not run is refused", async () => {
  program("made/tool-7/bin/tool", "echo tool version 7");
  program("made/broken", "exit 1");
  execFileSync("tar", ["-czf", path("tool.tar.gz"), "-C", path("made"), "."]);
  const server = await serve(path(""));
  const fetched = (name, file) => shell(`from_release ${name} ${file} && has_version ${name} 7`, { THERMOGRAPH_RELEASES: server.url.slice(0, -1) });
  const results = [await fetched("tool", "tool.tar.gz"), await fetched("other", "none.tar.gz"), await fetched("broken", "tool.tar.gz")];
  server.close();
  expect(results.map((result) => result.worked)).toEqual([true, false, false]);
  expect(results[1].said).toContain("No prebuilt other");
});

test("a failed install is no success, and an old tool is not taken for a new one", async () => {
  program("bin/micromamba", "exit 1");
  program("bin/wasm-opt", "echo 'wasm-opt version 99 (version_99)'");
  program("bin/rustc", "echo 'rustc 1.100.0 (abc 2027-01-01)'");
  expect((await shell("from_conda binaryen")).worked).toBe(false);
  expect((await shell("has_at_least wasm-opt 116")).worked).toBe(false);
  expect((await shell("has_at_least rustc 1.95")).worked).toBe(true);
  program("bin/rustc", "echo 'rustc 1.9.0 (abc 2016-01-01)'");
  expect((await shell("need_rust")).said).toContain("needs Rust 1.95 or later with its WebAssembly target, and found 1.9.0");
});

test("Chrome is found where a Mac keeps it", async () => {
  program("home/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "");
  program("bin/head", "exec /usr/bin/tail -n 1");
  expect((await shell("find_chromium")).said).toContain("MacOS/Google Chrome");
});
