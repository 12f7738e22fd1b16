// Runs in each page of the app before JupyterLite does. Fetches Python early, and says how far it has come.

/**
 * @typedef {object} Settings Files are named from the app's folder.
 * @property {string} build
 * @property {string} version JupyterLite's.
 * @property {Files} atStart
 * @property {Files} forQuestions
 * @property {string[]} forOffline
 * @property {string[]} changing Files that keep their names from one build to the next.
 * @property {string} language The edition's.
 * @property {Record<string, Record<State | "again", string>>} words For each language.
 * @property {string} style
 */
/** @typedef {Record<string, number>} Files With their sizes. */
/** @typedef {"loading" | "failed" | "waiting" | "stuck"} State */

const PATIENCE_WITH_KEEPER = 20_000;
const LANGUAGE = "fraction-capture:language"; // As in the widgets' language.js.
const APP = new URL("..", location.href).href;
const GAMES = "play.ipynb";
const html = document.documentElement;
const workers = navigator.serviceWorker; // There is none over plain HTTP.

/** @type {Record<string, number>} */
const received = {};
const sign = document.createElement("div");
const saying = sign.appendChild(document.createElement("p"));
const bar = sign.appendChild(document.createElement("progress"));
const again = sign.appendChild(document.createElement("button"));
/** @type {Files} What the bar measures. */
let awaited = {};
let isUp = false;

function measure() {
  const files = Object.keys(awaited);
  if (!files.length) return bar.removeAttribute("value");
  // JupyterLite itself is about a fifth of the wait.
  const all = files.reduce((sum, file) => sum + awaited[file], 0);
  bar.value = (files.reduce((sum, file) => sum + (received[file] ?? 0), 0) / all) * (isUp ? 1 : 0.8);
}

/** @type {(settings: Settings, state: State | "", files?: Files) => void} */
function show({ words, language }, state, files = {}) {
  if (html.dataset.loading === "failed") return;
  let chosen = language;
  try {
    chosen = localStorage.getItem(LANGUAGE) ?? language;
  } catch {} // A browser may keep nothing.
  if (!words[chosen]) chosen = language;
  const text = state && words[chosen][state];
  if (saying.textContent !== text) saying.textContent = text;
  again.textContent = words[chosen].again;
  // Without a service worker, a reload would lose the pupil's work.
  again.hidden = !(state === "failed" || (state === "stuck" && workers?.controller));
  sign.lang = chosen.replace("_", "-");
  html.dataset.loading = state;
  awaited = files;
  measure();
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(APP + file);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  const reader = response.body.getReader();
  received[file] = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received[file] += part.value.length;
    measure();
  }
}

const downloadAll = (/** @type {Files} */ files) => Promise.all(Object.keys(files).map(download));

/** @param {Settings} settings */
async function isKeptAsBuilt({ build }) {
  if (!workers.controller) return false;
  return (await (await fetch(`${APP}../which-build`)).text()) === build;
}

/**
 * Once this build's service worker is in charge, all that the page fetches is of this build, and is kept.
 * @param {Settings} settings
 */
async function untilKept(settings) {
  const changed = () => new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
  let change = changed();
  if (await isKeptAsBuilt(settings)) return;
  const known = await workers.getRegistration();
  if (known?.scope.startsWith(new URL("..", APP).href)) {
    known.active?.postMessage("claim");
    await known.update().catch(console.warn);
  } else await workers.register(`${APP}../service-worker.js`);
  while (!(await isKeptAsBuilt(settings))) {
    await change;
    change = changed();
  }
}

/** @param {Settings} settings */
async function chooseBuild(settings) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_KEEPER));
  if (workers) await Promise.race([untilKept(settings).catch(console.warn), late]);
  if (!workers?.controller) {
    // Or the browser's own cache could answer with the last build's.
    await Promise.allSettled(
      settings.changing.map((file) => fetch(APP + file, { cache: "no-cache" }).then((it) => it.blob())),
    );
    return;
  }
  // Without this, JupyterLite removes every service worker, which cannot be fetched again offline.
  localStorage.setItem(`${workers.controller.scriptURL}-version`, settings.version);
  // A newer build has come while this one was loading.
  workers.addEventListener("controllerchange", async () => {
    if (!isUp && !(await isKeptAsBuilt(settings))) location.reload();
  });
}

/**
 * Hears kernel.js. JupyterLite keeps its workers to itself, so they are met as they are made.
 * @param {Settings} settings
 */
function listenToKernels(settings) {
  globalThis.Worker = class extends Worker {
    constructor(/** @type {string | URL} */ script, /** @type {WorkerOptions | undefined} */ options) {
      super(script, options);
      // An error in running code is an ErrorEvent. A plain one means that the script did not come.
      this.addEventListener("error", (event) => event instanceof ErrorEvent || show(settings, "failed"));
      this.addEventListener("message", ({ data }) => {
        if (!data?.fcwLoading) return;
        const coming = Object.entries(settings.forQuestions).filter(([file]) => data.file && file.endsWith(data.file));
        show(settings, data.fcwLoading === "arrived" ? "" : data.fcwLoading, Object.fromEntries(coming));
      });
    }
  };
}

/**
 * What a board does not need leaves the line to those who are still waiting for theirs.
 * @param {Settings} settings
 */
async function fetchTheRest(settings) {
  await downloadAll(settings.forQuestions);
  if (!workers?.controller) return;
  for (const file of settings.forOffline) await download(file);
  html.dataset.offline = "ready";
}

/** @type {() => Promise<unknown>} */
async function untilJupyterIsUp() {
  const page = /** @type {{ jupyterapp?: { restored: Promise<void> } }} */ (globalThis);
  while (!page.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 100));
  return page.jupyterapp.restored;
}

/**
 * Resolves when JupyterLite may start, with what to call if it cannot.
 * @param {Settings} settings
 */
export async function load(settings) {
  const fail = (/** @type {unknown} */ error) => {
    console.warn(error);
    show(settings, "failed");
  };
  document.head.appendChild(document.createElement("style")).textContent = settings.style;
  sign.className = "fcw-loading";
  saying.id = "fcw-loading";
  saying.setAttribute("role", "status");
  bar.setAttribute("aria-labelledby", saying.id);
  again.onclick = () => location.reload();
  if (!document.body) await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  document.body.append(sign);
  show(settings, "loading", settings.atStart);
  addEventListener("error", ({ target }) => !isUp && target instanceof HTMLScriptElement && fail(target.src), true);
  listenToKernels(settings);
  await chooseBuild(settings).catch(console.warn);

  const python = downloadAll(settings.atStart);
  // A lesson's questions need SymPy as they are made. If it does not come, the kernel asks for it again.
  const isGames = new URLSearchParams(location.search).get("path") === GAMES;
  if (!isGames) python.then(() => downloadAll(settings.forQuestions)).catch(console.warn);
  const jupyter = untilJupyterIsUp().then(() => {
    isUp = true;
  });
  Promise.all([python, jupyter]).then(() => html.dataset.loading === "loading" && show(settings, ""), fail);
  const finish = () => fetchTheRest(settings).catch(() => setTimeout(finish, PATIENCE_WITH_KEEPER));
  addEventListener("fcw-started", finish, { once: true });
  return fail;
}
