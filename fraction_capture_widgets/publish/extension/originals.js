// The lessons as we wrote them, for when one has been changed or its file has gone.

/** @typedef {import("./starter.js").Lab} Lab */
/** @typedef {import("./starter.js").Settings} Settings */

const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {(path: string) => string} */
export const folderOf = (path) => path.replace(/[^/]*$/, "");
/** @type {(path: string) => string} */
export const nameOf = (path) => path.slice(folderOf(path).length);
/** @type {(contents: Lab, path: string, content: Lab) => Promise<unknown>} */
const writeNotebook = (contents, path, content) => contents.save(path, { type: "notebook", format: "json", content });

/**
 * On Windows and macOS, to write a name that differs only in its capitals would replace someone's file.
 * @type {(name: string, names: string[]) => boolean}
 */
const isTaken = (name, names) => names.some((each) => each.toLowerCase() === name.toLowerCase());

/** @type {(contents: Lab, folder: string) => Promise<string[]>} */
async function namesIn(contents, folder) {
  const { content } = await contents.get(folder.replace(/\/$/, ""), { content: true });
  return content.map((/** @type {Lab} */ { name }) => name);
}

/** @type {(path: string, settings: Settings) => Promise<Lab>} */
export async function originalOf(path, settings) {
  const address = new URL(settings.originals + encodeURIComponent(nameOf(path)), SCRIPT);
  return (await fetch(address, { cache: "no-cache" })).json();
}

/**
 * Whether it has all of the original's cells, in order. More may have been added, and a scratch cell may say anything.
 * @param {Lab} notebook
 * @param {Lab} original
 */
export function isWhole(notebook, original) {
  let found = 0;
  for (const { model } of notebook.widgets) {
    if (found === original.cells.length) break;
    const { id, cell_type, source, metadata } = original.cells[found];
    const isScratch = id === model.id && metadata.tags?.includes("scratch");
    const isSame = isScratch || [source].flat().join("").trim() === model.sharedModel.source.trim();
    if (isSame && cell_type === model.type) found += 1;
  }
  return found === original.cells.length;
}

/**
 * The copy has a folder of its own, as `--lessons` refuses a changed lesson under another name.
 * @param {Lab} contents
 * @param {Lab} context
 * @param {Settings} settings
 */
async function keepCopy(contents, { path, model }, { copies }) {
  const [home, name] = [folderOf(path), nameOf(path)];
  if (!(await namesIn(contents, home)).includes(copies)) {
    const made = await contents.newUntitled({ path: home.replace(/\/$/, ""), type: "directory" });
    await contents.rename(made.path, home + copies);
  }
  const taken = await namesIn(contents, home + copies);
  let free = name;
  for (let count = 2; isTaken(free, taken); count++) free = name.replace(/\.ipynb$/, `-${count}$&`);
  await writeNotebook(contents, `${home}${copies}/${free}`, model.toJSON());
}

/**
 * Changes nothing unless the copy was kept. The file is left for the caller to save.
 * @param {Lab} contents
 * @param {Lab} context
 * @param {Lab} original
 * @param {Settings} settings
 */
export async function replaceCells(contents, context, original, settings) {
  await keepCopy(contents, context, settings);
  const { model } = context;
  model.sharedModel.deleteCellRange(0, model.cells.length);
  model.fromJSON(structuredClone(original));
  model.sharedModel.clearUndoHistory();
}

/**
 * Writes each lesson that was renamed, moved or deleted, as the launcher does when it starts.
 * @param {Lab} contents
 * @param {Settings} settings
 */
export async function supplyMissing(contents, settings) {
  const paths = Object.keys(settings.lessons);
  if (settings.isSite) return; // JupyterLite goes on showing a file that it was built with.
  const names = await namesIn(contents, folderOf(paths[0]));
  const missing = paths.filter((path) => !isTaken(nameOf(path), names));
  await Promise.all(missing.map(async (path) => writeNotebook(contents, path, await originalOf(path, settings))));
}
