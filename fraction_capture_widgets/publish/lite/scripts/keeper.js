// Goes in front of JupyterLite's service worker. Keeps each file as it is fetched, for use offline.

/**
 * @typedef {object} Settings
 * @property {string} root The site's, from this script.
 * @property {string} build
 * @property {Record<string, string | undefined>} files The fingerprint of each, by its path from the root.
 */
/** @typedef {any} WorkerEvent A service worker's types cannot be loaded beside a page's. */

const PATIENCE_WITH_PAGES = 4000;
const PATIENCE_WITH_SILENCE = 30_000;
const { clients, registration } = /** @type {any} */ (globalThis);

/** @param {ArrayBuffer} content */
async function fingerprintOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * JupyterLite waits for ever on a kernel's request whose page has closed, and a new build cannot take over meanwhile.
 * @param {WorkerEvent} event
 */
function endIfAbandoned(event) {
  const respond = event.respondWith.bind(event);
  event.respondWith = (/** @type {Promise<Response>} */ answer) => {
    let timer = 0;
    const abandoned = new Promise((resolve) => {
      timer = setInterval(async () => {
        if (registration.waiting && event.clientId && !(await clients.get(event.clientId))) resolve(Response.error());
      }, 1000);
    });
    respond(Promise.race([answer, abandoned]).finally(() => clearInterval(timer)));
  };
}

/** `stalled` resolves when `hear` has been called, and then not again for a long time. */
function silenceWatch() {
  let [timer, hear] = [0, () => {}];
  const stalled = new Promise((resolve) => {
    hear = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, PATIENCE_WITH_SILENCE);
    };
  });
  return { stalled, hear };
}

