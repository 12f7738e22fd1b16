// The language belongs to the reader, so the browser keeps it: the device's latest choice, and each pupil's own.

import { around } from "./dom.js";

/** @import { Model } from "./layer.js" */

const LANGUAGE = "fraction-capture:language";
const UNCLAIMED = `${LANGUAGE}-unclaimed`; // Chosen before the pupil gave their name.

/**
 * A browser may keep nothing. The kernel then goes by the press alone.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * Widgets and a class's bar are separate modules, so they hear of it through the window.
 * @param {string} language
 */
function announceLanguage(language) {
  inStorage((storage) => storage.setItem(LANGUAGE, language));
  dispatchEvent(new CustomEvent(LANGUAGE, { detail: language }));
}

/**
 * @param {string} language
 * @param {string} [pupil] Empty while nobody has given a name, and missing on a page that has no pupil.
 */
export function keepLanguage(language, pupil) {
  const key = pupil ? `${LANGUAGE}:${pupil}` : UNCLAIMED;
  if (pupil !== undefined) inStorage((storage) => storage.setItem(key, language));
  announceLanguage(language);
}

/**
 * Returns a function to call after each change of page.
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {() => Record<string, string>} facts Its `reader` is the pupil. One that is `alone` keeps a choice to itself.
 * @param {AbortSignal} signal
 */
export function languageKeeper(layer, model, facts, signal) {
  /** @type {string | undefined} */
  let pupil;
  let hasBegun = false;
  const follow = (/** @type {string | null} */ language) => language && model.send({ language });
  const followDevice = () => follow(inStorage((storage) => storage.getItem(LANGUAGE)));

  addEventListener(LANGUAGE, (event) => follow(/** @type {CustomEvent} */ (event).detail), { signal });
  addEventListener("storage", (event) => event.key === LANGUAGE && followDevice(), { signal });
  layer.addEventListener("click", (event) => {
    const language = around(event, "[data-language]")?.dataset.language;
    if (language && !facts().alone) keepLanguage(language, facts().reader);
  });

  function greet(/** @type {Storage} */ storage) {
    const own = storage.getItem(UNCLAIMED) ?? storage.getItem(`${LANGUAGE}:${pupil}`);
    if (!own) return;
    storage.setItem(`${LANGUAGE}:${pupil}`, own);
    storage.removeItem(UNCLAIMED);
    if (own !== storage.getItem(LANGUAGE)) announceLanguage(own);
  }

  return () => {
    const isNew = pupil !== facts().reader;
    pupil = facts().reader;
    if (isNew && pupil) inStorage(greet);
    if (!hasBegun) followDevice();
    hasBegun = true;
  };
}
