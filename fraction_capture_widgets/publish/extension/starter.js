// Starts a lesson when it opens in JupyterLab or JupyterLite. starter.py wraps this, and calls `register`.

import { codeCells, hasTag, isTeachersOwn, wakeCellOf } from "./cells.js";
import { guardActions, ignoreStrayKeys, keepLocked, LOCKS, offerToUnlock, UNLOCKED } from "./locks.js";
import { folderOf, isWhole, nameOf, originalOf, replaceCells, supplyMissing } from "./originals.js";
import { keepStarted } from "./running.js";
import { keepScratchCells, runScratchCellsInPlace } from "./scratch.js";
import { chooseMenus, keepWorded, noticeOn } from "./words.js";

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {Record<string, string[] | undefined>} lessons For each path, the only code that may be run unasked.
 * @property {Record<string, Record<string, string | undefined>>} scratch The cells that invite a change, by their ids.
 * @property {string} originals The folder that has the lessons as we wrote them, from this script.
 * @property {string} copies The folder for a changed lesson, when the original is put back.
 * @property {boolean} isSite
 * @property {string} style
 * @property {string} language The edition's.
 * @property {Record<string, import("./words.js").Words>} words For each language.
 * @property {Record<string, string | null>} packs JupyterLab's name for each language, where it has the pack.
 */
/** @typedef {import("./words.js").Tell} Tell */
/** @typedef {any} Lab An object of JupyterLab's, whose types are not installed. */

// Jupyter writes these as it opens and runs a notebook.
const NOT_EDITS = "outputs execution_count execution trusted collapsed jupyter kernelspec language_info".split(" ");
/** @type {(context: Lab) => string} */
const textOf = ({ model }) =>
  JSON.stringify(model.toJSON(), (key, value) => (NOT_EDITS.includes(key) || LOCKS.includes(key) ? undefined : value));
const openLessons = new WeakSet();

/**
 * Outputs alone are nothing to save, so only someone who has edited the lesson is asked "Save your work?".
 * @param {Lab} context
 */
function ignoreOutputs(context) {
  let saved = textOf(context);
  let saving = saved;
  let isDue = false;
  context.saveState.connect((/** @type {Lab} */ _sender, /** @type {string} */ state) => {
    if (state === "started") saving = textOf(context);
    if (state === "completed") saved = saving;
  });
  const check = () => {
    if (isDue) return;
    isDue = true;
    // JupyterLab marks the change after it has told us.
    queueMicrotask(() => {
      isDue = false;
      if (textOf(context) === saved) context.model.dirty = false;
    });
  };
  context.model.contentChanged.connect(check);
  context.model.stateChanged.connect(check); // Showing a cell's code marks a change, and sends only this.
}

/**
 * The map's links would load JupyterLab afresh, and lead nowhere in JupyterLite. Any link would fail in silence if its
 * lesson had been renamed.
 * @param {Lab} app
 * @param {Lab} panel
 * @param {Settings} settings
 * @param {Tell} tell
 */
function openLinks(app, panel, settings, tell) {
  const { contents } = app.serviceManager;
  const follow = async (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (link?.origin !== location.origin || !link.pathname.endsWith(".ipynb")) return;
    const path = folderOf(panel.context.path) + decodeURIComponent(nameOf(link.pathname));
    if (!link.matches(".fcw-stop") && (settings.isSite || !Object.hasOwn(settings.lessons, path))) return;
    event.preventDefault();
    event.stopPropagation();
    try {
      // The site opens a new tab, which a browser allows only straight after a press.
      if (!settings.isSite) await contents.get(path, { content: false }).catch(() => supplyMissing(contents, settings));
      await app.commands.execute("docmanager:open", { path });
    } catch {
      tell("notOpened");
    }
  };
  panel.node.addEventListener("click", follow, { capture: true });
}

/**
 * A tab that is restored behind others waits for its turn.
 * @param {HTMLElement} node
 */
function untilSeen(node) {
  return new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(watcher.disconnect());
    });
    watcher.observe(node);
  });
}

/**
 * @param {Lab} panel
 * @param {Lab} actions
 * @param {Settings} settings
 */
function prepareCells(panel, actions, settings) {
  keepScratchCells(panel, actions, settings);
  wakeCellOf(panel)?.addClass("fcw-wake");
  const cells = codeCells(panel);
  cells[0]?.addClass("fcw-first");
  for (const cell of cells) if (hasTag(cell, "scratch")) cell.addClass("fcw-scratch");
  // A teacher's questions have their answers in their code, and older copies of ours come with nothing folded.
  for (const cell of cells) if (!hasTag(cell, "scratch") && !hasTag(cell, "code")) cell.inputHidden = true;
  // Saved outputs are of widgets that have gone.
  for (const cell of cells) cell.model.clearExecution();
}

