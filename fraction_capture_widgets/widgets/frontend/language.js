// The language belongs to the reader, so the browser keeps it: the device's latest choice, and each pupil's own.
// A lesson's Markdown follows it too, where the host lets that be reached.

import { randomId } from "./device.js";
import { all, around, drawChildren } from "./dom.js";

/** @import { Model } from "./layer.js" */
/** @import { Child } from "./tree.js" */

const LANGUAGE = "fraction-capture:language";
const UNCLAIMED = `${LANGUAGE}-unclaimed`; // Chosen before the pupil gave their name.
const SOON_AFTER = 3 * 60_000; // Any later, and whoever gives a name may not be the one who chose.
const JUPYTERS_OWN = ".jp-InternalAnchorLink, .anchor-link, .jp-collapseHeadingButton";
const TEXT_PAUSE = 100;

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
 * For this page only, and only where nobody has chosen.
 * @param {string} language
 */
export function suggestLanguage(language) {
  if (!inStorage((storage) => storage.getItem(LANGUAGE)))
    dispatchEvent(new CustomEvent(LANGUAGE, { detail: language }));
}

/**
 * @param {string} language
 * @param {string} [pupil] Empty while nobody has given a name, and missing on a page that has no pupil.
 */
export function keepLanguage(language, pupil) {
  const key = pupil ? `${LANGUAGE}:${pupil}` : UNCLAIMED;
  if (pupil !== undefined) inStorage((storage) => storage.setItem(key, language));
  if (pupil === "") inStorage((storage) => storage.setItem(`${UNCLAIMED}-at`, String(Date.now())));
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
    const [unclaimed, kept] = [storage.getItem(UNCLAIMED), storage.getItem(`${LANGUAGE}:${pupil}`)];
    const isFresh = Date.now() - Number(storage.getItem(`${UNCLAIMED}-at`)) < SOON_AFTER;
    const own = isFresh ? (unclaimed ?? kept) : (kept ?? unclaimed);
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

/** @param {HTMLElement} block */
function textOnShow(block) {
  const copy = /** @type {HTMLElement} */ (block.cloneNode(true));
  for (const mark of all(copy, JUPYTERS_OWN)) mark.remove();
  return (copy.textContent ?? "").replace(/\s/g, "");
}

/**
 * Links are used again, as Jupyter has given each its address and its way of opening.
 * @param {HTMLElement} block
 * @param {Child[]} parts
 */
function replaceText(block, parts) {
  const [marks, fresh] = [all(block, JUPYTERS_OWN), document.createElement("div")];
  const links = all(block, "a").filter((link) => !marks.includes(link));
  drawChildren(fresh, parts, () => {});
  all(fresh, "a").forEach((link, place) => {
    links[place]?.replaceChildren(...link.childNodes);
    link.replaceWith(links[place] ?? link);
  });
  block.replaceChildren(...fresh.childNodes, ...marks);
}

/**
 * One widget does this for its whole notebook. Only what is on show changes, and never the file.
 * Returns a function to call after each change of page.
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {() => Record<string, string>} facts
 * @param {AbortSignal} signal
 */
export function textTranslator(layer, model, facts, signal) {
  const me = randomId();
  /** @type {{ ask: string, lang: string, blocks: HTMLElement[] } | null} */
  let asked = null;
  let [lang, waiting] = ["", 0];
  const changes = new MutationObserver((records) => {
    if (records.some(({ target }) => !(/** @type {Element} */ (target).closest(".fcw")))) lookSoon();
  });

  function lookSoon() {
    if (!waiting) waiting = setTimeout(look, TEXT_PAUSE);
  }

  function look() {
    waiting = 0;
    if (signal.aborted || facts().alone) return;
    if (!layer.isConnected) return lookSoon(); // A layer is rendered before it is put in its notebook.
    const notebook = /** @type {HTMLElement | null} */ (layer.closest(".jp-Notebook"));
    if (!notebook || (notebook.dataset.fcwTranslator ?? me) !== me) return;
    if (!notebook.dataset.fcwTranslator) {
      notebook.dataset.fcwTranslator = me;
      changes.observe(notebook, { childList: true, subtree: true });
      signal.addEventListener("abort", () => delete notebook.dataset.fcwTranslator);
    }
    const blocks = all(notebook, ".jp-MarkdownOutput > :not(.fcw)").filter((block) => block.dataset.asked !== lang);
    if (!blocks.length) return;
    asked = { ask: randomId(), lang, blocks };
    model.send({ texts: blocks.map(textOnShow), ask: asked.ask });
  }

  /** @param {{ ask?: string, texts?: (Child[] | null)[] }} answer */
  function take({ ask, texts = [] }) {
    if (!asked || ask !== asked.ask || asked.lang !== lang) return;
    asked.blocks.forEach((block, place) => {
      block.dataset.asked = lang;
      if (!texts[place]) return;
      replaceText(block, texts[place]);
      block.lang = lang;
    });
  }

  model.on("msg:custom", take);
  signal.addEventListener("abort", () => {
    changes.disconnect();
    model.off("msg:custom", take);
  });
  return () => {
    if (lang === facts().lang || !(lang || facts().translated)) return;
    lang = facts().lang;
    lookSoon();
  };
}
