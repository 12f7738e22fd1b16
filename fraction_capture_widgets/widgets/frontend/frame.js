// The frame is the box that holds both the layer and the canvas, as cells of one grid. This fits it to its host.

import { all } from "./dom.js";
import { keepFromNotebook } from "./keys.js";
import { watchRoom } from "./room.js";

/** @import { Model } from "./layer.js" */

const CANVAS_PATIENCE = 8000;
const SETTLING = [0, 500, 1500]; // The notebook goes on scrolling while later cells fill.

function currentTheme() {
  const dark =
    document.body.dataset.jpThemeLight === "false" ||
    document.body.matches(".theme-dark, .vscode-dark") ||
    document.documentElement.getAttribute("theme") === "dark";
  return dark ? "dark" : "light";
}

/**
 * Returns a function to call after each change of page.
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {() => Record<string, string>} facts The page's epoch, layout and title, and whether it has a canvas.
 * @param {AbortSignal} signal
 */
export function frameKeeper(layer, model, facts, signal) {
  /** @type {HTMLElement | null} */
  let frame = null;
  let theme = "";
  let touched = false;
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    document.addEventListener(
      type,
      () => {
        touched = true;
      },
      { capture: true, passive: true, signal },
    );
  }

  function dress() {
    frame ??= /** @type {HTMLElement | null} */ (layer.closest(".fcw"));
    if (!frame) return;
    const { epoch, layout, canvas, room, asleep, lang, title, covered = "", fit = "", game = "" } = facts();
    const shown = { epoch, layout, canvas, room, asleep, covered, fit, game, theme: currentTheme() };
    if (frame.lang !== lang) frame.lang = lang;
    if (frame.getAttribute("aria-label") !== title) frame.setAttribute("aria-label", title);
    for (const [name, value] of Object.entries(shown)) {
      if (frame.dataset[name] !== String(value)) frame.dataset[name] = value;
    }
    if (theme !== shown.theme) {
      if (!theme) meet(frame);
      theme = shown.theme;
      model.send({ theme }); // Also tells the kernel that a browser is watching, and that its canvas is blank.
    }
    for (const fresh of all(frame, ":scope > canvas:not([inert])")) {
      fresh.inert = true; // Even when covered, a canvas traps Tab and swallows swipes.
      sightings.observe(fresh);
    }
  }

  /** @param {HTMLElement} box */
  function meet(box) {
    box.setAttribute("role", "group");
    box.closest(".jp-Cell")?.setAttribute("data-holds-fcw", "");
    box.classList.add("tex2jax_ignore", "mathjax_ignore");
    // A click on a blank part must not leave the keys with the notebook.
    box.tabIndex = -1;
    box.dataset.lmSuppressShortcuts = "true";
    box.addEventListener("keydown", keepFromNotebook);
    box.toggleAttribute("data-jp-suppress-context-menu", true); // That menu cuts and deletes cells.
    if (layer.querySelector("[data-arrive]")) {
      for (const delay of SETTLING) setTimeout(() => touched || box.scrollIntoView({ block: "center" }), delay);
    }
    watchRoom(box, model, signal);
    changes.observe(box, { childList: true });
    setTimeout(() => {
      if (!signal.aborted && facts().canvas && !box.querySelector(":scope > canvas")) model.send({ canvas: "missing" });
    }, CANVAS_PATIENCE);
  }

  // In WebKit, a canvas that is scrolled back into view is blank until it is next drawn on.
  const sightings = new IntersectionObserver((seen) => {
    const canvases = seen.map(({ target }) => /** @type {HTMLCanvasElement} */ (target));
    for (const canvas of canvases) canvas.getContext("2d")?.clearRect(0, 0, 1, 1);
  });
  const changes = new MutationObserver(dress);
  for (const element of [document.body, document.documentElement]) {
    changes.observe(element, { attributeFilter: ["class", "theme", "data-jp-theme-light"] });
  }

  const hideStill = document.head.appendChild(document.createElement("style"));
  const still = `.${model.get("still")}`;
  hideStill.textContent = `${still} {display: none} .jp-OutputArea-child:has(> div > ${still}) {display: none}`;
  signal.addEventListener("abort", () => {
    changes.disconnect();
    sightings.disconnect();
    hideStill.remove();
  });

  // A layer is rendered before it is put in its frame, and is not told when that happens.
  const lookForFrame = (/** @type {number} */ wait) => {
    if (signal.aborted) return;
    dress();
    if (!frame) setTimeout(() => lookForFrame(Math.min(2 * wait + 1, 500)), wait);
  };
  queueMicrotask(() => lookForFrame(0));
  return dress;
}
