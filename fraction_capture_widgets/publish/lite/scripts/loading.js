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
 * @property {Record<string, Record<State | "handIn" | "again" | "close", string>>} words For each language.
 * @property {string} style
 */
/** @typedef {Record<string, number>} Files With their sizes. */
/** @typedef {"loading" | "failed" | "waiting" | "stuck" | "missing" | "gone"} State */

const PATIENCE_WITH_KEEPER = 20_000;
const PATIENCE_WITH_KERNELS = 60_000;
const LANGUAGE = "fraction-capture:language"; // As in the widgets' language.js.
const APP = new URL("..", location.href).href;
const ROOT = new URL("..", APP).href;
const KEEPER = `${ROOT}service-worker.js`;
const GAMES = "play.ipynb";
/** @type {State[]} The kernel has given up a bundle, and goes on without it. */
const GIVEN_UP = ["missing", "gone"];
const html = document.documentElement;
const workers = navigator.serviceWorker; // There is none over plain HTTP.

/** @type {Record<string, number>} */
const received = {};
const sign = document.createElement("div");
const saying = sign.appendChild(document.createElement("p"));
const bar = sign.appendChild(document.createElement("progress"));
const again = sign.appendChild(document.createElement("button"));
const close = sign.appendChild(document.createElement("button"));
/** @type {Files} What the bar measures. */
let awaited = {};
let isUp = false;
let hasPython = false;
let hasStarted = false;

const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));

function measure() {
  const files = Object.keys(awaited);
  if (!files.length) return bar.removeAttribute("value");
  // JupyterLite itself is about a fifth of the wait.
  const all = files.reduce((sum, file) => sum + awaited[file], 0);
  bar.value = (files.reduce((sum, file) => sum + (received[file] ?? 0), 0) / all) * (isUp ? 1 : 0.8);
}

/** @type {(settings: Settings, state: State | "", files?: Files) => void} */
function show({ words, language }, state, files = {}) {
  let chosen = language;
  try {
    chosen = localStorage.getItem(LANGUAGE) ?? language;
  } catch {} // A browser may keep nothing.
  if (!words[chosen]) chosen = language;
  const said = words[chosen];
  // Without a service worker, a reload would lose a game.
  const mayReload = !hasStarted || Boolean(workers?.controller);
  const isGivenUp = state !== "" && GIVEN_UP.includes(state);
  const text = state && (isGivenUp && !mayReload ? `${said[state]} ${said.handIn}` : said[state]);
  if (saying.textContent !== text) saying.textContent = text;
  again.textContent = said.again;
  again.hidden = !(state === "failed" || ((state === "stuck" || isGivenUp) && mayReload));
  close.textContent = said.close;
  close.hidden = !isGivenUp;
  sign.lang = chosen.replace("_", "-");
  html.dataset.loading = state;
  awaited = files;
  measure();
}

