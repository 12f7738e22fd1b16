// Who is working is kept in the browser, so that all of its lessons follow one pupil, whichever kernel runs them.
// session/record/sign_in.py has the other half.

/** @import { Model } from "./layer.js" */
/** @typedef {{ token: string, pupils?: string[], nameless?: boolean, recent?: string[][], worked?: string[][] }} SignIn */

export const REST = 30 * 60_000; // After so long without a press, someone else may have sat down.

export function randomId() {
  return Math.random().toString(36).slice(2);
}

/**
 * Whether this is the browser that a kernel means, as another profile may be showing the same kernel.
 * @param {string} scope
 * @param {string} device
 */
export function isThisDevice(scope, device) {
  try {
    return JSON.parse(localStorage.getItem(`fraction-capture:${scope}`) ?? "").token.startsWith(`${device}-`);
  } catch {
    return false;
  }
}

/**
 * Null where the browser keeps nothing. Each kernel then goes by what it was told itself.
 * @param {Record<string, string>} facts
 * @returns {SignIn | null}
 */
function storedSignIn({ scope, who, replaces }) {
  const key = `fraction-capture:${scope}`;
  const store = (/** @type {SignIn} */ signIn) => {
    localStorage.setItem(key, JSON.stringify(signIn));
    return signIn;
  };
  try {
    const text = localStorage.getItem(key) ?? "";
    if (!/^\{"token":"[\w-]{1,60}".*\}$/.test(text)) return store({ token: `${randomId()}-0` });
    /** @type {SignIn} */
    const stored = JSON.parse(text);
    // Only the browser that a change was made from takes it up, as another profile may be showing the same kernel.
    if (stored.token === replaces) return store(JSON.parse(who));
    // A kernel may add who has work. It takes that away only with a new token, or another could put it back.
    /** @type {SignIn} */
    const { token, worked = [] } = JSON.parse(who);
    const had = Array.isArray(stored.worked) ? stored.worked : [];
    const added = token === stored.token ? worked.filter((one) => !had.some((each) => `${each}` === `${one}`)) : [];
    if (added.length) store(Object.assign(stored, { worked: [...had, ...added] }));
    const rested = Date.now() - Number(localStorage.getItem(`${key}:pressed`)) > REST;
    if (!(rested && (stored.pupils?.length || stored.nameless))) return stored;
    return store({ token: `${stored.token.split("-")[0]}-${randomId()}`, recent: stored.recent, worked: had });
  } catch {
    return null;
  }
}

/**
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {() => Record<string, string>} facts
 */
export function pupilKeeper(layer, model, facts) {
  let [told, working] = ["", ""];

  /** A page that shows someone else's work is covered until its kernel has caught up. */
  function check(insist = false) {
    if (!facts().scope) return;
    // The lesson's starter hears this, and puts back the code that the last pupil changed.
    const now = JSON.stringify(JSON.parse(facts().who).pupils ?? []);
    if (working && working !== now) layer.dispatchEvent(new Event("fcw-new-pupil", { bubbles: true }));
    working = now;
    const signIn = storedSignIn(facts());
    const isStale = signIn !== null && signIn.token !== JSON.parse(facts().who).token;
    layer.closest(".fcw")?.toggleAttribute("data-stale", isStale);
    // Two profiles on one kernel would take it from each other for ever, so only a press says the same thing twice.
    if (isStale && (insist || signIn.token !== told)) model.send({ who: JSON.stringify(signIn) });
    told = signIn?.token ?? "";
  }

  /** Comes before each gesture, so the kernel changes pupil first, and then drops what was meant for the last. */
  function beforePress() {
    check(true);
    try {
      if (facts().scope) localStorage.setItem(`fraction-capture:${facts().scope}:pressed`, String(Date.now()));
    } catch {}
  }

  return { check, beforePress };
}

/**
 * On a hub, a lesson's header brings in the class's bar, with the class's own script. Call it after each change of page.
 * @param {HTMLElement} layer
 * @param {() => Record<string, string>} facts
 * @param {AbortSignal} signal
 */
export function classJoiner(layer, facts, signal) {
  let hasBegun = false;
  const join = (/** @type {number} */ attempt) => {
    const address = new URL(facts().panel, location.origin);
    // A browser never fetches the same module twice, even after a failure.
    import(new URL(`assets/live/lesson.js?${attempt}`, address).href).then(
      ({ joinNotebook }) => joinNotebook(layer, address, signal),
      () => signal.aborted || setTimeout(join, 5000, attempt + 1),
    );
  };
  return () => {
    if (facts().panel && !hasBegun) join(0);
    hasBegun ||= Boolean(facts().panel);
  };
}
