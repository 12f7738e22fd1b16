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
const PATIENCE = 60_000;
const START = `
import json, sys
unpack(first.to_bytes())
del first
sys.meta_path.insert(0, BundleFinder(json.loads(homes), fetch))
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

/** @param {string} file */
function requestNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", beside(file), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {} // It then has no response.
  return request;
}

/** Once a bundle has been given up, each cell or press that needs it must not wait as long again. */
const givenUp = new Set();

/**
 * An import cannot await, so this blocks. It gives up in the end, as nothing can be handed in meanwhile.
 * @param {[file: string, size: number]} bundle
 * @param {boolean} keepsTrying Or else the kernel says for itself what it could not do.
 * @returns {ArrayBuffer | void}
 */
function fetchNow([file, size], keepsTrying) {
  tell("waiting", file);
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const { response, status } = requestNow(file);
    // A school's filter may answer with a page of its own.
    if (response?.byteLength === size) {
      tell("ready");
      return response;
    }
    if (status === 404) return tell("gone"); // The site has been rebuilt.
    if (!keepsTrying) return tell("ready");
    if (givenUp.has(file) || Date.now() > deadline) {
      givenUp.add(file);
      return tell("missing");
    }
    tell("stuck");
    pause();
  }
}

/** If its WebAssembly does not come, Pyodide only logs that, and waits for ever. */
function watchWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch((error) => {
      tell("failed");
      throw error;
    });
}

/** @param {Settings} settings */
export function loader({ runtime, library, lock, bundles, homes, finder }) {
  return async (/** @type {object} */ options) => {
    tell("begun");
    watchWebAssembly();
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
      globals.set("fetch", (/** @type {string} */ name, /** @type {boolean} */ keepsTrying) =>
        fetchNow(bundles[name], keepsTrying),
      );
      pyodide.runPython(finder + START, { globals });
      tell("ready");
      return pyodide;
    } catch (error) {
      tell("failed");
      throw error;
    }
  };
}
