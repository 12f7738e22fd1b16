// Finds the parts of a lesson.

/** @typedef {import("./starter.js").Lab} Lab */

/** @type {(cell: Lab, tag: string) => boolean} */
export const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes(tag));
/** @type {(panel: Lab) => Lab[]} */
export const codeCells = (panel) =>
  panel.content.widgets.filter((/** @type {Lab} */ cell) => cell.model.type === "code");
/** @type {(panel: Lab) => Lab} */
export const wakeCellOf = (panel) => panel.content.widgets.find((/** @type {Lab} */ cell) => hasTag(cell, "wake"));
/** @type {(panel: Lab) => boolean} */
export const isTeachersOwn = (panel) =>
  codeCells(panel).some((cell) => /\bLesson\(.*\btitle\s*=/s.test(cell.model.sharedModel.source));
