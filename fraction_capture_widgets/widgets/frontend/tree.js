// The page as plain data, and the patches from runtime/patches.py that keep it up to date.

/** @typedef {[string, Record<string, string>, Child[]]} Branch A tag, its attributes and its children. */
/** @typedef {Branch | string} Child */
/** @typedef {{ at?: number, set?: Record<string, string>, drop?: string[], in?: Edit[] }} Patch */
/** @typedef {Child | [number, number] | Patch} Edit */

/**
 * What did not change is the very same object afterwards, so the DOM can pass over it.
 * @param {Branch} branch
 * @param {Patch} patch
 * @returns {Branch}
 */
export function patched([tag, attrs, children], patch) {
  const changed = { ...attrs, ...patch.set };
  for (const name of patch.drop ?? []) delete changed[name];
  return [tag, changed, patch.in?.flatMap((edit) => edited(children, edit)) ?? children];
}

/**
 * @param {Child[]} old
 * @param {Edit} edit
 * @returns {Child[]}
 */
function edited(old, edit) {
  if (typeof edit === "string") return [edit];
  if (!Array.isArray(edit)) return [patched(/** @type {Branch} */ (old[edit.at ?? 0]), edit)];
  return edit.length === 2 ? old.slice(edit[0], edit[0] + edit[1]) : [edit];
}
