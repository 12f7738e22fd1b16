// What has been typed in an answer box and not yet taken comes back after a reload. A live class has live/place.js.

import { all } from "../dom.js";

const DRAFTED = "[data-draft] input[type=text], [data-draft] textarea";

/**
 * Returns a function to call after each change of page.
 * @param {HTMLElement} layer
 * @param {() => Record<string, string>} facts
 */
export function draftKeeper(layer, facts) {
  const seen = new WeakSet();
  /** @type {Map<HTMLInputElement, { key: string, reader: string }>} */
  const sent = new Map();
  /** @type {(root: Element, use: (field: HTMLInputElement, key: string) => void) => void} */
  const eachField = (root, use) => {
    try {
      for (const field of /** @type {HTMLInputElement[]} */ (facts().scope ? all(layer, DRAFTED) : [])) {
        const question = field.closest("[data-draft]")?.getAttribute("data-draft");
        if (root.contains(field)) use(field, `fraction-capture:${facts().scope}:${question}:${field.name}`);
      }
    } catch {} // A browser may keep nothing.
  };
  layer.addEventListener("input", ({ target }) =>
    eachField(/** @type {Element} */ (target), (field, key) => sessionStorage.setItem(key, field.value)),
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
      if (!seen.has(field) && !field.disabled) field.value = sessionStorage.getItem(key) ?? field.value;
      seen.add(field);
    });
  };
}
