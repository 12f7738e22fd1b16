// Keeps a lesson's own cells from accidents. Their metadata does what it can, and this does the rest.

import { wakeCellOf } from "./cells.js";
import { languageOf } from "./words.js";

/** @typedef {import("./starter.js").Lab} Lab */
/** @typedef {import("./starter.js").Settings} Settings */
/** @typedef {import("./words.js").Tell} Tell */

export const LOCKS = ["deletable", "editable"];
/** In a notebook's metadata, it says that any changes were meant. */
export const UNLOCKED = "fraction_capture_unlocked";
const RESHAPING = "cut cutToSystemClipboard deleteCells duplicate splitCell changeCellType setMarkdownHeader";
const EMPTYING = "clearOutputs hideOutput toggleOutput toggleCurrentHeadingCollapse";
const ALWAYS_HARMFUL = "paste pasteFromSystemClipboard clearAllOutputs hideAllOutputs collapseAllHeadings";
export const LOCKED = "fcw-locked";
/** @type {WeakMap<Lab, () => void>} How each locked notebook says so. */
const refusals = new WeakMap();

/** @type {(stored: Lab) => boolean} For a cell as it is in a file. */
const hasLock = ({ metadata }) => metadata.deletable === false;
/** @type {(cell: Lab) => boolean} */
const isLocked = (cell) => cell?.model.getMetadata("deletable") === false;

/**
 * Binder's lessons, and those from `lessons` or an earlier release, have no locks in their files.
 * @param {Lab} notebook
 * @param {Lab[]} originals Its cells, as we wrote them.
 */
function copyLocks(notebook, originals) {
  for (const { model } of notebook.widgets) {
    const { metadata = {} } = originals.find(({ id }) => id === model.id) ?? {};
    const lacking = LOCKS.filter((key) => metadata[key] === false && model.getMetadata(key) !== false);
    for (const key of lacking) model.setMetadata(key, false);
    if (lacking.length) model.sharedModel.clearUndoHistory();
  }
}

/**
 * @param {Lab} notebook
 * @param {() => void} refuse
 */
function lock(notebook, refuse) {
  refusals.set(notebook, refuse);
  notebook.addClass(LOCKED);
  for (const cell of notebook.widgets.filter(isLocked)) {
    // Whatever was folded away by accident would look lost.
    if (cell.model.type === "code") cell.outputHidden = false;
    else Object.assign(cell, { showEditorForReadOnly: false, headingCollapsed: false, inputHidden: false });
  }
}

/** @param {Lab} notebook */
function unlock(notebook) {
  const { dirty } = notebook.model;
  refusals.delete(notebook);
  notebook.removeClass(LOCKED);
  for (const cell of notebook.widgets.filter(isLocked)) for (const key of LOCKS) cell.model.deleteMetadata(key);
  notebook.model.dirty = dirty;
}

/**
 * The metadata stops no move, paste or clearing, and lets a cell that can be typed in be split, merged or changed to text.
 * @param {Lab} actions JupyterLab's NotebookActions, which its menus, toolbars and keys all call.
 * @param {Lab} prototype Of its Notebook, which a dragged cell also reaches.
 */
export function guardActions(actions, prototype) {
  /** @type {(owner: Lab, name: string, harms: (notebook: Lab, ...rest: Lab[]) => boolean) => void} */
  function guard(owner, name, harms) {
    const act = owner[name];
    if (!act) return; // Older versions have fewer.
    owner[name] = function (/** @type {Lab[]} */ ...given) {
      const [notebook, ...rest] = owner === prototype ? [this, ...given] : given;
      const refuse = refusals.get(notebook);
      return refuse && harms(notebook, ...rest) ? refuse() : act.apply(this, given);
    };
  }
  /** @type {(notebook: Lab) => Lab[]} */
  const chosen = (notebook) => notebook.widgets.filter((/** @type {Lab} */ cell) => notebook.isSelectedOrActive(cell));
  for (const name of `${RESHAPING} ${EMPTYING}`.split(" ")) {
    guard(actions, name, (notebook) => chosen(notebook).some(isLocked));
  }
  for (const name of ALWAYS_HARMFUL.split(" ")) guard(actions, name, () => true);
  guard(actions, "mergeCells", (notebook, isUpward) => {
    const cells = chosen(notebook);
    if (cells.length === 1) cells.push(notebook.widgets[notebook.activeCellIndex + (isUpward ? -1 : 1)]);
    return cells.some(isLocked);
  });
  guard(prototype, "moveCell", (notebook, from, _to, count = 1) =>
    notebook.widgets.slice(from, from + count).some(isLocked),
  );
}

/** An answer that is typed beside its box would be taken for shortcuts, and its Enter would show the cell's code. */
export function ignoreStrayKeys() {
  const ignore = (/** @type {KeyboardEvent} */ event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (!target.closest?.(`.${LOCKED}`) || target.closest(".fcw, .cm-editor, input, textarea, select")) return;
    const isPlain = !ctrlKey && !metaKey;
    const unfolds = key === "Enter" && isPlain && !shiftKey && target.matches(".jp-Cell:has(.jp-InputPlaceholder)");
    // The left arrow folds away all that is under a heading.
    if (unfolds || key === "ArrowLeft" || (isPlain && !altKey && key?.length === 1)) event.stopPropagation();
  };
  addEventListener("keydown", ignore, { capture: true });
}

/**
 * Locks the panel while it has a lesson's own name. Under another, the lesson is a teacher's to change.
 * @param {Lab} panel
 * @param {Settings} settings
 * @param {Tell} tell
 * @returns {(original?: Lab) => void} For when the original has come, or has been put back.
 */
export function keepLocked(panel, settings, tell) {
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
 * For a teacher who changes a lesson under its own name. It is locked again when it is next opened.
 * @param {Lab} app
 * @param {Lab} notebooks
 * @param {Lab} palette For a keyboard, where there is one.
 * @param {Settings} settings
 */
export function offerToUnlock(app, notebooks, palette, settings) {
  const command = `${settings.name}:unlock`;
  app.commands.addCommand(command, {
    label: () => settings.words[languageOf(settings)].unlock,
    isEnabled: () => Boolean(notebooks.currentWidget?.content.hasClass(LOCKED)),
    execute() {
      const { content } = notebooks.currentWidget;
      unlock(content);
      content.model.setMetadata(UNLOCKED, true);
    },
  });
  app.contextMenu.addItem({ command, selector: `.${LOCKED} .jp-Cell`, rank: 100 });
  palette?.addItem({ command, category: "Fraction Capture" });
}