/** @param {Settings} settings */
export function keep({ root: up, build, files }) {
  const root = new URL(up, location.href).href;
  const open = () => caches.open(`fraction-capture ${root}`);
  // Files are kept by content, so a new build reuses what has not changed, and can never be given what has.
  const keyOf = (/** @type {string | undefined} */ fingerprint) => `${root}kept/${fingerprint}`;
  const listOf = (/** @type {string} */ anyBuild) => `${root}builds/${anyBuild}`;
  const pathOf = (/** @type {string} */ address) => decodeURIComponent(address.slice(root.length));
  const pages = Object.keys(files).filter((path) => /^(app\/notebooks\/)?index[^/]*\.html$/.test(path));
  const kept = (/** @type {string} */ path, among = files) =>
    open()
      .then((cache) => cache.match(keyOf(among[path])))
      .catch(() => undefined);
  /** @type {Map<string, Promise<unknown>>} */
  const arriving = new Map();

  /** @type {(path: string, response: Response, hear: () => void) => Promise<void>} */
  async function store(path, response, hear) {
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      hear();
    }
    const content = await new Blob(parts).arrayBuffer();
    if ((await fingerprintOf(content)) !== files[path]) return;
    await (await open()).put(keyOf(files[path]), new Response(content, response));
  }

  /** @type {(path: string, address: string, event: WorkerEvent) => Promise<Response>} */
  async function file(path, address, event) {
    // The page and its kernel ask for the same files, which must cross the line only once.
    const earlier = arriving.get(path);
    const { stalled, hear } = silenceWatch();
    const answer = (async () => {
      await earlier;
      const found = await kept(path);
      if (found) return { response: found };
      hear();
      const response = await fetch(address, { cache: "no-cache" });
      return { response, stored: store(path, response.clone(), hear).catch(() => {}) };
    })();
    const done = answer.then(({ stored }) => stored).catch(() => {});
    // A download outlives its page, so one that has stalled would hold up a reload too.
    arriving.set(path, Promise.race([done, stalled]));
    event.waitUntil(done);
    return (await answer).response;
  }

  /**
   * From the server if it answers, as that is how a page learns of a new build.
   * @type {(path: string, request: Request) => Promise<Response>}
   */
  async function page(path, request) {
    const fresh = fetch(request, { cache: "no-cache" });
    const old = await kept(path);
    if (!old) return fresh;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_PAGES, old));
    const isAnswer = (/** @type {Response} */ { ok, type }) => ok || type === "opaqueredirect";
    return Promise.race([fresh.then((response) => (isAnswer(response) ? response : old)).catch(() => old), late]);
  }

  /**
   * The files of each build that is in use, by the key of their list. loading.js holds a lock while its page is open.
   * @returns {Promise<Map<string, Settings["files"]>>}
   */
  async function buildsInUse() {
    const [cache, { held = [] }] = [await open(), await navigator.locks.query()];
    const builds = new Map([[listOf(build), files]]);
    for (const { name = "" } of held) {
      const list = name.startsWith(listOf("")) && !builds.has(name) && (await cache.match(name));
      if (list) builds.set(name, await list.json());
    }
    return builds;
  }

  /**
   * A lesson that was open as the site was rebuilt still asks for files that the server no longer has.
   * @type {(path: string, request: Request) => Promise<Response>}
   */
  async function earlierFile(path, request) {
    const builds = await buildsInUse().catch(() => new Map());
    const theirs = [...builds.values()].find((each) => Object.hasOwn(each, path));
    return (theirs && (await kept(path, theirs))) ?? fetch(request);
  }

  async function forgetUnusedBuilds() {
    const [cache, builds] = [await open(), await buildsInUse()];
    const wanted = new Set([...builds].flatMap(([key, each]) => [key, ...Object.values(each).map(keyOf)]));
    const keys = await cache.keys();
    if (registration.installing || registration.waiting) return; // The next build has begun to keep its own.
    for (const { url } of keys) if (!wanted.has(url)) await cache.delete(url);
  }

  /**
   * What is not kept, of a page's files and of all else that has been asked for, as by its kernel.
   * @param {Request} request Has the addresses of the page's files.
   */
  async function lacking(request) {
    const addresses = /** @type {string[]} */ (await request.json());
    await Promise.all([...arriving.values(), forgetUnusedBuilds().catch(() => {})]);
    const held = new Set((await (await open()).keys()).map(({ url }) => url));
    const paths = new Set([
      ...pages,
      ...arriving.keys(),
      ...addresses.filter((each) => each.startsWith(root)).map(pathOf),
    ]);
    const isLacking = (/** @type {string} */ path) => Object.hasOwn(files, path) && !held.has(keyOf(files[path]));
    return new Response(JSON.stringify([...paths].filter(isLacking)));
  }

  /** @type {(event: WorkerEvent, address: string) => Promise<Response> | Response | undefined} */
  function answerTo(event, address) {
    const [{ request }, path] = [event, pathOf(address)];
    if (path === "which-build") return new Response(build);
    if (path === "what-is-lacking") return lacking(request);
    if (request.method !== "GET") return undefined;
    // JupyterLite opens a link to a lesson at `notebooks?path=…`, which only a server that is online would complete.
    if (request.mode === "navigate" && Object.hasOwn(files, `${path}/index.html`))
      return Response.redirect(`${address}/index.html${new URL(request.url).search}`);
    if (request.mode === "navigate") return Object.hasOwn(files, path) ? page(path, request) : undefined;
    if (Object.hasOwn(files, path)) return file(path, address, event);
    return path.startsWith("app/") ? earlierFile(path, request) : undefined;
  }

  addEventListener("install", (/** @type {WorkerEvent} */ event) => {
    // The page that installs this was fetched without it.
    event.waitUntil(Promise.allSettled(pages.map((path) => file(path, root + path, event))));
  });
  addEventListener("activate", (/** @type {WorkerEvent} */ event) => {
    const list = async () => (await open()).put(listOf(build), new Response(JSON.stringify(files)));
    event.waitUntil(Promise.allSettled([list(), forgetUnusedBuilds()]));
  });
  // A page that was reloaded with Shift has no service worker until it asks.
  addEventListener("message", () => clients.claim());
  addEventListener("fetch", (/** @type {WorkerEvent} */ event) => {
    const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    const answer = address.startsWith(root) && answerTo(event, address);
    if (answer) {
      event.respondWith(answer);
      event.stopImmediatePropagation();
    } else if (event.request.method !== "GET") endIfAbandoned(event);
  });
}
