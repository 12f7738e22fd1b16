// How much room there is: the kernel draws to fit it, small pictures keep their words readable, and a board can fill
// the screen.

import { all, around } from "./dom.js";
import { mayMove } from "./drag.js";

/** @import { Model } from "./layer.js" */

const SMALLEST_TEXT = 12.1;
const WORDED = "text[data-room]";
const LABEL_MARGIN = 2;
const BOARD_IN_EMS = { width: 59, height: 33 };
const STEP = 8; // A window that is being resized need not be drawn again at every pixel.
const BROWSER_BARS = 250;

/**
 * The height of what scrolls the widget.
 * @param {HTMLElement} frame
 */
function viewHeight(frame) {
  if (document.fullscreenElement === frame) return frame.clientHeight;
  const notebook = frame.closest(".jp-WindowedPanel-outer");
  if (notebook) return notebook.clientHeight;
  // A frame of the host's, as in Colab, is as tall as we are.
  return window === window.top ? window.innerHeight : screen.availHeight - BROWSER_BARS;
}

/**
 * A phone cannot show a whole board. Until the pupil takes over, this keeps the next button to press on the screen,
 * while the board is drawn again for its new room.
 * @param {HTMLElement} frame
 */
function showMainButton(frame) {
  if (document.fullscreenElement !== frame) return;
  const sizes = new ResizeObserver(() => all(frame, ".fcw-side .fcw-main")[0]?.scrollIntoView({ block: "nearest" }));
  for (const part of [frame, ...all(frame, ".fcw-layer > *")]) sizes.observe(part);
  const untilTouched = new AbortController();
  untilTouched.signal.addEventListener("abort", () => sizes.disconnect());
  for (const type of ["pointerdown", "wheel", "keydown", "fullscreenchange"]) {
    frame.addEventListener(type, () => untilTouched.abort(), { passive: true, signal: untilTouched.signal });
  }
}

/**
 * @param {HTMLElement} frame
 * @param {Model} model
 * @param {AbortSignal} signal
 */
export function watchRoom(frame, model, signal) {
  let told = "";
  let waiting = 0;

  function tell() {
    const isFull = document.fullscreenElement === frame;
    const largest = Math.min(innerWidth / BOARD_IN_EMS.width, innerHeight / BOARD_IN_EMS.height);
    frame.style.fontSize = isFull && largest > 16 ? `${largest}px` : "";
    if (!frame.clientWidth) return; // In a tab that is not on show.
    const zoom = Number.parseFloat(getComputedStyle(frame).fontSize) / 16;
    const room = [frame.clientWidth, viewHeight(frame)].map((size) => STEP * Math.floor((size / zoom + 0.5) / STEP));
    if (String(room) !== told) model.send({ room });
    told = String(room);
  }

  function tellSoon() {
    clearTimeout(waiting);
    waiting = setTimeout(() => signal.aborted || tell(), 60);
  }

  const sizes = new ResizeObserver(tellSoon);
  // Out of view, a cell's size can change and change back with no word from `sizes`.
  const sightings = new IntersectionObserver(tellSoon);
  for (const observer of [sizes, sightings]) {
    observer.observe(frame);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  window.addEventListener("resize", tellSoon, { signal });
  frame.addEventListener("fullscreenchange", tell, { signal });
  frame.addEventListener("fullscreenchange", () => showMainButton(frame), { signal });
  frame.toggleAttribute("data-may-fill", Boolean(document.fullscreenEnabled));
  frame.addEventListener(
    "click",
    (event) => {
      if (event.defaultPrevented || !around(event, "[data-fills-screen]")) return;
      (document.fullscreenElement ? document.exitFullscreen() : frame.requestFullscreen()).catch(() => {});
    },
    { signal },
  );
  tell();
}

/**
 * A picture is drawn before it is worded, so a label that is too long for it, or for its own room, is narrowed.
 * @param {Element} part
 */
function fitLabel(part) {
  const label = /** @type {SVGTextElement} */ (part);
  label.removeAttribute("textLength");
  const [box, picture] = [label.getBoundingClientRect(), label.ownerSVGElement?.getBoundingClientRect()];
  if (!box.width || !picture) return;
  const before = { start: 0, end: 1 }[label.getAttribute("text-anchor") ?? ""] ?? 0.5;
  const at = box.left + before * box.width;
  const widest = Math.min((at - picture.left) / before, (picture.right - at) / (1 - before));
  const length = label.getComputedTextLength();
  const room = Math.min((widest / box.width) * length - LABEL_MARGIN, Number(label.dataset.room) || length);
  if (!(room > 0 && room < length)) return;
  label.setAttribute("textLength", String(room));
  label.setAttribute("lengthAdjust", "spacingAndGlyphs");
}

/**
 * Returns one function to call with each new element, and one to call after each change of page.
 * The style sheet does the rest, with `--floor`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function wordKeeper(root, signal) {
  const fitted = new WeakSet();
  const sizes = new ResizeObserver((changes) => {
    for (const { target, contentRect } of changes) {
      const { style } = /** @type {HTMLElement} */ (target);
      if (contentRect.width) style.setProperty("--floor", `${SMALLEST_TEXT / contentRect.width}px`);
      else if (!root.contains(target)) sizes.unobserve(target);
    }
    for (const { target } of changes) all(target, WORDED).forEach(fitLabel);
  });
  signal.addEventListener("abort", () => sizes.disconnect());
  return {
    keepWords: (/** @type {Element} */ element) => element.matches(".fcw-art") && sizes.observe(element),
    fitWords() {
      for (const label of all(root, WORDED).filter((each) => !fitted.has(each))) {
        fitted.add(label);
        requestAnimationFrame(() => fitLabel(label));
      }
    },
  };
}

/** @param {HTMLElement} element */
function isAboveTheView(element) {
  const top = element.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect().top ?? 0;
  return element.getBoundingClientRect().top < top;
}

/**
 * Returns a function that runs a change of page. If that answers a press, what it has to say is scrolled into view.
 * @param {HTMLElement} root
 */
export function revealer(root) {
  const sayings = () => all(root, "[data-reveal]").map((element) => ({ element, words: element.textContent }));
  return (/** @type {() => void} */ change) => {
    const isInUse = root.closest(".fcw")?.contains(document.activeElement);
    const before = isInUse ? sayings() : [];
    change();
    const fresh = (isInUse ? sayings() : []).filter(
      ({ element, words }) => words && !before.some((old) => old.element === element && old.words === words),
    );
    // The first is scrolled to last, so that it is the one in view if they do not all fit.
    for (const { element } of fresh.reverse()) {
      if (element.dataset.reveal === "above" && !isAboveTheView(element)) continue;
      element.scrollIntoView({ block: "nearest", behavior: fresh.length === 1 && mayMove() ? "smooth" : "auto" });
    }
  };
}
