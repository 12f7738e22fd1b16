// The page as plain data, and the patches from runtime/patches.py that keep it up to date.

/** @typedef {[string, Record<string, string>, Child[]]} Branch A tag, its attributes and its children. */
/** @typedef {Branch | string} Child */
/** @typedef {string | [] | [number, string, number]} Change */
/** @typedef {[Record<string, Change>, any[]?]} Patch */

/**
 * What did not change is the very same object afterwards, so the DOM can pass over it.
 * @param {Branch} branch
 * @param {Patch} patch
 * @returns {Branch}
 */
export function patched([tag, attrs, children], [changes, edits]) {
  const changed = { ...attrs };
  for (const [name, change] of Object.entries(changes)) {
    if (!Array.isArray(change)) changed[name] = change;
    else if (change.length) changed[name] = spliced(attrs[name], change);
    else delete changed[name];
  }
  return [tag, changed, edits ? edited(children, edits) : children];
}

/**
 * @param {string} old
 * @param {[number, string, number]} change
 */
function spliced(old, [head, text, tail]) {
  const letters = [...old]; // Python counts an emoji as one.
  letters.splice(head, letters.length - head - tail, text);
  return letters.join("");
}

/**
 * @param {Child[]} old
 * @param {any[]} edits
 * @returns {Child[]}
 */
function edited(old, edits) {
  /** @type {Patch} */
  let last = [{}];
  return edits.flatMap((edit) => {
    const [place, ...rest] = Array.isArray(edit) ? edit : [edit];
    if (typeof place === "string") return [edit];
    if (typeof rest[0] === "number") return old.slice(place, place + rest[0]);
    if (rest.length) last = /** @type {Patch} */ (rest);
    return [patched(/** @type {Branch} */ (old[place]), last)];
  });
}
