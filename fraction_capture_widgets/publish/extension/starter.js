// Starts a lesson when it opens in JupyterLab or JupyterLite. starter.py wraps this, and calls `register`.

import { copyLocks, guardActions, hasLock, ignoreStrayKeys, isLocked, LOCKED, LOCKS, lock, unlock } from "./locks.js";
import { folderOf, isWhole, nameOf, originalOf, replaceCells, supplyMissing } from "./originals.js";
import { chooseMenus, keepWorded, languageOf, noticeOn } from "./words.js";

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

const PATIENCE_WITH_STARTING = 45_000;
const PATIENCE_WITH_WIDGETS = 15_000;
const PATIENCE_WITH_DRAWING = 3000;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** @type {(cell: Lab, tag: string) => boolean} */
const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes(tag));
/** @type {(panel: Lab) => Lab[]} */
const codeCells = (panel) => panel.content.widgets.filter((/** @type {Lab} */ cell) => cell.model.type === "code");
/** @type {(panel: Lab) => Lab} */
const wakeCellOf = (panel) => panel.content.widgets.find((/** @type {Lab} */ cell) => hasTag(cell, "wake"));
/** @type {(panel: Lab) => boolean} */
const isTeachersOwn = (panel) =>
  codeCells(panel).some((cell) => /\bLesson\(.*\btitle\s*=/s.test(cell.model.sharedModel.source));
// Jupyter writes these as it opens and runs a notebook.
const NOT_EDITS = "outputs execution_count execution trusted collapsed jupyter kernelspec language_info".split(" ");
/** @type {(context: Lab) => string} */
const textOf = ({ model }) =>
  JSON.stringify(model.toJSON(), (key, value) => (NOT_EDITS.includes(key) || LOCKS.includes(key) ? undefined : value));
const openLessons = new WeakSet();

/**
 * After a reload, the page fetches the kernel's old widgets. Cells that run meanwhile get canvases that stay blank.
 * @param {Lab} panel
 */
async function untilWidgetsAreFetched({ content }) {
  const deadline = Date.now() + PATIENCE_WITH_WIDGETS;
  while (Date.now() < deadline) {
    const pause = new Promise((resolve) => setTimeout(resolve, 100));
    // There is no public way to a notebook's widget manager.
    const renderer = content.rendermime.getFactory(WIDGET_VIEW)?.createRenderer({ mimeType: WIDGET_VIEW });
    const manager = await Promise.race([renderer?._manager?.promise, pause]);
    if (manager?.restoredStatus) return;
    await pause;
  }
}

/**
 * Runs the lesson, and again in each new kernel. `data-lesson` tells the style sheet how far that has come.
 * @param {Lab} panel
 * @param {Lab} actions JupyterLab's NotebookActions.
 * @param {Settings} settings
 * @param {() => void} onFailure For when a cell that is not ours fails.
 * @returns {() => void} Starts it again.
 */
function keepStarted(panel, actions, settings, onFailure) {
  const { content, sessionContext, node } = panel;
  const sign = node.appendChild(document.createElement("div"));
  sign.className = "fcw-starting";
  sign.setAttribute("role", "status");
  const button = node.appendChild(document.createElement("button"));
  Object.assign(button, { className: "fcw-start", onclick: start });
  const label = button.appendChild(document.createElement("span"));
  const why = button.appendChild(document.createElement("small"));
  let timer = 0;
  let starts = 0;
  let reason = "changed";
  let words = settings.words[settings.language];
  const write = () => {
    sign.textContent = node.dataset.lesson.endsWith("starting") ? words.starting : "";
    label.textContent = words.start;
    why.textContent = words[reason];
  };
  keepWorded(panel, settings, (chosen, lang) => {
    words = chosen;
    sign.lang = button.lang = lang;
    write();
  });
  const show = (/** @type {"asking" | "starting" | "started" | "restarting" | "asleep"} */ state) => {
    node.dataset.lesson = state;
    write();
    node.removeAttribute("data-slow");
    clearTimeout(timer);
    if (sign.textContent) timer = setTimeout(() => node.setAttribute("data-slow", ""), PATIENCE_WITH_STARTING);
  };

  const isOurs = (/** @type {Lab} */ cell) =>
    [...(settings.lessons[panel.context.path] ?? []), ""].includes(cell.model.sharedModel.source);

  /** Code that someone has changed or added waits for a press, as opening a file must not run it. */
  function startIfOurs() {
    if (codeCells(panel).every(isOurs)) start();
    else ask(isTeachersOwn(panel) ? "own" : "changed");
  }

  function ask(/** @type {string} */ because) {
    reason = because;
    show("asking");
    button.focus({ preventScroll: true });
  }

  /** Unlike Run All Cells, this does not move to the last cell, nor stop at a failure in one that was added to ours. */
  async function runCells(/** @type {() => boolean} */ isWanted) {
    const [cells, isListed] = [codeCells(panel), Object.hasOwn(settings.lessons, panel.context.path)];
    while (cells.length && isWanted()) {
      const batch = cells.splice(0, (isListed && cells.findIndex((cell) => !isOurs(cell)) + 1) || cells.length);
      // A cell that fails says so itself.
      const hasRun = await actions.runCells(content, batch, sessionContext).catch(console.warn);
      if (cells.some((cell) => cell.isDisposed) || batch.at(-1).isDisposed) return;
      if (!hasRun && !isOurs(batch.at(-1))) onFailure();
    }
  }

  async function start() {
    // A lesson may be put back while it is starting. The earlier start must then neither run it nor end the later one.
    const turn = ++starts;
    const isWanted = () => turn === starts && node.dataset.lesson === "starting";
    show("starting");
    await sessionContext.ready;
    if (!sessionContext.session?.kernel) return show("asleep");
    const { implementation } = await sessionContext.session.kernel.info;
    // JupyterLite's kernel ends with its page, so it has no old widgets, and does not answer when asked for them.
    if (implementation !== "pyodide") await untilWidgetsAreFetched(panel);
    await runCells(isWanted);
    if (isWanted()) show("started");
    dispatchEvent(new Event("fcw-started")); // The site then fetches what it had put off.
  }

  // Someone may run the cells from the menu instead.
  actions.executionScheduled.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ { notebook, cell }) => {
    const isWaiting = ["asking", "restarting"].includes(node.dataset.lesson);
    if (isWaiting && notebook === content && cell === codeCells(panel)[0]) show("started");
  }, panel);
  sessionContext.statusChanged.connect((/** @type {Lab} */ _sender, /** @type {string} */ status) => {
    const state = node.dataset.lesson;
    if (state === "asking") return;
    if (status === "dead") show("asleep");
    // A lesson that kills its kernel as it starts must not be run for ever.
    else if (status.endsWith("restarting") && state !== "restarting")
      show(state === "started" ? "restarting" : "asleep");
    else if (status === "idle" && state === "restarting") startIfOurs();
  });
  // Tabs share a notebook's kernel, which closes this one's widgets as another runs the lesson.
  sessionContext.iopubMessage.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ message) => {
    if (message.header.msg_type !== "execute_input" || node.dataset.lesson === "asking") return;
    const isElsewhere = message.parent_header.session !== sessionContext.session?.kernel?.clientId;
    if (isElsewhere && message.content.code === codeCells(panel)[0]?.model.sharedModel.source) ask("elsewhere");
  }, panel);
  startIfOurs();
  return startIfOurs;
}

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
 * A pupil's changes to these cells last until one press, the next pupil, or the next opening.
 * @param {Lab} panel
 * @param {Lab} actions
 * @param {Settings} settings
 */
