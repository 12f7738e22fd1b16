// Starts a lesson when it opens in JupyterLab or JupyterLite. starter.py wraps this, and calls `register`.

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {Record<string, string[] | undefined>} lessons For each path, the only code that may be run unasked.
 * @property {Record<string, Record<string, string | undefined>>} scratch The cells that invite a change, by their ids.
 * @property {string} style
 * @property {string} language The edition's.
 * @property {Record<string, Words>} words For each language.
 * @property {Record<string, string | null>} packs JupyterLab's name for each language, where it has the pack.
 */
/** @typedef {Record<"putBack" | "start" | "changed" | "own" | "starting" | "showCode", string>} Words */
/** @typedef {any} Lab An object of JupyterLab's, whose types are not installed. */

const PATIENCE_WITH_STARTING = 45_000;
const PATIENCE_WITH_WIDGETS = 15_000;
const PATIENCE_WITH_DRAWING = 3000;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LANGUAGE = "fraction-capture:language"; // As in the widgets' language.js.

/** @type {(cell: Lab, tag: string) => boolean} */
const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes(tag));
/** @type {(panel: Lab) => Lab[]} */
const codeCells = (panel) => panel.content.widgets.filter((/** @type {Lab} */ cell) => cell.model.type === "code");
/** @type {(panel: Lab) => boolean} */
const isTeachersOwn = (panel) =>
  codeCells(panel).some((cell) => /\bLesson\(.*\btitle\s*=/s.test(cell.model.sharedModel.source));
// Jupyter writes these as it opens and runs a notebook.
const NOT_EDITS = "outputs execution_count execution trusted collapsed jupyter kernelspec language_info".split(" ");
/** @type {(context: Lab) => string} */
const textOf = ({ model }) =>
  JSON.stringify(model.toJSON(), (key, value) => (NOT_EDITS.includes(key) ? undefined : value));
const openLessons = new WeakSet();

/**
 * The reader's own choice, or else the edition's.
 * @param {Settings} settings
 * @param {string | null} [chosen]
 */
function languageOf(settings, chosen) {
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
function keepWorded(panel, settings, write) {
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
function chooseMenus(manager, settings) {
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
 */
function keepStarted(panel, actions, settings) {
  const { content, sessionContext, node } = panel;
  const sign = node.appendChild(document.createElement("div"));
  sign.className = "fcw-starting";
  sign.setAttribute("role", "status");
  const button = node.appendChild(document.createElement("button"));
  Object.assign(button, { className: "fcw-start", onclick: start });
  const label = button.appendChild(document.createElement("span"));
  const why = button.appendChild(document.createElement("small"));
  let timer = 0;
  let words = settings.words[settings.language];
  const write = () => {
    sign.textContent = node.dataset.lesson.endsWith("starting") ? words.starting : "";
    label.textContent = words.start;
    why.textContent = isTeachersOwn(panel) ? words.own : words.changed;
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

  /** Code that someone has changed or added waits for a press, as opening a file must not run it. */
  function startIfOurs() {
    const ours = settings.lessons[panel.context.path] ?? [];
    const isOurs = codeCells(panel).every((cell) => [...ours, ""].includes(cell.model.sharedModel.source));
    if (isOurs) start();
    else {
      show("asking");
      button.focus({ preventScroll: true });
    }
  }

  async function start() {
    show("starting");
    await sessionContext.ready;
    if (!sessionContext.session?.kernel) return show("asleep");
    const { implementation } = await sessionContext.session.kernel.info;
    // JupyterLite's kernel ends with its page, so it has no old widgets, and does not answer when asked for them.
    if (implementation !== "pyodide") await untilWidgetsAreFetched(panel);
    // Unlike Run All Cells, this does not move to the last cell. A cell that fails says so itself.
    await actions.runCells(content, codeCells(panel), sessionContext).catch(console.warn);
    if (node.dataset.lesson === "starting") show("started");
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
  startIfOurs();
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
  context.model.contentChanged.connect(() => {
    if (isDue) return;
    isDue = true;
    // JupyterLab marks the change after it has told us.
    queueMicrotask(() => {
      isDue = false;
      if (textOf(context) === saved) context.model.dirty = false;
    });
  });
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
 * The map's links would load JupyterLab afresh, and lead nowhere in JupyterLite.
 * @param {Lab} app
 * @param {Lab} panel
 */
function openLinks(app, panel) {
  panel.node.addEventListener("click", (/** @type {MouseEvent} */ event) => {
    const file = /** @type {Element} */ (event.target).closest("a.fcw-stop")?.getAttribute("href");
    if (!file) return;
    event.preventDefault();
    app.commands.execute("docmanager:open", {
      path: panel.context.path.replace(/[^/]*$/, "") + decodeURIComponent(file),
    });
  });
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
 * @param {Lab} app
 * @param {Lab} panel
 * @param {Lab} actions
 * @param {Settings} settings
 */
async function openLesson(app, panel, actions, settings) {
  const { content, context, sessionContext } = panel;
  // A second view of a lesson shows the first one's widgets.
  if (openLessons.has(context)) return;
  openLessons.add(context);
  const isListed = Object.hasOwn(settings.lessons, context.path);
  // Or JupyterLab may ask "Select Kernel".
  if (isListed) sessionContext.kernelPreference = { ...sessionContext.kernelPreference, autoStartDefault: true };
  await context.ready;
  const wakeCell = content.widgets.find((/** @type {Lab} */ cell) => hasTag(cell, "wake"));
  // Someone's own notebook may have a lesson's name. A teacher's lesson may be newer than the list.
  if (!(isListed && wakeCell) && !isTeachersOwn(panel)) return;

  keepScratchCells(panel, actions, settings);
  ignoreOutputs(context);
  openLinks(app, panel);
  wakeCell?.addClass("fcw-wake");
  const cells = codeCells(panel);
  cells[0]?.addClass("fcw-first");
  for (const cell of cells) if (hasTag(cell, "scratch")) cell.addClass("fcw-scratch");
  // A teacher's questions have their answers in their code, and older copies of ours come with nothing folded.
  for (const cell of cells) if (!hasTag(cell, "scratch") && !hasTag(cell, "code")) cell.inputHidden = true;
  // Saved outputs are of widgets that have gone.
  for (const cell of cells) cell.model.clearExecution();
  keepWorded(panel, settings, (words) =>
    panel.node.style.setProperty("--fcw-show-code", JSON.stringify(words.showCode)),
  );
  panel.node.dataset.lesson = "starting";
  await Promise.all([app.restored, untilSeen(panel.node)]);
  app.shell.collapseLeft();
  keepStarted(panel, actions, settings);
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
      const { INotebookTracker, NotebookActions } = await load("@jupyterlab/notebook");
      chooseMenus((await load("@jupyterlab/translation")).TranslationManager.prototype, settings);
      /** @type {(app: Lab, notebooks: Lab) => void} */
      const activate = (app, notebooks) => {
        document.head.appendChild(document.createElement("style")).textContent = settings.style;
        runScratchCellsInPlace(app, notebooks, NotebookActions, `${settings.name}:run-in-place`);
        const open = (/** @type {Lab} */ panel) => openLesson(app, panel, NotebookActions, settings);
        notebooks.forEach(open);
        notebooks.widgetAdded.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ panel) => open(panel));
      };
      const plugin = { id: `${settings.name}:plugin`, autoStart: true, requires: [INotebookTracker], activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
