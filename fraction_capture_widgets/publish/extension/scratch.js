// The cells that invite a pupil to change their code.

import { codeCells } from "./cells.js";
import { keepWorded } from "./words.js";

/** @typedef {import("./starter.js").Lab} Lab */
/** @typedef {import("./starter.js").Settings} Settings */

const PATIENCE_WITH_DRAWING = 3000;

/**
 * A pupil's changes to these cells last until one press, the next pupil, or the next opening.
 * @param {Lab} panel
 * @param {Lab} actions
 * @param {Settings} settings
 */
export function keepScratchCells(panel, actions, settings) {
  const { path } = panel.context;
  for (const cell of codeCells(panel)) {
    const [original, text] = [settings.scratch[path]?.[cell.model.id], cell.model.sharedModel];
    if (original === undefined || cell.node.querySelector(".fcw-put-back")) continue;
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
export function runScratchCellsInPlace(app, notebooks, actions, command) {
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