function keepScratchCells(panel, actions, settings) {
  const { path } = panel.context;
  for (const cell of codeCells(panel)) {
    const [original, text] = [settings.scratch[path]?.[cell.model.id], cell.model.sharedModel];
    if (original === undefined) continue;
    // Once it is saved under another name, the lesson is a teacher's to change.
    const isKept = () => !cell.isDisposed && panel.context.path === path;
    const putBack = () => {
      if (!isKept() || text.source === original) return;
      text.setSource(original);
      if (panel.node.dataset.lesson === "started") actions.runCells(panel.content, [cell], panel.sessionContext);
    };
    // Even where the code is back already, undo or redo would bring the last pupil's change again.
    const forget = () => {
      putBack();
      if (isKept()) text.clearUndoHistory();
    };
    forget();
    const button = cell.node.appendChild(document.createElement("button"));
    Object.assign(button, { className: "fcw-put-back", onclick: putBack, hidden: true });
    keepWorded(panel, settings, (words, lang) => Object.assign(button, { textContent: words.putBack, lang }));
    button.dataset.lmSuppressShortcuts = "true";
    text.changed.connect(() => {
      button.hidden = !isKept() || text.source === original;
    });
    panel.node.addEventListener("fcw-new-pupil", forget);
  }
}

/**
 * Shift+Enter would move on to the next cell, and scroll past what the pupil ran this one to see.
 * @param {Lab} app
 * @param {Lab} notebooks
 * @param {Lab} actions
 * @param {string} command
 */