/**
 * @param {Lab} app
 * @param {Lab} panel
 * @param {Lab} actions
 * @param {Settings} settings
 */
async function openLesson(app, panel, actions, settings) {
  const { content, context, sessionContext } = panel;
  const { contents } = app.serviceManager;
  const { path } = context;
  const isListed = Object.hasOwn(settings.lessons, path);
  // A second view of a lesson shows the first one's widgets.
  const isFirstView = !openLessons.has(context);
  openLessons.add(context);
  // Or JupyterLab may ask "Select Kernel".
  if (isListed) sessionContext.kernelPreference = { ...sessionContext.kernelPreference, autoStartDefault: true };
  await context.ready;
  if (!isListed && !wakeCellOf(panel) && !isTeachersOwn(panel)) return;
  const tell = noticeOn(panel, settings);
  const relock = keepLocked(panel, settings, tell);
  if (!isFirstView) return;
  const coming = isListed ? originalOf(path, settings).catch(console.warn) : undefined;

  async function begin() {
    prepareCells(panel, actions, settings);
    ignoreOutputs(context);
    openLinks(app, panel, settings, tell);
    keepWorded(panel, settings, (words) =>
      panel.node.style.setProperty("--fcw-show-code", JSON.stringify(words.showCode)),
    );
    panel.node.dataset.lesson = "starting";
    // The map links only to the files that it finds.
    const supplied = isListed && supplyMissing(contents, settings).catch(console.warn);
    await Promise.all([app.restored, untilSeen(panel.node), supplied]);
    app.shell.collapseLeft();
    return keepStarted(panel, actions, settings, offer);
  }

  async function offer() {
    if (!(await coming) || context.path !== path || context.model.getMetadata(UNLOCKED)) return;
    tell("different", { putLessonBack, notNow() {} });
  }

  async function putLessonBack() {
    if (context.path !== path) return;
    try {
      await replaceCells(contents, context, await coming, settings);
    } catch {
      return tell("notBack", { putLessonBack, notNow() {} });
    }
    await beginAgain();
    tell("back", { close() {} });
    await context.save();
  }

  async function beginAgain() {
    relock(await coming);
    if (begun) {
      prepareCells(panel, actions, settings);
      (await begun)();
    } else begun = begin();
  }

  // Someone's own notebook may have a lesson's name. A teacher's lesson may be newer than the list.
  let begun = wakeCellOf(panel) || isTeachersOwn(panel) ? begin() : undefined;
  // The File menu's Reload and Revert take the cells from a file, which has no widgets. No signal tells of that.
  const revert = context.revert.bind(context);
  context.revert = async () => {
    await revert();
    if (begun && !panel.isDisposed) beginAgain();
  };
  const original = await coming;
  if (!original || panel.isDisposed) return;
  relock(original);
  if (!isWhole(content, original)) offer();
}

/**
 * JupyterLab loads an extension as a container of federated modules, which needs only `init` and `get`.
 * @param {Settings} settings
 */
export function register(settings) {
  /** @type {Lab} */
  let shared;
  const containers = /** @type {Lab} */ (globalThis);
  containers._JUPYTERLAB ??= {};
  containers._JUPYTERLAB[settings.name] = {
    init(/** @type {Lab} */ scope) {
      shared = scope;
    },
    async get() {
      const load = async (/** @type {string} */ name) => (await Object.values(shared[name])[0].get())();
      const { INotebookTracker, Notebook, NotebookActions } = await load("@jupyterlab/notebook");
      const { ICommandPalette } = await load("@jupyterlab/apputils");
      chooseMenus((await load("@jupyterlab/translation")).TranslationManager.prototype, settings);
      /** @type {(app: Lab, notebooks: Lab, palette: Lab) => void} */
      const activate = (app, notebooks, palette) => {
        document.head.appendChild(document.createElement("style")).textContent = settings.style;
        runScratchCellsInPlace(app, notebooks, NotebookActions, `${settings.name}:run-in-place`);
        guardActions(NotebookActions, Notebook.prototype);
        ignoreStrayKeys();
        offerToUnlock(app, notebooks, palette, settings);
        const open = (/** @type {Lab} */ panel) => openLesson(app, panel, NotebookActions, settings);
        notebooks.forEach(open);
        notebooks.widgetAdded.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ panel) => open(panel));
      };
      const needs = { requires: [INotebookTracker], optional: [ICommandPalette] };
      const plugin = { id: `${settings.name}:plugin`, autoStart: true, ...needs, activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
