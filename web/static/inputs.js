// Looks after every text box of the page, whichever view made it.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {[label: string, text: string]} Typed */

const BOXES = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
/** How long to wait for a box that appears only with an answer, or with the later part of the page. */
const RESTORE_WITHIN_MS = 30_000;

/**
 * The labels of the boxes that were typed in, the latest last.
 * @type {Set<string>}
 */
const typedIn = new Set();

const boxes = () => /** @type {Box[]} */ (Array.from(document.querySelectorAll(BOXES)));

/** @param {Box} box */
const labelOf = (box) => box.getAttribute("aria-label") ?? box.labels?.[0]?.textContent?.trim() ?? "";

/** @param {string} label */
const boxLabelled = (label) => boxes().find((box) => labelOf(box) === label);

export function watch() {
  new MutationObserver(turnOffCorrections).observe(document.body, { childList: true, subtree: true });
  addEventListener("input", ({ target }) => {
    const box = boxes().find((box) => box === target);
    if (box) {
      typedIn.delete(labelOf(box));
      typedIn.add(labelOf(box));
    }
  }, { capture: true });
}

/** `autocorrect` is inherited only from a form, so each box needs its own. */
function turnOffCorrections() {
  for (const box of boxes().filter((box) => !box.hasAttribute("autocorrect"))) {
    box.setAttribute("autocorrect", "off");
    box.setAttribute("autocapitalize", "off");
    box.spellcheck = false;
  }
}

/**
 * The texts that the address may not hold. Painting and buttons change the position too.
 * @returns {Typed[]}
 */
export function typedTexts() {
  const labels = typedIn.has("Position") ? [...typedIn] : ["Position", ...typedIn];
  return labels.flatMap((label) => {
    const box = boxLabelled(label);
    return box ? [[label, box.value]] : [];
  });
}

/**
 * Types each text again, unless its box already has it.
 * @param {Typed[]} texts
 */
export async function restore(texts) {
  const deadline = Date.now() + RESTORE_WITHIN_MS;
  for (const [label, text] of texts) {
    do {
      await new Promise(requestAnimationFrame);
    } while (!boxLabelled(label) && document.documentElement.matches("[data-busy], [data-loading]") && Date.now() < deadline);
    const box = boxLabelled(label);
    if (box && box.value !== text) {
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
  }
}