function runScratchCellsInPlace(app, notebooks, actions, command) {
  async function execute() {
    const { content, sessionContext } = notebooks.currentWidget;
    const answer = content.activeCell.outputArea.node;
    await actions.run(content, sessionContext);
    // A widget is drawn after its cell has finished.
    const sizes = new ResizeObserver(() => answer.scrollIntoView({ block: "nearest" }));
    sizes.observe(answer);
    const signal = AbortSignal.timeout(PATIENCE_WITH_DRAWING);
    signal.addEventListener("abort", () => sizes.disconnect());
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      document.addEventListener(type, () => sizes.disconnect(), { capture: true, passive: true, signal });
    }
  }
  app.commands.addCommand(command, { execute });
  for (const selector of [".fcw-scratch .jp-Editor", ".jp-Notebook.jp-mod-commandMode .jp-Cell.fcw-scratch:focus"]) {
    app.commands.addKeyBinding({ command, keys: ["Shift Enter"], selector });
  }
}

/**
 * For a teacher who changes a lesson under its own name. It is locked again when it is next opened.
 * @param {Lab} app
 * @param {Lab} notebooks
 * @param {Settings} settings
 */
function offerToUnlock(app, notebooks, settings) {
  const command = `${settings.name}:unlock`;
  app.commands.addCommand(command, {
    label: () => settings.words[languageOf(settings)].unlock,
    execute: () => unlock(notebooks.currentWidget.content),
  });
  app.contextMenu.addItem({ command, selector: `.${LOCKED} .jp-Cell`, rank: 100 });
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
 * Locks the panel while it has a lesson's own name. Under another, the lesson is a teacher's to change.
 * @param {Lab} panel
 * @param {Settings} settings
 * @param {Tell} tell
 * @returns {(original?: Lab) => void} For when the original has come, or has been put back.
 */
function keepLocked(panel, settings, tell) {
  const { content, context } = panel;
  const follow = (/** @type {Lab} */ original = undefined) => {
    const wakeCell = wakeCellOf(panel);
    if (!Object.hasOwn(settings.lessons, context.path)) {
      // Nobody sees the wake cell, so its lock is ours, and any that are set later are left alone.
      if (isLocked(wakeCell) || content.hasClass(LOCKED)) unlock(content);
    } else if (original ? original.cells.some(hasLock) && wakeCell : isLocked(wakeCell)) {
      copyLocks(content, original?.cells ?? []);
      lock(content, () => tell("locked"));
    }
  };
  context.pathChanged.connect(() => follow(), panel);
  follow();
  return follow;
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
    if ((await coming) && context.path === path) tell("different", { putLessonBack, notNow() {} });
  }

  async function putLessonBack() {
    if (context.path !== path) return;
    try {
      await replaceCells(contents, context, await coming, settings);
    } catch {
      return tell("notBack", { putLessonBack, notNow() {} });
    }
    relock(await coming);
    if (begun) {
      prepareCells(panel, actions, settings);
      (await begun)();
    } else begun = begin();
    tell("back", { close() {} });
    await context.save();
  }

  // Someone's own notebook may have a lesson's name. A teacher's lesson may be newer than the list.
  let begun = (isListed && wakeCellOf(panel)) || isTeachersOwn(panel) ? begin() : undefined;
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
      chooseMenus((await load("@jupyterlab/translation")).TranslationManager.prototype, settings);
      /** @type {(app: Lab, notebooks: Lab) => void} */
      const activate = (app, notebooks) => {
        document.head.appendChild(document.createElement("style")).textContent = settings.style;
        runScratchCellsInPlace(app, notebooks, NotebookActions, `${settings.name}:run-in-place`);
        guardActions(NotebookActions, Notebook.prototype);
        ignoreStrayKeys();
        offerToUnlock(app, notebooks, settings);
        const open = (/** @type {Lab} */ panel) => openLesson(app, panel, NotebookActions, settings);
        notebooks.forEach(open);
        notebooks.widgetAdded.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ panel) => open(panel));
      };
      const plugin = { id: `${settings.name}:plugin`, autoStart: true, requires: [INotebookTracker], activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
