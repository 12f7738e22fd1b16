// The browser's copy of each record, for hosts that forget. lessons/keeping/browser_copy.py has the other half.
// It is in IndexedDB, as local storage is small, and filling that would lose who is working.

import { isThisDevice } from "../device.js";
import { around } from "../dom.js";
import { saveFile } from "../files.js";

/** @import { Model } from "../layer.js" */
/**
 * @typedef {object} CopyRequest
 * @property {string} [copy] Its id.
 * @property {string} device
 * @property {string} scope
 * @property {string} owner
 * @property {Record<string, string>} [write] Lines, by their entries' ids. Without these, it is a request to read.
 * @property {string} [after] The id that an earlier read ended at.
 * @property {number} [unless] Nothing is read if there are so many lines.
 */

const LINES_AT_ONCE = 500;
const LETTERS_AT_ONCE = 200_000;

/**
 * A line's key is its work folder's scope, its pupil's folder name, and its entry's id.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(lines: IDBObjectStore) => T} use
 * @returns {Promise<T>} Once all of it is done, or not at all.
 */
function inCopy(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("fraction-capture", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lines");
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const work = opening.result.transaction("lines", mode);
        const outcome = use(work.objectStore("lines"));
        work.oncomplete = () => resolve(outcome);
        work.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @type {(scope: string, owner: string, after?: string) => IDBKeyRange} */
const linesOf = (scope, owner, after) =>
  IDBKeyRange.bound(after ? [scope, owner, after] : [scope, owner], [scope, owner, []], true);

/** @param {CopyRequest} request */
async function replyFromCopy({ scope, owner, write, after, unless }) {
  if (write) {
    await inCopy("readwrite", (lines) =>
      Object.entries(write).map(([id, line]) => lines.put(line, [scope, owner, id])),
    );
    return { done: true };
  }
  const range = linesOf(scope, owner, after);
  if (unless && unless === (await inCopy("readonly", (lines) => lines.count(range))).result) return { done: true };
  const [keys, found] = await inCopy("readonly", (lines) => [
    lines.getAllKeys(range, LINES_AT_ONCE),
    lines.getAll(range, LINES_AT_ONCE),
  ]);
  let room = LETTERS_AT_ONCE;
  const taken = found.result.map(String).flatMap((line, place) => {
    const fits = room > 0;
    room -= line.length;
    return fits ? [[/** @type {string[]} */ (keys.result[place])[2], line]] : [];
  });
  const hasMore = taken.length < found.result.length || taken.length === LINES_AT_ONCE;
  return { lines: Object.fromEntries(taken), after: hasMore ? taken[taken.length - 1][0] : "" };
}

/** @param {Model} model */
export function answerForCopy(model) {
  model.on("msg:custom", async (request) => {
    if (!(request.copy && isThisDevice(request.scope, request.device))) return;
    model.send({ copy: request.copy, ...(await replyFromCopy(request).catch(() => ({ failed: true }))) });
  });
}

/**
 * A copy's lines make a file that opens wherever a hand-in does.
 * @param {HTMLElement} layer
 * @param {() => Record<string, string>} facts
 */
export function offerRescue(layer, facts) {
  layer.addEventListener("click", async (event) => {
    const { rescues = "{}", visit } = around(event, "[data-rescues]")?.dataset ?? {};
    // All nameless work is in one copy, and only this visit's is this pupil's.
    const isTheirs = (/** @type {string} */ line) =>
      !visit || line.startsWith('{"format":') || line.includes(`"visit":${JSON.stringify(visit)}`);
    for (const [owner, name] of Object.entries(JSON.parse(rescues))) {
      const { result } = await inCopy("readonly", (lines) => lines.getAll(linesOf(facts().scope, owner)));
      // A line that was cut short must not take the next with it.
      saveFile(name, result.map((line) => `${String(line).trimEnd()}\n`).filter(isTheirs));
    }
  });
}
