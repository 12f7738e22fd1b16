// Hard words in a notebook's Markdown. A lesson's header lends its glossary to the text around it. Where a host keeps
// that text out of reach, it stays plain.

import { randomId } from "./device.js";
import { all, around } from "./dom.js";
import { keepFromNotebook } from "./keys.js";

/** @import { reader } from "./speech.js" */

const LEFT_PLAIN = "h1, h2, h3, h4, h5, h6, a, code, pre, math, mjx-container, .fcw";
const BLOCKS = "p, li, td, th, div";
const MARKING_PAUSE = 250;

/**
 * A cell's text as one string, as a phrase may be partly in bold, and where each node starts in it.
 * @param {HTMLElement} cell
 */
function textOf(cell) {
  const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  /** @type {{ node: Text, start: number }[]} */
  const nodes = [];
  let text = "";
  let lastBlock = null;
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    // Mathematics that is still to be typeset must stay in one piece.
    const isPlain = node.parentElement?.closest(LEFT_PLAIN) || /[$\\]/.test(node.data);
    const block = node.parentElement?.closest(BLOCKS);
    if (isPlain || block !== lastBlock) text += "|";
    lastBlock = block;
    if (isPlain) continue;
    nodes.push({ node, start: text.length });
    text += node.data.replace(/\s/g, " ");
  }
  return { text, nodes };
}

/**
 * Makes a button of each word's first use in one cell, unless it has one.
 * @param {HTMLElement} cell
 * @param {[Record<string, string>, Record<string, string[] | undefined>]} glossary Each spelling's entry, the longest
 * first, and the clues that a spelling has another meaning here.
 * @param {string} name For a screen reader, with % for the word.
 */
