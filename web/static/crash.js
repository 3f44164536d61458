// Says that the page has crashed, and carries its input over a reload. None of it needs the
// WebAssembly, which cannot be trusted after a trap.
import { restore, typedTexts } from "./inputs.js";

const ASSETS = new URL(".", import.meta.url).href;
const KEY = `thermograph crash ${location.pathname}`;
/** The address in a frame of a stack trace, as Chromium, Firefox and Safari write it. */
const FRAME = /\b(?!wasm:)[a-z-]+:\/\/\S+?(?=:\d+:\d+|:wasm-function)/;

let hasCrashed = false;

/** Panics report themselves. This hears other traps, and exceptions that cut the WebAssembly short. */
export function watch() {
  addEventListener("error", ({ error }) => isOurs(error) && report(error));
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && report(reason));
  // The page's shortcuts would edit the link behind the notice.
  addEventListener("keydown", (event) => hasCrashed && event.stopImmediatePropagation(), { capture: true });
}

/**
 * Only the innermost script counts: the page's own calls can set off an extension's listener.
 * @param {unknown} error
 */
function isOurs(error) {
  return error instanceof Error && Boolean(error.stack?.match(FRAME)?.[0].startsWith(ASSETS));
}

/** @param {unknown} cause */
export function report(cause) {
  if (hasCrashed) {
    return;
  }
  hasCrashed = true;
  const texts = typedTexts();
  const isKept = withStorage((storage) => (storage.setItem(KEY, JSON.stringify(texts)), true)) ?? false;
  // Back, or another link in the address bar, has no page left to answer it.
  addEventListener("hashchange", () => {
    withStorage((storage) => storage.removeItem(KEY));
    location.reload();
  });
  // The notice takes the focus, which must not call into a panic that is still under way.
  setTimeout(() => showNotice(String(cause), texts, isKept));
}

/** Puts back what was typed, if this is the reload after a crash. */
export function recover() {
  const kept = withStorage((storage) => storage.getItem(KEY));
  withStorage((storage) => storage.removeItem(KEY));
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return kept && navigation?.type === "reload" ? restore(JSON.parse(kept)) : undefined;
}

/**
 * Storage throws when it is full, or when cookies are blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} cause
 * @param {import("./inputs.js").Typed[]} texts
 * @param {boolean} isKept
 */
function showNotice(cause, texts, isKept) {
  const advice = isKept
    ? "Reload to carry on: your input is kept."
    : "Copy your input from here before you reload: this browser would not store it.";
  const copies = texts.filter(([, text]) => text).map(([label, text]) =>
    element("div", {}, element("span", { className: "name" }, label), element("pre", { tabIndex: 0 }, text)));
  const afresh = () => location.assign(location.pathname + location.search);
  const notice = element("dialog", { className: "crash" }, element("div", { className: "sheet" },
    element("h2", { id: "crash-title" }, "Thermograph has crashed"),
    element("p", {}, `The fault is in the program, not in what you did. ${advice} If it crashes again at once, start afresh.`),
    element("div", { className: "row" },
      element("button", { className: "primary", onclick: () => location.reload() }, "Reload"),
      element("button", { onclick: afresh }, "Start afresh")),
    ...copies,
    element("p", { className: "note" }, `For a bug report: ${cause}`)));
  notice.setAttribute("role", "alertdialog");
  notice.setAttribute("aria-labelledby", "crash-title");
  // Nothing behind it works, so Escape does not dismiss it.
  notice.onclose = () => notice.showModal();
  document.body.append(notice);
  notice.showModal();
}
