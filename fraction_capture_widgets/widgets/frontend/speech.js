// Reads the page aloud, but only with a voice that is on the device: any other would send the words away.

import { all, around } from "./dom.js";

/**
 * @typedef {object} PhraseBook From language/speech.py. In its patterns, $1 and $2 stand for the parts.
 * @property {string} language
 * @property {Record<string, [string, string] | undefined>} pieces For each denominator, one piece and several.
 * @property {Record<string, string>} signs
 * @property {string} named
 * @property {string} over
 * @property {string} mixed
 * @property {string} root
 * @property {string} squared
 */

/** @param {string} language */
function localVoice(language) {
  const tag = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-"); // Android writes en_GB.
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService === true && tag(voice).split("-")[0] === language.split("-")[0])
    .sort((a, b) => Number(b.default) - Number(a.default));
  return voices.find((voice) => tag(voice) === language) ?? voices[0];
}

/**
 * The words in a part, with a new line after each block.
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches(".fcw-picture")) return "";
  if (node.matches("[role=img]")) return ` ${node.getAttribute("aria-label")} `;
  const words = [...node.childNodes].map(wordsIn).join("");
  return node.matches("p, li, div") ? `\n${words}\n` : words;
}

/**
 * @param {string} text
 * @param {PhraseBook} book
 */
function asSpoken(text, book) {
  /** @type {(pattern: string, ...parts: string[]) => string} */
  const fill = (pattern, ...parts) => pattern.replace(/\$(\d)/g, (_all, place) => parts[place - 1]);
  return text
    .replace(/(?:\b(\d+) )?(\d+)\/(\d+)/g, (_all, wholes, top, bottom) => {
      const name = book.pieces[bottom]?.[top === "1" ? 0 : 1];
      const part = name ? fill(book.named, top, name) : fill(book.over, top, bottom);
      return wholes ? fill(book.mixed, wholes, part) : part;
    })
    .replace(/√(\d+)/g, ` ${book.root}`)
    .replace(/(\w+)²/g, book.squared)
    .replace(/[^\w\s]/g, (sign) => (sign in book.signs ? ` ${book.signs[sign]} ` : sign))
    .split("\n")
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/ (?=[.,?!])/g, "")
        .trim(),
    )
    .filter(Boolean)
    .map((line) => (/[.?!:…]”?$/.test(line) ? line : `${line}.`))
    .join(" ");
}

/** @param {HTMLElement} button */
function scriptOf(button) {
  const parts = all(button.closest(".fcw") ?? button, `[data-spoken="${button.dataset.speaks}"]`);
  return parts
    .filter((part) => !part.closest("[hidden], [inert]"))
    .map(wordsIn)
    .join("\n");
}

/**
 * @param {HTMLElement} root
 * @param {() => PhraseBook} book
 * @param {AbortSignal} signal
 */
export function reader(root, book, signal) {
  /** @type {{ button: HTMLElement, script: string, utterance: SpeechSynthesisUtterance } | null} */
  let reading = null;

  function forget() {
    reading?.button.setAttribute("aria-pressed", "false");
    reading = null;
  }

  function stop() {
    if (reading) speechSynthesis.cancel();
    forget();
  }

  /** @param {Event} event */
  function press(event) {
    const button = around(event, "[data-speaks]");
    if (!button || /** @type {MouseEvent} */ (event).detail > 1) return; // A double click would start and stop it.
    if (button === reading?.button) return stop();
    const voice = localVoice(book().language);
    if (!voice) return;
    forget();
    speechSynthesis.cancel(); // Another widget may be reading.
    const script = scriptOf(button);
    const utterance = new SpeechSynthesisUtterance(asSpoken(script, book()));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    for (const type of ["end", "error"]) {
      utterance.addEventListener(type, () => reading?.utterance === utterance && forget());
    }
    reading = { button, script, utterance };
    button.setAttribute("aria-pressed", "true");
    speechSynthesis.speak(utterance);
  }

  // A browser lists its voices some time after it is first asked.
  const lookForVoice = () => root.toggleAttribute("data-voice", Boolean(localVoice(book().language)));
  window.speechSynthesis?.addEventListener?.("voiceschanged", lookForVoice, { signal });
  lookForVoice();
  root.addEventListener("click", press);
  signal.addEventListener("abort", stop);
  return {
    press,
    isReading: () => Boolean(reading && speechSynthesis.speaking),
    /** Stops if the words have gone from the page. */
    check() {
      if (reading && (!reading.button.isConnected || scriptOf(reading.button) !== reading.script)) stop();
    },
  };
}
