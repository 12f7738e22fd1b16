// Runs a lesson's cells, or asks first, and says how far that has come.

import { codeCells, isTeachersOwn } from "./cells.js";
import { LOCKED } from "./locks.js";
import { keepWorded } from "./words.js";

/** @typedef {import("./starter.js").Lab} Lab */
/** @typedef {import("./starter.js").Settings} Settings */

const PATIENCE_WITH_STARTING = 45_000;
const PATIENCE_WITH_WIDGETS = 15_000;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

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
export function keepStarted(panel, actions, settings, onFailure) {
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
    else if (isTeachersOwn(panel)) ask("own");
    else ask(Object.hasOwn(settings.lessons, panel.context.path) ? "changed" : "moved");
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
  // A locked lesson lets only an added cell be cleared.
  actions.outputCleared?.connect((/** @type {Lab} */ _sender, /** @type {Lab} */ { notebook }) => {
    if (notebook === content && !content.hasClass(LOCKED) && node.dataset.lesson !== "asking") ask("cleared");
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
