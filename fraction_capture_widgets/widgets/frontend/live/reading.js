// The class's server words some pages itself, so it needs a reader's language in a cookie. It keeps no copy.

import { around } from "../dom.js";
import { keepLanguage } from "../language.js";

const A_YEAR = 365 * 24 * 60 * 60;

/**
 * @param {string} cookie
 * @param {string} language
 */
export function tellServer(cookie, language) {
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store needs HTTPS, which a teacher's computer lacks.
  document.cookie = `${cookie}=${language}; path=/; max-age=${A_YEAR}; samesite=lax`;
}

/**
 * For a page that is the class's own, and not JupyterLab's.
 * @param {Record<string, string>} facts
 */
export function namePage({ heading, lang }) {
  if (document.title !== heading) document.title = heading;
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
}

/**
 * The form asks for its page again. The choice then goes to the next pupil who reaches a lesson here.
 * @param {HTMLFormElement} form
 */
export function workSwitch(form) {
  form.addEventListener("click", (event) => {
    const language = around(event, "[data-language]")?.dataset.language;
    if (!language) return;
    tellServer(form.dataset.cookie ?? "", language);
    if (form.dataset.role === "pupil") keepLanguage(language, "");
  });
}
