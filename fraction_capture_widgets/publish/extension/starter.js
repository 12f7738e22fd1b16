// Starts a lesson when it opens in JupyterLab or JupyterLite. starter.py wraps this, and calls `register`.

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {string[]} paths The only notebooks that may be run unasked.
 * @property {string} style
 * @property {string} starting
 * @property {string} showCode
 */
/** @typedef {any} Lab An object of JupyterLab's, whose types are not installed. */

const PAUSE_BEFORE_SAVING = 500;
const PATIENCE_WITH_WIDGETS = 15_000;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** @type {(cell: Lab, tag: string) => boolean} */
const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes(tag));
/** @type {(panel: Lab) => Lab[]} */
const codeCells = (panel) => panel.content.widgets.filter((/** @type {Lab} */ cell) => cell.model.type === "code");
/** @type {(panel: Lab) => string} */
const textOf = (panel) =>
  JSON.stringify(
    panel.content.widgets.map((/** @type {Lab} */ { model }) => [
      model.type,
      model.getMetadata("tags"),
      model.sharedModel.source,
    ]),
  );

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
  const show = (/** @type {"starting" | "started" | "restarting" | "asleep"} */ state) => {
    node.dataset.lesson = state;
    sign.textContent = state.endsWith("starting") ? settings.starting : "";
  };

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
  }

  sessionContext.statusChanged.connect((/** @type {Lab} */ _sender, /** @type {string} */ status) => {
    const state = node.dataset.lesson;
    if (status === "dead") show("asleep");
    // A lesson that kills its kernel as it starts must not be run for ever.
    else if (status.endsWith("restarting") && state !== "restarting")
      show(state === "started" ? "restarting" : "asleep");
    else if (status === "idle" && state === "restarting") start();
  });
  start();
}

/**
 * So that nobody is asked "Save your work?". Changed text is saved at once, and outputs alone are nothing to save.
 * @param {Lab} panel
 */
function keepSaved(panel) {
  const { context } = panel;
  let savedText = textOf(panel);
  let timer = 0;
  const save = () => panel.isDisposed || context.save().catch(console.warn);
  context.saveState.connect((/** @type {Lab} */ _sender, /** @type {string} */ state) => {
    if (state === "completed") savedText = textOf(panel);
  });
  context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    if (textOf(panel) !== savedText) timer = setTimeout(save, PAUSE_BEFORE_SAVING);
    // JupyterLab marks the change after it has told us.
    else queueMicrotask(() => Object.assign(context.model, { dirty: false }));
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
  if (!settings.paths.includes(context.path)) return;
  // Or JupyterLab may ask "Select Kernel".
  sessionContext.kernelPreference = { ...sessionContext.kernelPreference, autoStartDefault: true };
  await context.ready;
  const wakeCell = content.widgets.find((/** @type {Lab} */ cell) => hasTag(cell, "wake"));
  if (!wakeCell) return; // Someone's own notebook, under a lesson's name.

  keepSaved(panel);
  wakeCell.addClass("fcw-wake");
  const cells = codeCells(panel);
  cells[0]?.addClass("fcw-first");
  // Older copies of the lessons come with nothing folded.
  if (!cells.some((cell) => cell.inputHidden)) for (const cell of cells) cell.inputHidden = !hasTag(cell, "code");
  // Saved outputs are of widgets that have gone.
  for (const cell of cells) cell.model.clearExecution();
  panel.node.style.setProperty("--fcw-show-code", JSON.stringify(settings.showCode));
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
      const [provider] = Object.values(shared["@jupyterlab/notebook"]);
      const { INotebookTracker, NotebookActions } = (await provider.get())();
      /** @type {(app: Lab, notebooks: Lab) => void} */
      const activate = (app, notebooks) => {
        document.head.appendChild(document.createElement("style")).textContent = settings.style;
        const open = (/** @type {Lab} */ panel) => openLesson(app, panel, NotebookActions, settings);
        notebooks.forEach(open);
        notebooks.widgetAdded.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ panel) => open(panel));
      };
      const plugin = { id: `${settings.name}:plugin`, autoStart: true, requires: [INotebookTracker], activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
