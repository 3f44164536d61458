// Sees that a finger that scrolls edits nothing. Sliders and the cells of Games hear of a finger's
// movement only once it is plainly not a scroll: it has set off sideways, or has rested on a piece.

const SLIDERS = "input[type=range]";
const CELLS = ".cells";
/** It scrolls sideways. */
const LONG_BOARD = ".scroller.long";
const PIECES = ".cells [data-movable], .cells.graph button";
/** A finger that strays no more pixels than this has not set off yet. Games allows a tap as many. */
const TAP_TOLERANCE = 12;
const HOLD_MS = 350;
/** A page that has scrolled this recently after a swipe is still gliding, and a touch only stops it. */
const GLIDE_MS = 100;

/**
 * @typedef {object} Finger
 * @property {PointerEvent} press
 * @property {Element} target
 * @property {"undecided" | "dragging" | "scrolling"} intent
 * @property {string} [oldValue] A slider's value before the finger came down.
 * @property {string} [tappedValue] Its value at the place where the finger did.
 */

/** @type {Finger | undefined} */
let finger;
/** Whether the last finger was a swipe, which the page may still be gliding from. */
let hasSwiped = false;
let lastScrollTime = -Infinity;

export function watch() {
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointermove", move, { capture: true });
  addEventListener("pointerup", release, { capture: true });
  addEventListener("pointercancel", cancel, { capture: true });
  addEventListener("input", holdSliderBack, { capture: true });
  addEventListener("scroll", (scroll) => (lastScrollTime = scroll.timeStamp));
  addEventListener("touchmove", keepDragFromScrolling, { passive: false });
  addEventListener("contextmenu", keepDragFromScrolling);
  // In a page that is magnified, a swipe sideways scrolls too.
  visualViewport?.addEventListener("resize", () => document.documentElement.toggleAttribute("data-magnified", isMagnified()));
}

const isMagnified = () => (visualViewport?.scale ?? 1) > 1.05;

/** @param {PointerEvent} event */
function press(event) {
  const { target } = event;
  const stopsGlide = hasSwiped && event.timeStamp - lastScrollTime < GLIDE_MS;
  hasSwiped = false;
  forgetFinger();
  if (event.pointerType === "mouse" || !(target instanceof Element) || !target.closest(`${SLIDERS}, ${CELLS}`)) {
    return;
  }
  const oldValue = target instanceof HTMLInputElement ? target.value : undefined;
  finger = { press: event, target, oldValue, intent: stopsGlide ? "scrolling" : "undecided" };
  if (stopsGlide) {
    event.stopPropagation();
  } else if (target.matches(PIECES)) {
    setTimeout(() => pickUp(event), HOLD_MS);
  }
}

/** @param {PointerEvent} press */
function pickUp(press) {
  if (finger?.press === press && finger.intent === "undecided") {
    finger.intent = "dragging";
    finger.target.toggleAttribute("data-held", true);
  }
}

/** @param {PointerEvent} event */
function move(event) {
  if (finger?.press.pointerId !== event.pointerId) {
    return;
  }
  const across = Math.abs(event.clientX - finger.press.clientX);
  const down = Math.abs(event.clientY - finger.press.clientY);
  if (finger.intent === "undecided" && Math.max(across, down) > TAP_TOLERANCE) {
    finger.intent = across > down && !isMagnified() && !finger.target.closest(LONG_BOARD) ? "dragging" : "scrolling";
  }
  if (finger.intent !== "dragging") {
    event.stopPropagation();
  }
}

/** @param {PointerEvent} event */
function release(event) {
  if (finger?.press.pointerId !== event.pointerId) {
    return;
  }
  const { target, intent, tappedValue } = finger;
  forgetFinger();
  if (intent === "scrolling") {
    event.stopPropagation();
  } else if (intent === "undecided" && target instanceof HTMLInputElement && tappedValue !== undefined) {
    target.value = tappedValue;
    target.dispatchEvent(new Event("input", { bubbles: true }));
    target.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** The browser has taken the finger for a scroll. */
function cancel() {
  hasSwiped = true;
  forgetFinger();
}

function forgetFinger() {
  finger?.target.removeAttribute("data-held");
  finger = undefined;
}

/**
 * Chromium moves a slider as soon as it is touched.
 * @param {Event} event
 */
function holdSliderBack(event) {
  const slider = event.target;
  if (slider instanceof HTMLInputElement && finger?.target === slider && finger.intent !== "dragging") {
    event.stopImmediatePropagation();
    finger.tappedValue = slider.value;
    slider.value = finger.oldValue ?? slider.value;
  }
}

/** @param {Event} event */
function keepDragFromScrolling(event) {
  if (finger?.intent === "dragging" && finger.target.matches(PIECES) && event.cancelable) {
    event.preventDefault();
  }
}