function markWords(cell, [keys, clues], name) {
  const spellings = Object.keys(keys).map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(^|\\P{L})(${spellings.join("|")})(?!\\p{L})`, "giu");
  const marked = new Set(all(cell, "[data-word]").map((word) => word.dataset.word));
  const { text, nodes } = textOf(cell);
  const isInText = (/** @type {string} */ clue) => text.toLowerCase().includes(clue);
  /** @type {[Range, string][]} */
  const found = [];
  for (const { 1: before, 2: word, index } of text.matchAll(pattern)) {
    const key = keys[word.toLowerCase()];
    if (!key || marked.has(key) || clues[word.toLowerCase()]?.some(isInText)) continue;
    const [from, to] = [index + before.length, index + before.length + word.length];
    // Of a phrase in several nodes, the part that is stressed.
    const parts = nodes.filter(({ node, start }) => start < to && start + node.length > from);
    const { node, start } = parts.find((part) => part.node.parentElement?.closest("strong, em")) ?? parts[0];
    if (node.parentElement?.closest("[data-word]")) continue;
    marked.add(key);
    const range = new Range();
    range.setStart(node, Math.max(from - start, 0));
    range.setEnd(node, Math.min(to - start, node.length));
    found.push([range, key]);
  }
  for (const [range, key] of found.reverse()) {
    // Not a <button>, which a line could break beside.
    const button = Object.assign(document.createElement("span"), { className: "fcw-word", tabIndex: 0 });
    Object.assign(button.dataset, { word: key, lmSuppressShortcuts: "true" });
    button.setAttribute("role", "button");
    button.setAttribute("aria-label", name.replace("%", String(range)));
    button.setAttribute("aria-expanded", "false");
    button.addEventListener("keydown", keepFromNotebook);
    range.surroundContents(button);
  }
}

/**
 * Returns a function to call after each change of page.
 * @param {HTMLElement} root
 * @param {(element: HTMLElement, value: object) => void} send
 * @param {ReturnType<typeof reader>} voice
 * @param {AbortSignal} signal
 */
export function glossaryLender(root, send, voice, signal) {
  const source = () => all(root, "[data-words]")[0];
  const asker = () => all(root, "[data-id=text-word]")[0];
  if (!source()) return () => {};
  /** @type {{ word: HTMLElement, ask: string, box?: HTMLElement, copied?: string } | null} */
  let open = null;
  /** @type {HTMLElement | null} */
  let notebook = null;
  let [words, waiting] = ["", 0];

  function close() {
    if (open?.box?.contains(document.activeElement)) open.word.focus({ preventScroll: true });
    open?.box?.remove();
    open?.word.setAttribute("aria-expanded", "false");
    open = null;
    voice.check();
  }

  function unmark() {
    close();
    for (const word of notebook ? all(notebook, "[data-word]") : []) {
      const parent = word.parentElement;
      word.replaceWith(...word.childNodes);
      parent?.normalize();
    }
  }

  function mark() {
    waiting = 0;
    if (signal.aborted) return;
    // A layer is rendered before it is put in its notebook.
    if (!root.isConnected && !notebook) return markSoon();
    if (!notebook) meet(root.closest(".jp-Notebook"));
    if (!notebook) return;
    const { words: now = "", wordName = "%" } = source().dataset;
    if (words && words !== now) unmark();
    words = now;
    for (const cell of all(notebook, ".jp-MarkdownOutput")) markWords(cell, JSON.parse(words), wordName);
  }

  function markSoon() {
    if (!waiting) waiting = setTimeout(mark, MARKING_PAUSE);
  }

  /** @param {HTMLElement | null} found */
  function meet(found) {
    notebook = found;
    if (!notebook) return;
    // Jupyter renders a cell late, and again after an edit.
    const changes = new MutationObserver((records) => {
      if (records.some(({ target }) => !(/** @type {Element} */ (target).closest(".fcw")))) markSoon();
    });
    changes.observe(notebook, { childList: true, subtree: true });
    signal.addEventListener("abort", () => changes.disconnect());
    for (const type of ["click", "keydown", "dblclick"]) {
      notebook.addEventListener(type, press, { capture: true, signal });
    }
  }

  /** @param {Event} event */
  function press(event) {
    const word = around(event, "[data-word]");
    if (!word || (event instanceof KeyboardEvent && !["Enter", " "].includes(event.key))) return;
    // Jupyter would open the cell for editing, and a second header would answer too.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "dblclick" || (event instanceof MouseEvent && event.detail > 1)) return;
    const wasOpen = open?.word === word;
    close();
    if (wasOpen) return;
    open = { word, ask: randomId() };
    send(asker(), { word: word.dataset.word, ask: open.ask });
  }

  /** @param {HTMLElement} box */
  function copyInto(box) {
    box.toggleAttribute("data-voice", root.hasAttribute("data-voice"));
    if (!open || open.copied === source().innerHTML) return;
    open.copied = source().innerHTML;
    const focused = all(box, ":focus")[0];
    box.replaceChildren(...source().cloneNode(true).childNodes);
    voice.check();
    const again = all(box, "[data-id]").find((part) => part.dataset.id === focused?.dataset.id);
    if (focused) (again ?? box).focus({ preventScroll: true });
  }

  /** @param {HTMLElement} word */
  function showBelow(word) {
    const box = Object.assign(document.createElement("div"), { className: "fcw fcw-lent", tabIndex: -1 });
    copyInto(box);
    const frame = /** @type {HTMLElement} */ (root.closest(".fcw"));
    Object.assign(box.dataset, { theme: frame.dataset.theme, lmSuppressShortcuts: "true" });
    box.addEventListener("click", voice.press);
    box.addEventListener("click", (event) => {
      const beside = around(event, "[data-beside]")?.dataset.beside;
      if (beside && event.detail < 2) send(asker(), { beside });
    });
    box.addEventListener("click", (event) => around(event, "[data-id='word:close']") && close());
    box.addEventListener("keydown", (event) => event.key === "Escape" && close());
    box.addEventListener("keydown", keepFromNotebook);
    word.closest(".jp-MarkdownOutput > *")?.after(box);
    word.setAttribute("aria-expanded", "true");
    all(box, "[data-focus]")[0].focus({ preventScroll: true });
    box.scrollIntoView({ block: "nearest" });
    return box;
  }

  signal.addEventListener("abort", unmark);
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => open?.box && copyInto(open.box), { signal });
  return () => {
    if (words !== source().dataset.words) markSoon();
    if (!open || open.ask !== source().dataset.answers) return;
    if (open.box) copyInto(open.box);
    else open.box = showBelow(open.word);
  };
}
