// JupyterLite's worker takes this for Pyodide. It starts the real one with our bundles in place of wheels.

/**
 * @typedef {object} Settings Files are named from this script's folder.
 * @property {string} runtime Pyodide's folder.
 * @property {string} library
 * @property {object} lock
 * @property {Record<string, [file: string, size: number]>} bundles
 * @property {Record<string, string>} homes The bundle of each module that does not come at the start.
 * @property {string} finder The source of finder.py.
 */

const BETWEEN_TRIES = 2000;
const START = `
import json, sys
unpack(first.to_bytes())
del first
sys.meta_path.insert(0, BundleFinder(json.loads(homes), lambda name: fetch(name).to_bytes()))
import pyodide_kernel
sys.path.sort(key=lambda folder: folder == "")  # Each look among the pupil's files is a slow trip to the page.
pyodide_kernel.ipython_shell.Completer.use_jedi = False  # IPython can complete names by itself.
`;

const beside = (/** @type {string} */ file) => new URL(file, import.meta.url).href;
/** To loading.js. */
const tell = (/** @type {string} */ state, file = "") => postMessage({ fcwLoading: state, file });

function pause() {
  const until = Date.now() + BETWEEN_TRIES;
  try {
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    Atomics.wait(new Int32Array(buffer), 0, 0, BETWEEN_TRIES);
  } catch {} // Not every browser lets a worker sleep.
  while (Date.now() < until);
}

/**
 * An import cannot await, so this blocks. It never gives up, as that would break a question or a "Why?".
 * @param {string} file
 * @param {number} size
 */
function fetchNow(file, size) {
  tell("waiting", file);
  for (;;) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", beside(file), false);
      request.responseType = "arraybuffer";
      request.send();
      // A school's filter may answer with a page of its own.
      if (request.response?.byteLength === size) {
        tell("arrived");
        return request.response;
      }
    } catch {}
    tell("stuck");
    pause();
  }
}

/** @param {Settings} settings */
export function loader({ runtime, library, lock, bundles, homes, finder }) {
  return async (/** @type {object} */ options) => {
    try {
      const { loadPyodide } = await import(beside(`${runtime}/pyodide.mjs`));
      const indexURL = beside(`${runtime}/`);
      const ours = { indexURL, packageBaseUrl: indexURL, stdLibURL: beside(library), lockFileContents: lock };
      const [pyodide, first] = await Promise.all([
        loadPyodide({ ...options, ...ours, packages: [] }),
        fetch(beside(bundles.first[0])).then((response) => response.arrayBuffer()),
      ]);
      const globals = pyodide.toPy({ __name__: "bundles", homes: JSON.stringify(homes) });
      globals.set("first", first);
      globals.set("fetch", (/** @type {string} */ name) => fetchNow(...bundles[name]));
      pyodide.runPython(finder + START, { globals });
      return pyodide;
    } catch (error) {
      tell("failed");
      throw error;
    }
  };
}
