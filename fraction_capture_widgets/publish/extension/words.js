// What the starter says, in the reader's language.

/** @typedef {import("./starter.js").Lab} Lab */
/** @typedef {import("./starter.js").Settings} Settings */
/** @typedef {Record<string, string>} Words By their names in starter.py. */
/** @typedef {(what: string, buttons?: Record<string, () => unknown>) => void} Tell Takes the names of words. */

const LANGUAGE = "fraction-capture:language"; // As in the widgets' language.js.
const TIME_TO_READ = 10_000;

/**
 * The reader's own choice, or else the edition's.
 * @param {Settings} settings
 * @param {string | null} [chosen]
 */
export function languageOf(settings, chosen) {
  try {
    chosen ??= localStorage.getItem(LANGUAGE);
  } catch {} // A browser may keep nothing.
  return chosen && Object.hasOwn(settings.words, chosen) ? chosen : settings.language;
}

/**
 * Calls `write` now, and whenever the reader chooses a language, until the panel closes.
 * @param {Lab} panel
 * @param {Settings} settings
 * @param {(words: Words, lang: string) => void} write
 */
export function keepWorded(panel, settings, write) {
  const closing = new AbortController();
  const { signal } = closing;
  const follow = (/** @type {string | undefined} */ chosen) => {
    const language = languageOf(settings, chosen);
    write(settings.words[language], language.replace("_", "-"));
  };
  panel.disposed.connect(() => closing.abort());
  addEventListener(LANGUAGE, (event) => follow(/** @type {CustomEvent} */ (event).detail), { signal });
  addEventListener("storage", (event) => event.key === LANGUAGE && follow(undefined), { signal });
  follow(undefined);
}

/**
 * JupyterLab words its menus once, as it loads. Its language setting would outlast our launcher and be the same for
 * every reader, so that is left alone, and is obeyed if someone has set it.
 * @param {Lab} manager The prototype of JupyterLab's TranslationManager.
 * @param {Settings} settings
 */
export function chooseMenus(manager, settings) {
  const { fetch, load } = manager;
  manager.fetch = function (/** @type {string} */ locale) {
    return fetch.call(this, (locale === "default" && settings.packs[languageOf(settings)]) || locale);
  };
  // A pack may have a word such as "Run", which the lessons name, but not as the title of a menu.
  manager.load = function (/** @type {string} */ domain) {
    const bundle = load.call(this, domain);
    const _p = (/** @type {string} */ context, /** @type {string} */ text, /** @type {unknown[]} */ ...facts) => {
      const said = bundle._p(context, text, ...facts);
      return context === "menu" && said === text ? bundle.__(text) : said;
    };
    return Object.assign(Object.create(bundle), { _p });
  };
}

/**
 * A notice over the top of the lesson. It goes at a press of one of its buttons, or by itself if it has none.
 * @param {Lab} panel
 * @param {Settings} settings
 * @returns {Tell}
 */
export function noticeOn(panel, settings) {
  const notices = panel.node.appendChild(document.createElement("div"));
  notices.className = "fcw-notices";
  notices.setAttribute("role", "status");
  let words = settings.words[settings.language];
  const write = () => {
    for (const part of notices.querySelectorAll("[data-words]")) part.textContent = words[part.dataset.words];
  };
  keepWorded(panel, settings, (chosen, lang) => {
    [words, notices.lang] = [chosen, lang];
    write();
  });
  return (what, buttons = {}) => {
    notices.querySelector(`[data-words=${what}]`)?.parentElement.remove();
    const notice = notices.appendChild(document.createElement("div"));
    notice.appendChild(document.createElement("span")).dataset.words = what;
    for (const [label, act] of Object.entries(buttons)) {
      const button = notice.appendChild(document.createElement("button"));
      button.dataset.words = label;
      button.addEventListener("click", () => notice.remove());
      button.addEventListener("click", act);
    }
    if (!Object.keys(buttons).length) setTimeout(() => notice.remove(), TIME_TO_READ);
    write();
    if (Object.keys(buttons).length) {
      notice.tabIndex = -1; // Its buttons come after the whole lesson, so the next Tab must start here.
      notice.focus({ preventScroll: true });
    }
  };
}
