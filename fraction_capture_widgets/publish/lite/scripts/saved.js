// JupyterLite opens the browser's copy of a lesson in place of the site's, for ever, and autosave makes such copies.
// This runs before it starts, and takes away those that are out of date and that nobody has changed.

/**
 * @typedef {object} Settings Checksums are as in saved.py, by each notebook's path.
 * @property {Record<string, number>} current
 * @property {Record<string, number | undefined>} released Release 1.0 did not stamp its notebooks.
 * @property {string} stamp The key, in a notebook's metadata, of the checksum that it was built with.
 */
/** @typedef {{ cell_type: string, source: string | string[], metadata: { tags?: string[] } }} Cell */

const PATIENCE_WITH_STORAGE = 10_000;

/**
 * @param {Cell[]} cells
 * @param {string} invites The tag of cells that a pupil is asked to change.
 */
function checksum(cells, invites) {
  const texts = cells.map(({ cell_type, source, metadata }) =>
    cell_type === "code" && metadata.tags?.includes(invites) ? invites : [source].flat().join(""),
  );
  let crc = ~0;
  for (const byte of new TextEncoder().encode(texts.filter(Boolean).join("\0"))) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * @param {IDBObjectStore} files
 * @param {IDBValidKey[]} paths All that it has.
 * @param {string} path
 * @param {Settings} settings
 */
function makeWayFor(files, paths, path, { current, released, stamp }) {
  const reading = files.get(path);
  reading.onsuccess = () => {
    try {
      const { cells, metadata } = reading.result.content;
      const built = metadata[stamp];
      if (built === current[path]) return;
      if (built === checksum(cells, "scratch")) files.delete(path);
      else if (released[path] === checksum(cells, "code")) {
        // It is the only page that has that release's boards, and a pupil's changes to it were meant to last.
        let name = path;
        while (paths.includes(name)) name = name.replace(/\.ipynb$/, " (old).ipynb");
        files.add({ ...reading.result, name, path: name }, name);
        files.delete(path);
      }
    } catch {} // It is no notebook, so it is someone's own.
  };
}

/**
 * Never fails, as a lesson can start without it.
 * @param {Settings} settings
 */
export function makeWay(settings) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`JupyterLite Storage - ${new URL("..", location.href).pathname}`);
    let isLate = false;
    setTimeout(() => {
      isLate = true;
      resolve(undefined);
    }, PATIENCE_WITH_STORAGE);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // On a first visit, JupyterLite makes it.
    opening.onerror = (event) => resolve(event.preventDefault());
    opening.onsuccess = () => {
      const storage = opening.result;
      if (!isLate && storage.objectStoreNames.contains("files")) {
        const work = storage.transaction("files", "readwrite");
        work.oncomplete = work.onabort = resolve;
        const files = work.objectStore("files");
        const listing = files.getAllKeys();
        listing.onsuccess = () => {
          const saved = Object.keys(settings.current).filter((path) => listing.result.includes(path));
          for (const path of saved) makeWayFor(files, listing.result, path, settings);
        };
      } else resolve(undefined);
      storage.close();
    };
  }).catch(console.warn);
}
