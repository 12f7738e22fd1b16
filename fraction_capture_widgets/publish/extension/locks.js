// Keeps a lesson's own cells from accidents. Their metadata does what it can, and this does the rest.

/** @typedef {import("./starter.js").Lab} Lab */

export const LOCKS = ["deletable", "editable"];
export const LOCKED = "fcw-locked";
/** @type {WeakMap<Lab, () => void>} How each locked notebook says so. */
const refusals = new WeakMap();

/** @type {(stored: Lab) => boolean} For a cell as it is in a file. */
export const hasLock = ({ metadata }) => metadata.deletable === false;
/** @type {(cell: Lab) => boolean} */
export const isLocked = (cell) => cell?.model.getMetadata("deletable") === false;

/**
 * Binder's lessons, and those from `lessons` or an earlier release, have no locks in their files.
 * @param {Lab} notebook
 * @param {Lab[]} originals Its cells, as we wrote them.
 */
export function copyLocks(notebook, originals) {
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
export function lock(notebook, refuse) {
  refusals.set(notebook, refuse);
  notebook.addClass(LOCKED);
  for (const cell of notebook.widgets.filter(isLocked)) {
    // Whatever was folded away by accident would look lost.
    if (cell.model.type === "code") cell.outputHidden = false;
    else Object.assign(cell, { showEditorForReadOnly: false, headingCollapsed: false, inputHidden: false });
  }
}

/** @param {Lab} notebook */
export function unlock(notebook) {
  const { dirty } = notebook.model;
  refusals.delete(notebook);
  notebook.removeClass(LOCKED);
  for (const cell of notebook.widgets.filter(isLocked)) for (const key of LOCKS) cell.model.deleteMetadata(key);
  notebook.model.dirty = dirty;
}

/**
 * The metadata stops no move or paste, and lets a cell that can be typed in be split, merged or changed to text.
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
  for (const name of "cut cutToSystemClipboard deleteCells duplicate splitCell changeCellType setMarkdownHeader".split(
    " ",
  )) {
    guard(actions, name, (notebook) => chosen(notebook).some(isLocked));
  }
  for (const name of ["paste", "pasteFromSystemClipboard"]) guard(actions, name, () => true);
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
