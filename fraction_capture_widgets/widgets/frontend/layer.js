// The input layer. It shows the page that Python sends and reports what was chosen. It knows no rule.

import { drawChildren } from "./dom.js";
import { saveFile, sendFiles } from "./files.js";
import { frameKeeper } from "./frame.js";
import { focusKeeper, listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { patched } from "./tree.js";

/** @import { Branch, Patch } from "./tree.js" */
/** @typedef {{ version: number, tree?: Branch, patch?: Patch, download?: string, data?: string }} FromKernel */
/**
 * @typedef {object} Model
 * @property {(name: string) => string} get
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (message: FromKernel) => void) => void} on
 * @property {(event: string, listener: (message: FromKernel) => void) => void} off
 */
/** @typedef {{ version: number, tree: Branch, views: Set<() => void> }} Page One copy, for all views of a widget. */

/**
 * @param {Model} model
 * @param {Page} page
 */
function followKernel(model, page) {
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
  takeState();
}

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Page} page
 */
function render(model, el, page) {
  const view = Math.random().toString(36).slice(2);
  const whileShown = new AbortController();
  let sent = 0;
  let askedLast = false;

  /** @type {(element: HTMLElement, content: object) => void} */
  const post = (element, content) => {
    askedLast = true;
    sent += 1;
    model.send({ view, n: sent, epoch: page.tree[1].epoch, id: element.dataset.id, ...content });
  };
  // Never a null, which Pyodide does not turn into None.
  /** @type {(element: HTMLElement, value?: object) => void} */
  const send = (element, value) => post(element, value === undefined ? {} : { value });
  const sendForm = (/** @type {HTMLFormElement} */ form) =>
    send(form, Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string")));
  const startTimer = (/** @type {Element} */ element) => {
    if (!(element instanceof HTMLElement && element.dataset.wait)) return;
    setTimeout(() => el.contains(element) && send(element), Number(element.dataset.wait));
  };

  el.classList.add("fcw-layer");
  const endFeedback = listenToPointer(el, send);
  const keepFocus = focusKeeper(el);
  const dressFrame = frameKeeper(el, model, () => page.tree[1], whileShown.signal);
  listenToKeys(el);
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    sendForm(/** @type {HTMLFormElement} */ (event.target));
  });
  el.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type === "file") sendFiles(field, (upload) => post(field, { upload }));
    else if (field.form?.matches("[data-live]")) sendForm(field.form);
  });

  const show = () => {
    keepFocus(() => drawChildren(el, page.tree[2], startTimer));
    endFeedback();
    dressFrame();
  };
  // Two views of one widget must not both download.
  const download = (/** @type {FromKernel} */ message) => {
    if (message.download && askedLast) saveFile(message.download, message.data ?? "");
  };
  const noticeFocus = (/** @type {Event} */ event) => {
    const target = /** @type {Element} */ (event.target);
    askedLast &&= el.contains(target) || !target.closest(".fcw");
  };
  document.addEventListener("focusin", noticeFocus, { capture: true, passive: true, signal: whileShown.signal });
  model.on("msg:custom", download);
  page.views.add(show);
  show();

  return () => {
    page.views.delete(show);
    model.off("msg:custom", download);
    whileShown.abort();
    el.replaceChildren();
  };
}

export default () => {
  /** @type {Page} */
  const page = { version: -1, tree: ["page", {}, []], views: new Set() };
  return {
    initialize: (/** @type {{ model: Model }} */ { model }) => followKernel(model, page),
    render: (/** @type {{ model: Model, el: HTMLElement }} */ { model, el }) => render(model, el, page),
  };
};
