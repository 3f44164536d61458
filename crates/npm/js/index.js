// Thermograph's engine, for Node and browsers. index.d.ts has the types.
import { decodeGoFile, run } from "./engine.js";
import { ThermographError } from "./error.js";
import { optionsJson } from "./options.js";
import { startEngine } from "./start.js";

export { game, impartial, ruleset, sum } from "./rulesets.js";
export { ThermographError };

// So many texts cross at a time. All of a large batch would make the engine's memory grow.
const TEXTS_PER_CALL = 100;

/**
 * @param {string} name
 * @param {string | readonly string[]} input
 * @param {string} options As JSON.
 * @param {(progress: unknown) => unknown} [onProgress] It stops the command by giving false.
 */
function command(name, input, options, onProgress) {
  const texts = Array.isArray(input) ? Array.from(input) : [input];
  if (texts.some((text) => typeof text !== "string")) {
    throw new TypeError(`${name} takes a string, or an array of strings.`);
  }
  startEngine();
  // Even an empty batch makes one call, which checks the options.
  const calls = Math.ceil(texts.length / TEXTS_PER_CALL) || 1;
  const results = [];
  // An exception must not unwind through the engine, so it waits until that has returned.
  /** @type {unknown[]} */
  const thrown = [];
  /** @param {string} step */
  const onStep = (step) => {
    try {
      return thrown.length === 0 && onProgress?.(JSON.parse(step)) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  for (let call = 0; call < calls; call++) {
    const someTexts = texts.slice(call * TEXTS_PER_CALL, (call + 1) * TEXTS_PER_CALL);
    results.push(...JSON.parse(run(name, someTexts, options, onStep)));
    if (thrown.length > 0) {
      throw thrown[0];
    }
  }
  if (typeof input === "string" && results[0].error) {
    throw new ThermographError(results[0].error);
  }
  return typeof input === "string" ? results[0] : results;
}

/** @type {(name: string) => (input: string | readonly string[], options?: object) => unknown} */
const named = (name) => (input, options) => command(name, input, optionsJson(options));

export const analyze = named("analyze");
export const outcome = named("outcome");
export const sente = named("sente");
export const board = named("board");
export const draw = named("draw");

/** @param {{ onProgress?: (progress: unknown) => unknown }} [options] */
function progressCallback(options) {
  const onProgress = options?.onProgress ?? undefined;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError("The option onProgress is wrong: it must be a function.");
  }
  return onProgress;
}

/**
 * @param {string | readonly string[]} input
 * @param {{ onProgress?: (progress: unknown) => unknown }} [options]
 */
export function census(input, options) {
  return command("census", input, optionsJson(options, { onProgress: undefined }), progressCallback(options));
}

/**
 * A file's bytes are decoded as the file says, which reading it as UTF-8 would not do.
 * @param {string | Uint8Array | readonly (string | Uint8Array)[]} input
 * @param {{ onProgress?: (progress: unknown) => unknown }} [options]
 */
export function go(input, options) {
  const onProgress = progressCallback(options);
  startEngine();
  /** @param {string | Uint8Array} file */
  const decoded = (file) => (ArrayBuffer.isView(file) ? decodeGoFile(file) : file);
  const texts = Array.isArray(input) ? input.map(decoded) : decoded(/** @type {string | Uint8Array} */ (input));
  return command("go", texts, optionsJson(options, { onProgress: undefined }), onProgress);
}

/**
 * @param {string | readonly string[]} first
 * @param {string | object} [second]
 * @param {object} [options]
 */
export function compare(first, second, options) {
  if (typeof second === "string") {
    return command("compare", first, optionsJson(options, { second }));
  }
  const isOptions = typeof second === "object" && !Array.isArray(second) && options === undefined;
  if (second !== undefined && second !== null && !isOptions) {
    throw new TypeError("compare takes a string as its second position.");
  }
  return command("compare", first, optionsJson(second ?? options));
}
