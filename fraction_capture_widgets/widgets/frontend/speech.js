// Reads the page aloud, but only with a voice that is on the device: any other would send the words away.

import { all, around } from "./dom.js";

/** @typedef {[string, string]} Forms For one, and for several. */
/**
 * @typedef {object} PhraseBook From language/speech.py. In its patterns, $1 and $2 stand for the parts.
 * @property {string} language
 * @property {string[]} regions Their voices are tried first.
 * @property {Record<string, Forms | undefined>} pieces For each denominator.
 * @property {[string[], Record<string, string | undefined>][]} beforeNouns Nouns, and how numbers are said before them.
 * @property {string} point
 * @property {Record<string, string>} signs
 * @property {string} named
 * @property {string} over
 * @property {Forms} mixed
 * @property {Forms} degrees
 * @property {string} root
 * @property {string} squared
 */

/** @param {PhraseBook} book */
function localVoice({ language, regions }) {
  const tag = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-"); // Android writes en_GB.
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService === true && tag(voice).split("-")[0] === language.split("-")[0])
    .sort((a, b) => Number(b.default) - Number(a.default));
  return voices.find((voice) => regions.includes(tag(voice).split("-")[1])) ?? voices[0];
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
 * @param {string} number
 * @param {string} noun
 * @param {PhraseBook} book
 */
function beforeNoun(number, noun, book) {
  const isPiece = Object.values(book.pieces).flat().includes(noun);
  return book.beforeNouns.find(([nouns]) => isPiece || nouns.includes(noun))?.[1][number] ?? number;
}

/**
 * Where a voice could take the point for a mark of thousands. Only one or two digits after it are said as a number.
 * @param {string} decimal
 * @param {PhraseBook} book
 */
function withPointSaid(decimal, { point }) {
  const [wholes, digits] = decimal.split(".");
  return point === "." ? decimal : `${wholes} ${point} ${/^[1-9]\d$/.test(digits) ? digits : [...digits].join(" ")}`;
}

/**
 * @param {string} text
 * @param {PhraseBook} book
 */
function asSpoken(text, book) {
  /** @type {(pattern: string, ...parts: string[]) => string} */
  const fill = (pattern, ...parts) => pattern.replace(/\$(\d)/g, (_all, place) => parts[place - 1]);
  const form = (/** @type {string} */ number) => (number === "1" ? 0 : 1);
  return text
    .replace(/(?:\b(\d+) )?(\d+)\/(\d+)/g, (_all, wholes, top, bottom) => {
      const name = book.pieces[bottom]?.[form(top)];
      const part = name ? fill(book.named, top, name) : fill(book.over, top, bottom);
      return wholes ? fill(book.mixed[form(wholes)], wholes, part) : part;
    })
    .replace(/(\d+(?:\.\d+)?)°/g, (_all, size) => `${fill(book.degrees[form(size)], size)} `)
    .replace(/\d+(?:\.\d+)?(?= ([\p{L}\d]+))/gu, (number, noun) => beforeNoun(number, noun, book))
    .replace(/√(\d+(?:\.\d+)?)/g, ` ${book.root}`)
    .replace(/(\w+)²/g, book.squared)
    .replace(/\d+\.\d+/g, (decimal) => withPointSaid(decimal, book))
    .replace(/[^\w\s]/g, (sign) => (sign in book.signs ? ` ${book.signs[sign]} ` : sign))
    .split("\n")
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/ (?=[.,?!])/g, "")
        .replace(/([¿¡]) /g, "$1")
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
 * @param {() => string} pagesBook As JSON. A button in another language has its own.
 * @param {AbortSignal} signal
 */
export function reader(root, pagesBook, signal) {
  /** @type {{ button: HTMLElement, script: string, utterance: SpeechSynthesisUtterance } | null} */
  let reading = null;
  let lastBook = pagesBook();
  /** @type {(button?: HTMLElement) => PhraseBook} */
  const book = (button) => JSON.parse(button?.dataset.book ?? pagesBook());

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
    const voice = localVoice(book(button));
    if (!voice) return;
    forget();
    speechSynthesis.cancel(); // Another widget may be reading.
    const script = scriptOf(button);
    const utterance = new SpeechSynthesisUtterance(asSpoken(script, book(button)));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    for (const type of ["end", "error"]) {
      utterance.addEventListener(type, () => reading?.utterance === utterance && forget());
    }
    reading = { button, script, utterance };
    button.setAttribute("aria-pressed", "true");
    speechSynthesis.speak(utterance);
  }

  function lookForOtherVoices() {
    for (const button of all(root, "[data-book]")) {
      button.toggleAttribute("data-own-voice", Boolean(localVoice(book(button))));
    }
  }

  function lookForVoice() {
    root.toggleAttribute("data-voice", Boolean(localVoice(book())));
    lookForOtherVoices();
  }

  // A browser lists its voices some time after it is first asked.
  window.speechSynthesis?.addEventListener?.("voiceschanged", lookForVoice, { signal });
  lookForVoice();
  root.addEventListener("click", press);
  signal.addEventListener("abort", stop);
  return {
    press,
    isReading: () => Boolean(reading && speechSynthesis.speaking),
    /** Stops if the words have gone from the page, or its language has changed. */
    check() {
      if (lastBook === pagesBook()) lookForOtherVoices();
      else {
        lastBook = pagesBook();
        stop();
        lookForVoice();
      }
      if (reading && (!reading.button.isConnected || scriptOf(reading.button) !== reading.script)) stop();
    },
  };
}
