// Starts a lesson when it opens in JupyterLab or JupyterLite. starter.py wraps this, and calls `register`.

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {string} mark The key in a lesson's metadata.
 * @property {string[]} paths The only notebooks that may be run unasked.
 * @property {string} style
 * @property {string} starting
 * @property {string} showCode
 */
/** @typedef {any} Lab An object of JupyterLab's, whose types are not installed. */

/** @type {(cell: Lab, tag: string) => boolean} */
const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes(tag));
/** @type {(panel: Lab) => Lab[]} */
const codeCells = (panel) => panel.content.widgets.filter((/** @type {Lab} */ cell) => cell.model.type === "code");
/** @type {(panel: Lab) => string} */
const textOf = (panel) =>
  JSON.stringify(panel.content.widgets.map((/** @type {Lab} */ cell) => cell.model.sharedModel.getSource()));

/**
 * Resolves to nothing in a kernel that has no user expressions, such as JupyterLite's, which ends with its page anyway.
 * @param {Lab} kernel
 * @param {string} expression
 */
async function evaluate(kernel, expression) {
  const request = { code: "", silent: true, stop_on_error: false, user_expressions: { value: expression } };
  const reply = await kernel.requestExecute(request).done;
  return reply.content.user_expressions?.value?.data?.["application/json"];
}

/**
 * The kernel holds the cells' outputs, which are good for just as long as it lives. A page that is reloaded shows the
 * same widgets again, with any half-done answer, and the lesson's file need not be written.
 * @param {Lab} panel
 * @param {Lab} kernel
 */
function keepOutputs(panel, kernel) {
  const outputs = Object.fromEntries(codeCells(panel).map(({ model }) => [model.id, model.outputs.toJSON()]));
  return evaluate(kernel, `setattr(get_ipython(), "fcw_outputs", ${JSON.stringify(JSON.stringify(outputs))})`);
}

/**
 * @param {Lab} panel
 * @param {Lab} kernel
 * @returns {Promise<boolean>} Whether this kernel had already run the lesson.
 */
async function restoreOutputs(panel, kernel) {
  const kept = await evaluate(kernel, '__import__("IPython").display.JSON([get_ipython().fcw_outputs])');
  const outputs = JSON.parse(kept?.[0] ?? "{}");
  const cells = codeCells(panel);
  if (!cells.every(({ model }) => model.id in outputs)) return false;
  for (const { model } of cells) {
    model.outputs.clear();
    model.trusted = true;
    model.outputs.fromJSON(outputs[model.id]);
  }
  return true;
}

/**
 * Runs the lesson once in each kernel that it is given. `data-lesson` tells the style sheet how far that has come.
 * @param {Lab} panel
 * @param {Lab} actions JupyterLab's NotebookActions.
 * @param {Settings} settings
 */
function keepStarted(panel, actions, settings) {
  const { content, context, sessionContext, node } = panel;
  const sign = node.appendChild(document.createElement("div"));
  sign.className = "fcw-starting";
  sign.setAttribute("role", "status");
  let savedText = textOf(panel);
  let attempt = 0;
  let isRunByHand = false;

  const show = (/** @type {"starting" | "started" | "asleep"} */ state) => {
    node.dataset.lesson = state;
    sign.textContent = state === "starting" ? settings.starting : "";
  };
  const sleep = () => {
    attempt += 1;
    show("asleep");
  };
  const keep = () => keepOutputs(panel, sessionContext.session?.kernel).catch(console.warn);

  async function start() {
    const mine = ++attempt;
    isRunByHand = false;
    show("starting");
    let isAwake = false;
    try {
      await sessionContext.ready;
      const kernel = sessionContext.session.kernel;
      await kernel.info;
      const wasRunning = await restoreOutputs(panel, kernel);
      if (mine !== attempt) return;
      // Unlike Run All Cells, this does not move to the last cell.
      isAwake = wasRunning || isRunByHand || (await actions.runCells(content, codeCells(panel), sessionContext));
    } catch (error) {
      console.warn("The lesson did not start", error);
    }
    if (mine !== attempt || panel.isDisposed) return;
    show(isAwake ? "started" : "asleep");
    if (isAwake) keep();
    // Outputs are nothing to save, or to ask a child about on leaving.
    if (textOf(panel) === savedText) context.model.dirty = false;
  }

  // JupyterLab drops these listeners when the panel, given as their owner, is closed.
  /** @type {(signal: Lab, listener: (news: Lab) => void) => void} */
  const on = (signal, listener) => signal.connect((/** @type {Lab[]} */ ...both) => listener(both[1]), panel);
  on(context.saveState, (state) => {
    if (state === "completed") savedText = textOf(panel);
  });
  on(actions.executionScheduled, ({ cell }) => {
    isRunByHand ||= cell === codeCells(panel).at(-1); // As by Restart Kernel and Run All Cells.
  });
  on(actions.selectionExecuted, ({ notebook }) => notebook === content && node.dataset.lesson === "started" && keep());
  on(sessionContext.kernelChanged, ({ oldValue, newValue }) => {
    if (newValue) start();
    else if (oldValue) sleep();
  });
  let isRestarting = false;
  on(sessionContext.statusChanged, (status) => {
    // A lesson that kills its kernel must not be run for ever.
    if (status === "dead" || (status === "autorestarting" && node.dataset.lesson !== "started")) sleep();
    else if (status.endsWith("restarting")) isRestarting = true;
    else if (status === "idle" && isRestarting) {
      isRestarting = false;
      start();
    }
  });
  start();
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
  // Anyone can put the mark in a notebook, so the mark alone is not enough.
  if (!settings.paths.includes(context.path)) return;
  // Or JupyterLab may ask "Select Kernel".
  sessionContext.kernelPreference = { ...sessionContext.kernelPreference, autoStartDefault: true };
  await context.ready;
  const wakeCells = content.widgets.filter((/** @type {Lab} */ cell) => hasTag(cell, "wake"));
  // Lessons that were copied before there was a mark are known by their `wake` cell.
  if (!(context.model.getMetadata(settings.mark)?.starts_itself ?? wakeCells.length)) return;

  for (const cell of wakeCells) cell.addClass("fcw-wake");
  for (const cell of codeCells(panel)) cell.inputHidden = !hasTag(cell, "code");
  codeCells(panel)[0]?.addClass("fcw-first");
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
