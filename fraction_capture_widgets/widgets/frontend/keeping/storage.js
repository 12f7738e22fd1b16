// Finds out what can be known of how long this browser keeps a site's work. notebook_hosts.py puts that in words.

/** @import { Model } from "../layer.js" */

const FIRST_SEEN = "fraction-capture:first-seen";
const ASKED_TO_KEEP = "fraction-capture:asked-to-keep";
const A_NIGHT = 16 * 3600_000;
const REFUSED_IN_PRIVATE = ["SecurityError", "UnknownError"]; // By Firefox, and by Safari. Chrome gives no sign.

async function findStorage() {
  let age = 0;
  try {
    const first = Number(localStorage.getItem(FIRST_SEEN)) || Date.now();
    localStorage.setItem(FIRST_SEEN, String(first));
    age = Date.now() - first;
  } catch {
    return "none";
  }
  // Over plain HTTP, and in older browsers, some or all of these are missing.
  const { storage } = navigator;
  const refusal = await storage?.getDirectory?.().catch((error) => error);
  if (REFUSED_IN_PRIVATE.includes(refusal?.name)) return "private";
  if (await storage?.persisted?.().catch(() => false)) return "lasting";
  // Every browser on an iPad has Safari's engine, which clears a site after seven days without a visit.
  if (navigator.vendor?.startsWith("Apple")) return "week";
  // Storage that has lasted since an earlier day is seldom a private window's or a guest's.
  return age > A_NIGHT ? "lasting" : "unproven";
}

/**
 * Only the site's pages have a `storage` fact.
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {() => Record<string, string>} facts
 */
export function storageReporter(layer, model, facts) {
  let hasLooked = false;
  const tell = () => findStorage().then((storage) => storage === facts().storage || model.send({ storage }));

  /** Call it after each change of page. */
  function report() {
    if (hasLooked || facts().storage !== "" || !layer.querySelector(".fcw-saved")) return;
    hasLooked = true;
    tell();
  }

  /** Firefox puts the question to the pupil, so it waits for a press, and is asked once a day at most. */
  async function askToKeep() {
    if (facts().storage === undefined || !layer.querySelector(".fcw-saved")) return;
    try {
      if (Date.now() - Number(localStorage.getItem(ASKED_TO_KEEP)) < A_NIGHT) return;
      localStorage.setItem(ASKED_TO_KEEP, String(Date.now()));
      if (await navigator.storage.persist()) await tell();
    } catch {}
  }

  return { report, askToKeep };
}

/**
 * The browser asks in its own words. Safari on an iPad never asks.
 * @param {() => Record<string, string>} facts
 * @param {AbortSignal} signal
 */
export function askBeforeLeaving(facts, signal) {
  if (facts().pulse) addEventListener("beforeunload", (event) => facts().unkept && event.preventDefault(), { signal });
}
