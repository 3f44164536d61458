// Thermograph's engine, for Node and browsers. index.d.ts has the types.
import load, { run } from "./engine.js";

const file = new URL("./engine_bg.wasm", import.meta.url);
// A name in a variable keeps bundlers from looking for Node's module.
const files = "node:fs/promises";
await load({ module_or_path: file.protocol === "file:" ? (await import(/* @vite-ignore */ files)).readFile(file) : file });

// So many texts cross at a time. All of a large batch would make the engine's memory grow.
const TEXTS_PER_CALL = 100;

export class ThermographError extends Error {
  /** @param {{ message: string, start: number, end: number, field: string, fixes: string[] }} failure */
  constructor({ message, start, end, field, fixes }) {
    super(message);
    Object.assign(this, { name: "ThermographError", start, end, field, fixes });
  }
}

/**
 * An option that is null counts as left out.
 * @param {object} options
 */
function jsonWithoutNulls(options) {
  return JSON.stringify(options, (_name, value) => value ?? undefined);
}

/**
 * @param {string} name
 * @param {string | readonly string[]} input
 * @param {{ budget?: number, komaster?: string, tax?: string | number, second?: string }} [options]
 */
function command(name, input, options = {}) {
  const texts = [input].flat();
  if (texts.some((text) => typeof text !== "string")) {
    throw new TypeError(`${name} takes a string, or an array of strings.`);
  }
  const { budget, komaster, tax, ...others } = options;
  const settingsJson = jsonWithoutNulls({ budget, komaster });
  const optionsJson = jsonWithoutNulls({ ...others, tax: tax?.toString() });
  // Even an empty batch makes one call, which checks the options.
  const calls = Math.ceil(texts.length / TEXTS_PER_CALL) || 1;
  const results = [];
  for (let call = 0; call < calls; call++) {
    const someTexts = texts.slice(call * TEXTS_PER_CALL, (call + 1) * TEXTS_PER_CALL);
    results.push(...JSON.parse(run(name, someTexts, settingsJson, optionsJson)));
  }
  if (typeof input === "string" && results[0].error) {
    throw new ThermographError(results[0].error);
  }
  return typeof input === "string" ? results[0] : results;
}

/** @type {(name: string) => (input: string | readonly string[], options?: object) => unknown} */
const named = (name) => (input, options) => command(name, input, options);

export const analyze = named("analyze");
export const sente = named("sente");
export const board = named("board");
export const go = named("go");
export const draw = named("draw");

/** @type {(first: string | readonly string[], second?: string | object, options?: object) => unknown} */
export const compare = (first, second, options) =>
  command("compare", first, typeof second === "string" ? { ...options, second } : (second ?? options));
