// What has been typed in an answer box and not yet taken comes back after a reload, or when its set is opened again.
// A live class's lesson has live/place.js.

import { all } from "../dom.js";

const DRAFTED = "[data-draft] input[type=text], [data-draft] textarea";
const LONG_PAUSE = 30_000;

/**
 * Written words go to the kernel as they are left, as a pupil may never press the button. Returns a function that sends
 * a box's words now.
 * @param {HTMLElement} layer
 * @param {(element: HTMLElement, value: object) => void} send
 * @param {AbortSignal} signal
 */
export function draftSender(layer, send, signal) {
  /** @type {HTMLInputElement | undefined} */
  let unsent;
  let timer = 0;
  const sendWords = (/** @type {HTMLInputElement} */ field) => {
    // A box that has gone may have been the last pupil's.
    if (!layer.contains(field) || !field.form?.matches("[data-keeps-draft]")) return;
    send(field.form, { [field.name]: field.value, draft: "yes" });
  };
  const leave = () => {
    if (unsent) sendWords(unsent);
    unsent = undefined;
  };
  layer.addEventListener("input", ({ target }) => {
    unsent = /** @type {HTMLInputElement} */ (target);
    clearTimeout(timer);
    timer = setTimeout(leave, LONG_PAUSE);
  });
  // A box also loses the focus as it is taken away, and is still in the page then.
  layer.addEventListener("focusout", () => queueMicrotask(leave));
  document.addEventListener("visibilitychange", leave, { signal });
  return sendWords;
}

/**
 * Returns a function to call after each change of page.
 * @param {HTMLElement} layer
 * @param {() => Record<string, string>} facts
 * @param {(field: HTMLInputElement) => void} onPutBack
 */
export function draftKeeper(layer, facts, onPutBack) {
  const seen = new WeakSet();
  /** @type {Map<HTMLInputElement, { key: string, reader: string }>} */
  const sent = new Map();
  /** @type {(root: Element, use: (field: HTMLInputElement, key: string) => void) => void} */
  const eachField = (root, use) => {
    const scope = facts().scope ?? facts().drafts;
    try {
      for (const field of /** @type {HTMLInputElement[]} */ (scope ? all(layer, DRAFTED) : [])) {
        const question = field.closest("[data-draft]")?.getAttribute("data-draft");
        if (root.contains(field)) use(field, `fraction-capture:${scope}:${question}:${field.name}`);
      }
    } catch {} // A browser may keep nothing.
  };
  layer.addEventListener("input", ({ target }) =>
    eachField(/** @type {Element} */ (target), (field, key) => {
      sent.delete(field); // What was sent was refused, or is no longer what the box holds.
      sessionStorage.setItem(key, field.value);
    }),
  );
  layer.addEventListener("submit", ({ target }) =>
    eachField(/** @type {Element} */ (target), (field, key) => sent.set(field, { key, reader: facts().reader })),
  );
  return () => {
    // The kernel has an answer once it closes the box, unless it did so because the pupil has changed.
    for (const [field, { key, reader }] of sent) {
      if (layer.contains(field) && !field.disabled) continue;
      sent.delete(field);
      try {
        if (reader === facts().reader) sessionStorage.removeItem(key);
      } catch {}
    }
    eachField(layer, (field, key) => {
      const draft = seen.has(field) || field.disabled ? null : sessionStorage.getItem(key);
      seen.add(field);
      if (draft === null || draft === field.value) return;
      field.value = draft;
      onPutBack(field);
    });
  };
}
