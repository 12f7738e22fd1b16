// Goes in front of JupyterLite's service worker. Keeps each file of one build as it is fetched, for use offline.

/**
 * @typedef {object} Settings
 * @property {string} root The site's, from this script.
 * @property {string} build
 * @property {Record<string, string | undefined>} files The fingerprint of each, by its path from the root.
 */
/** @typedef {any} WorkerEvent A service worker's types cannot be loaded beside a page's. */

const PATIENCE_WITH_PAGES = 4000;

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
  const { clients, registration } = /** @type {any} */ (globalThis);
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

/** @param {Settings} settings */
export function keep({ root: up, build, files }) {
  const root = new URL(up, location.href).href;
  const open = () => caches.open(`fraction-capture ${root}`);
  // Files are kept by content, so a new build reuses what has not changed, and can never be given what has.
  const keyOf = (/** @type {string | undefined} */ fingerprint) => `${root}kept/${fingerprint}`;
  const kept = (/** @type {string} */ path) =>
    open()
      .then((cache) => cache.match(keyOf(files[path])))
      .catch(() => undefined);
  /** @type {Map<string, Promise<unknown>>} */
  const arriving = new Map();

  /** @type {(path: string, response: Response) => Promise<void>} */
  async function store(path, response) {
    const content = await response.arrayBuffer();
    if ((await fingerprintOf(content)) !== files[path]) return;
    await (await open()).put(keyOf(files[path]), new Response(content, response));
  }

  /** @type {(path: string, address: string, event: WorkerEvent) => Promise<Response>} */
  async function file(path, address, event) {
    // The page and its kernel ask for the same files, which must cross the line only once.
    const earlier = arriving.get(path);
    const answer = (async () => {
      await earlier;
      const found = await kept(path);
      if (found) return { response: found };
      const response = await fetch(address, { cache: "no-cache" });
      return { response, stored: store(path, response.clone()).catch(() => {}) };
    })();
    const done = answer.then(({ stored }) => stored).catch(() => {});
    arriving.set(path, done);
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

  async function forgetOtherBuilds() {
    const [cache, wanted] = [await open(), new Set(Object.values(files).map(keyOf))];
    for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  }

  addEventListener("install", (/** @type {WorkerEvent} */ event) => {
    // The page that installs this was fetched without it.
    const pages = Object.keys(files).filter((path) => /^(app\/notebooks\/)?index[^/]*\.html$/.test(path));
    event.waitUntil(Promise.allSettled(pages.map((path) => file(path, root + path, event))));
  });
  addEventListener("activate", (/** @type {WorkerEvent} */ event) => {
    event.waitUntil(forgetOtherBuilds().catch(() => {}));
  });
  // A page that was reloaded with Shift has no service worker until it asks.
  addEventListener("message", () => /** @type {any} */ (globalThis).clients.claim());
  addEventListener("fetch", (/** @type {WorkerEvent} */ event) => {
    const { request } = event;
    const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    if (request.method !== "GET") return endIfAbandoned(event);
    if (!address.startsWith(root)) return;
    const path = decodeURIComponent(address.slice(root.length));
    if (path === "which-build") event.respondWith(new Response(build));
    else if (!Object.hasOwn(files, path)) return;
    else event.respondWith(request.mode === "navigate" ? page(path, request) : file(path, address, event));
    event.stopImmediatePropagation();
  });
}
