// These run in the page.

/** Every control that can be used now, and what sort of control it is. */
export function listControls() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const all = scope.querySelectorAll("button, a[href^='#'], input, textarea, .figure[tabindex], .scatter");
  window.controls = [...all].filter((control) => control.checkVisibility() && !control.disabled && control.type !== "file");
  return window.controls.map((control) => {
    const name = (control.getAttribute("aria-label") ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
    const group = control.parentElement.closest("[role=group], nav")?.getAttribute("aria-label")?.replace(/^Fight .*/, "Fight");
    const isData = control.matches(".game, .scatter, .cells *, .points *, :has(svg)") || /[\d{]/.test(name);
    const kind = control.matches(".figure, .scatter") ? "figure" : control.matches("input, textarea") ? control.type : "button";
    return { name: name.slice(0, 60), kind, isCell: control.matches(".cells *, .points *"), sort: `${group ?? ""}/${isData ? `${kind}.${control.classList[0] ?? ""}` : name.replace(/ [A-Z]+$/, "")}` };
  });
}

/** Brings a control into sight, and gives its box. */
export function reach(index) {
  const control = window.controls[index];
  control.scrollIntoView({ block: "center", inline: "center" });
  const [first] = control.getClientRects();
  return first?.toJSON();
}

export function isSettled() {
  return Boolean(document.querySelector("main")) && !document.documentElement.matches("[data-busy], [data-loading], [data-unsaved]");
}

/** What is on show, less what a link need not hold: hover, focus, and text that is not submitted. */
export async function snapshot() {
  for (const hovered of document.querySelectorAll(".figure, .option, .scatter")) {
    hovered.dispatchEvent(new PointerEvent("pointerleave", { pointerType: "mouse" }));
  }
  await new Promise(requestAnimationFrame);
  const OUTSIDE = ".copy [role=status], .dial .complaint, [data-about-draft], [data-testid=link-problem], .stale-badge, .grip";
  const STATES = ["aria-pressed", "aria-expanded", "aria-sort", "aria-current", "aria-valuetext", "data-value", "max"];
  const lines = [document.title];
  // An element that only hands its children to its parent has no box, and so counts as invisible.
  const isOnShow = (element) => element.checkVisibility() || getComputedStyle(element).display === "contents";
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      lines.push(node.data.trim());
    } else if (node instanceof SVGElement) {
      lines.push(...node.outerHTML.split("\n").join("").split(/(?=<)/));
    } else if (node instanceof HTMLElement && !node.matches(OUTSIDE) && (isOnShow(node) || node.matches(".trouble"))) {
      lines.push(...STATES.filter((name) => node.hasAttribute(name)).map((name) => `${name}=${node.getAttribute(name)}`));
      if (node.matches("input, textarea") && !node.matches("[data-draft], .region textarea, .node input")) {
        lines.push(`holds ${node.type === "checkbox" ? node.checked : node.value}`);
      }
      node.childNodes.forEach(visit);
    }
  };
  // Beside input that does not read, the last good result stays, marked, where a fresh load has none.
  const isStale = Boolean(document.querySelector(".stale-badge, [type=number][aria-invalid=true]"));
  document.querySelectorAll("header, main, dialog[open]").forEach(visit);
  const box = document.querySelector("textarea[aria-label=Position]")?.value;
  const error = document.querySelector(".entry [data-testid=error]")?.textContent;
  return { address: location.hash, isStale, input: { box, error }, lines: lines.filter(Boolean) };
}
