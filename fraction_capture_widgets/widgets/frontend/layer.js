// The input layer. It shows the page that Python sends and reports what was chosen. It knows no rule.

import { classJoiner, pupilKeeper, randomId } from "./device.js";
import { drawChildren } from "./dom.js";
import { receiveFiles, sendFiles } from "./files.js";
import { frameKeeper } from "./frame.js";
import { answerForCopy, offerRescue } from "./keeping/copy.js";
import { draftKeeper, draftSender } from "./keeping/drafts.js";
import { askBeforeLeaving, storageReporter } from "./keeping/storage.js";
import { focusKeeper, listenToKeys } from "./keys.js";
import { languageKeeper, textTranslator } from "./language.js";
import { listenToPointer } from "./pointer.js";
import { watchPulse } from "./pulse.js";
import { revealer, wordKeeper } from "./room.js";
import { reader } from "./speech.js";
import { patched } from "./tree.js";
import { glossaryLender } from "./words.js";

/** @import { Branch, Patch } from "./tree.js" */
/** @import { Download } from "./files.js" */
/** @import { CopyRequest } from "./keeping/copy.js" */
/** @typedef {{ version: number, tree?: Branch, patch?: Patch, alive?: boolean, ask?: string }} News */
/** @typedef {News & Download & CopyRequest} FromKernel */
/**
 * @typedef {object} Model
 * @property {any} [widget_manager]
 * @property {(name: string) => string} get
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (message: FromKernel) => void) => void} on
 * @property {(event: string, listener: (message: FromKernel) => void) => void} off
 */
/**
 * @typedef {object} Page One copy, for all views of a widget in this window.
 * @property {number} version
 * @property {Branch} tree
 * @property {Set<() => void>} views
 * @property {Set<string | undefined>} viewIds
 */

/**
 * If a busy device takes over 2 s to load this module, anywidget drops every message from then on, and the widget looks
 * alive but does nothing. This passes those messages to ipywidgets' own handler. There is no public way to do it.
 * @param {Model} model
 */
async function hearEvenIfLate(model) {
  const inner = await model.widget_manager.get_model(model.get("own_id"));
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(inner))._handle_comm_msg;
  if (!plain) return;
  inner.comm.on_msg((/** @type {object} */ message) =>
    inner._handle_comm_msg(message).catch((/** @type {Error} */ error) => {
      if (!String(error).includes("Failed to initialize model")) throw error;
      return plain.call(inner, message);
    }),
  );
}

/**
 * @param {Model} model
 * @param {Page} page
 */
function followKernel(model, page) {
  hearEvenIfLate(model).catch(() => {}); // A host with a widget manager of its own is left as it is.
  const take = (/** @type {FromKernel} */ { version, tree, patch }) => {
    if (!(version > page.version)) return;
    if (tree) page.tree = tree;
    else if (patch && version === page.version + 1) page.tree = patched(page.tree, patch);
    else return model.send({ page: "missed" });
    page.version = version;
    for (const show of page.views) show();
  };
  const takeState = () => take(JSON.parse(model.get("page")));
  model.on("change:page", takeState);
  model.on("msg:custom", take);
  receiveFiles(model, page.viewIds);
  answerForCopy(model);
  takeState();
}

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Page} page
 */
function render(model, el, page) {
  const view = randomId();
  const facts = () => page.tree[1];
  const pupil = pupilKeeper(el, model, facts);
  const whileShown = new AbortController();
  const voice = reader(el, () => facts().speech, whileShown.signal);
  const storage = storageReporter(el, model, facts);
  let sent = 0;

  /** @type {(element: HTMLElement, content: object) => void} */
  const post = (element, content) => {
    pupil.beforePress();
    if (!sent) storage.askToKeep();
    sent += 1;
    model.send({ view, n: sent, epoch: facts().epoch, id: element.dataset.id, ...content });
  };
  // Never a null, which Pyodide does not turn into None.
  /** @type {(element: HTMLElement, value?: object) => void} */
  const send = (element, value) => post(element, value === undefined ? {} : { value });
  const sendForm = (/** @type {HTMLFormElement} */ form) =>
    send(form, Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string")));
  const startTimer = (/** @type {Element} */ element) => {
    if (!(element instanceof HTMLElement && element.dataset.wait)) return;
    const ring = () => el.contains(element) && (voice.isReading() ? setTimeout(ring, 300) : send(element));
    setTimeout(ring, Number(element.dataset.wait));
  };

  el.classList.add("fcw-layer");
  const endFeedback = listenToPointer(el, send);
  const keepFocus = focusKeeper(el);
  const dressFrame = frameKeeper(el, model, facts, whileShown.signal);
  listenToKeys(el, send);
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    sendForm(/** @type {HTMLFormElement} */ (event.target));
  });
  el.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type === "file") sendFiles(field, (upload) => post(field, { upload }));
    else if (field.form?.matches("[data-live]")) sendForm(field.form);
  });
  // A slider is sent as it moves, but never faster than the kernel answers.
  /** @type {{ isWaiting?: boolean, moved?: HTMLFormElement | null }} */
  const sliding = {};
  const slide = () => {
    sliding.isWaiting = Boolean(sliding.moved);
    if (sliding.moved) sendForm(sliding.moved);
    sliding.moved = null;
  };
  el.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type !== "range") return;
    sliding.moved = field.form;
    if (!sliding.isWaiting) slide();
  });

  const reveal = revealer(el);
  const { keepWords, fitWords } = wordKeeper(el, whileShown.signal);
  const adopt = (/** @type {Element} */ element) => {
    startTimer(element);
    keepWords(element);
  };
  const keepReading = languageKeeper(el, model, facts, whileShown.signal);
  const translateText = textTranslator(el, model, facts, whileShown.signal);
  const joinClass = classJoiner(el, facts, whileShown.signal);
  const putBackDrafts = draftKeeper(el, facts, draftSender(el, send, whileShown.signal));
  offerRescue(el, facts);
  askBeforeLeaving(facts, whileShown.signal);
  /** @type {(() => void) | undefined} */
  let lendGlossary;
  const show = () => {
    dressFrame();
    reveal(() => keepFocus(() => drawChildren(el, page.tree[2], adopt)));
    fitWords();
    endFeedback();
    slide();
    voice.check();
    pupil.check();
    keepReading();
    translateText();
    lendGlossary ??= glossaryLender(el, send, voice, whileShown.signal);
    lendGlossary();
    joinClass();
    putBackDrafts();
    storage.report();
  };
  if (facts().pulse) watchPulse(el, model, facts().pulse, pupil.check, whileShown.signal);
  const takeOver = (/** @type {Event} */ event) => event.target === el.closest(".fcw") && pupil.check(true);
  document.addEventListener("pointerdown", takeOver, { capture: true, passive: true, signal: whileShown.signal });
  page.viewIds.add(view);
  page.views.add(show);
  show();

  return () => {
    page.views.delete(show);
    whileShown.abort();
    el.replaceChildren();
  };
}

export default () => {
  /** @type {Page} */
  const page = { version: -1, tree: ["page", {}, []], views: new Set(), viewIds: new Set() };
  return {
    facts: () => page.tree[1],
    initialize: (/** @type {{ model: Model }} */ { model }) => followKernel(model, page),
    render: (/** @type {{ model: Model, el: HTMLElement }} */ { model, el }) => render(model, el, page),
  };
};