/** @type {(settings: Settings, ...states: State[]) => void} */
function clear(settings, ...states) {
  if (states.some((state) => state === html.dataset.loading)) show(settings, "");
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

/** The build of the service worker that is in charge, if that is one of ours. */
async function keptBuild() {
  if (!workers?.controller?.scriptURL.startsWith(ROOT)) return undefined;
  const response = await fetch(`${ROOT}which-build`).catch(() => undefined);
  return response?.ok ? response.text() : undefined;
}

/** Once the newest service worker is in charge, all that the page fetches is of one build, and is kept. */
async function untilNewestKeeper() {
  const deadline = Date.now() + PATIENCE_WITH_KEEPER;
  let ours = await workers.getRegistration();
  if (ours?.scope.startsWith(ROOT)) {
    ours.active?.postMessage("claim");
    await ours.update().catch(console.warn);
  } else ours = await workers.register(KEEPER);
  while (Date.now() < deadline && (ours.installing || ours.waiting || ours.active !== workers.controller))
    await pause(20);
}

/**
 * Unless it finds its version under the name of the worker in charge, JupyterLite removes every service worker of the
 * origin. Ours could not be fetched again offline, and others may be a neighbouring site's.
 * @param {Settings} settings
 */
function spareWorkers({ version }) {
  try {
    for (const script of [KEEPER, `${APP}service-worker.js?enableCache=false`, workers.controller?.scriptURL]) {
      if (script) localStorage.setItem(`${script}-version`, version);
    }
  } catch {} // A browser may keep nothing.
}

/**
 * Only once for each pair, as a server may go on sending a page and a worker that differ.
 * @type {(builds: string) => boolean}
 */
function isFirstMeeting(builds) {
  try {
    if (sessionStorage.getItem(KEEPER) === builds) return false;
    sessionStorage.setItem(KEEPER, builds);
    return true;
  } catch {
    return false;
  }
}

/** @param {Settings} settings */
async function chooseBuild(settings) {
  spareWorkers(settings);
  if ((await keptBuild()) !== settings.build) {
    await Promise.race([untilNewestKeeper().catch(console.warn), pause(PATIENCE_WITH_KEEPER)]);
  }
  const chosen = keptBuild().then((kept) => kept ?? settings.build);
  workers.addEventListener("controllerchange", async () => {
    if ((await keptBuild()) === (await chosen)) return;
    delete html.dataset.offline;
    // Until Python runs, no work can be lost, and the old build's files may not all have been kept.
    if (!hasPython) location.reload();
  });
  const build = await chosen;
  // On a slow line, the page may be the one that was kept from an earlier build.
  if (build !== settings.build && isFirstMeeting(`${settings.build} ${build}`)) {
    location.reload();
    await pause(PATIENCE_WITH_KEEPER);
  }
  // keeper.js keeps a build for as long as any page holds its lock.
  navigator.locks
    .request(`${ROOT}builds/${build}`, { mode: "shared" }, () => new Promise(() => {}))
    .catch(console.warn);
}

/**
 * With no service worker, the browser's own cache could answer with the last build's.
 * @param {Settings} settings
 */
function refreshChanging({ changing }) {
  return Promise.allSettled(changing.map((file) => fetch(APP + file, { cache: "no-cache" }).then((it) => it.blob())));
}

/**
 * Hears kernel.js. JupyterLite keeps its workers to itself, so they are met as they are made.
 * @param {Settings} settings
 */
function listenToKernels(settings) {
  globalThis.Worker = class extends Worker {
    constructor(/** @type {string | URL} */ script, /** @type {WorkerOptions | undefined} */ options) {
      super(script, options);
      clear(settings, "failed", "waiting", "stuck", ...GIVEN_UP); // Those were of the last kernel.
      // JupyterLite says nothing if kernel.js does not come.
      const unheard = setTimeout(() => show(settings, "failed"), PATIENCE_WITH_KERNELS);
      this.terminate = () => {
        clearTimeout(unheard);
        super.terminate();
      };
      // An error in running code is an ErrorEvent. A plain one means that the script did not come.
      this.addEventListener("error", (event) => event instanceof ErrorEvent || show(settings, "failed"));
      this.addEventListener("message", ({ data }) => {
        const state = data?.fcwLoading;
        if (!state) return;
        clearTimeout(unheard);
        hasPython ||= state === "ready";
        const coming = Object.entries(settings.forQuestions).filter(([file]) => data.file && file.endsWith(data.file));
        if (state === "begun") clear(settings, "failed");
        else show(settings, state === "ready" ? "" : state, Object.fromEntries(coming));
      });
    }
  };
}

/**
 * What a lesson would need offline, and the service worker does not hold. Paths are from the site's root.
 * @type {(settings: Settings) => Promise<string[]>}
 */
async function lacking({ atStart, forQuestions, forOffline }) {
  const listed = [...Object.keys({ ...atStart, ...forQuestions }), ...forOffline].map((file) => APP + file);
  const used = performance.getEntriesByType("resource").map(({ name }) => name.replace(/[?#].*/, ""));
  return (await fetch(`${ROOT}what-is-lacking`, { method: "POST", body: JSON.stringify([...listed, ...used]) })).json();
}

/**
 * What a board does not need leaves the line to those who are still waiting for theirs.
 * @param {Settings} settings
 */
async function fetchTheRest(settings) {
  const isKept = async () => (await keptBuild()) === settings.build;
  await downloadAll(settings.forQuestions);
  if (!(await isKept())) return;
  for (const path of await lacking(settings)) await download(`../${path.split("/").map(encodeURIComponent).join("/")}`);
  // A full disk, or a filter that changes files, would not be helped by fetching them again.
  const isReady = (await isKept()) && !(await lacking(settings)).length;
  html.dataset.offline = isReady ? "ready" : "incomplete";
}

/** @type {() => Promise<unknown>} */
async function untilJupyterIsUp() {
  const page = /** @type {{ jupyterapp?: { restored: Promise<void> } }} */ (globalThis);
  while (!page.jupyterapp) await pause(100);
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
  close.onclick = () => show(settings, "");
  performance.setResourceTimingBufferSize(2000); // JupyterLite alone would nearly fill it.
  if (!document.body) await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  document.body.append(sign);
  show(settings, "loading", settings.atStart);
  addEventListener("error", ({ target }) => !isUp && target instanceof HTMLScriptElement && fail(target.src), true);
  listenToKernels(settings);
  if (workers) await chooseBuild(settings).catch(console.warn);
  if (!workers?.controller) await refreshChanging(settings);

  // These are only a head start. The kernel asks for each file again, and says if it does not come.
  const python = downloadAll(settings.atStart).catch(console.warn);
  // A lesson's questions need SymPy as they are made.
  const isGames = new URLSearchParams(location.search).get("path") === GAMES;
  if (!isGames) python.then(() => downloadAll(settings.forQuestions)).catch(console.warn);
  const jupyter = untilJupyterIsUp().then(() => {
    isUp = true;
  });
  Promise.all([python, jupyter]).then(() => clear(settings, "loading"), fail);
  const finish = () => fetchTheRest(settings).catch(() => setTimeout(finish, PATIENCE_WITH_KEEPER));
  addEventListener("fcw-started", () => {
    if (hasPython) clear(settings, "loading", "failed");
    if (!hasStarted) finish();
    hasStarted = true;
    // From now on, a reload may lose something.
    for (const state of GIVEN_UP) if (html.dataset.loading === state) show(settings, state);
  });
  return fail;
}
