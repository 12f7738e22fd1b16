// Puts the class's bar above a pupil's lesson, and hides or covers the lesson when the teacher says.

import { randomId } from "../device.js";
import { suggestLanguage } from "../language.js";
import { supplyAbortSignalAny } from "./old_browsers.js";
import { keepPlace } from "./place.js";
import { namePage } from "./reading.js";
import { showScreen } from "./socket.js";
import { outlastABusyStart } from "./voila.js";

const BETWEEN_TOUCHES = 15_000;
const CELL = "data-windowed-list-index"; // JupyterLab numbers its cells with this, and so does our Voilà template.

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} lesson
 * @param {URL} address
 * @param {import("./socket.js").Watcher} watcher
 * @param {AbortSignal} [signal]
 */
function follow(box, lesson, address, watcher, signal) {
  const hiding = document.head.appendChild(document.createElement("style"));
  const id = randomId();
  lesson.dataset.fcwLesson = id;
  /** @type {string | undefined} */
  let firstOpen;
  let last = { cell: -1, at: 0 };
  let lastLabel = "";

  /** @param {Record<string, string>} facts */
  function onPage(facts) {
    const { covers, hidden, go, first = "", label = "", labels = "{}" } = facts;
    watcher.onPage?.(facts);
    box.toggleAttribute("data-covers", Boolean(covers));
    lesson.inert = Boolean(covers);
    box.style.setProperty("--fcw-label", label && `"${label}"`);
    if (label !== lastLabel) last.at = 0; // A set is in no cell, so a touch on it would not seem to be news.
    lastLabel = label;
    const at = (/** @type {string} */ cell) => `[data-fcw-lesson="${id}"] [${CELL}="${cell}"]`;
    const hides = hidden.split(" ").flatMap((cell) => (cell ? [`${at(cell)}{display:none!important}`] : []));
    const names = Object.entries(JSON.parse(labels)).map(([cell, name]) => `${at(cell)}{--fcw-label:"${name}"}`);
    const rules = [...hides, ...names].join("");
    if (hiding.textContent !== rules) hiding.textContent = rules;
    if (first && firstOpen !== undefined && first !== firstOpen) document.querySelector(at(first))?.scrollIntoView();
    firstOpen = first;
    if (go && !box.dataset.going) location.assign(Object.assign(box.dataset, { going: go }).going);
  }

  const tellSight = () => send({ in_view: !document.hidden && box.getClientRects().length > 0 });
  const onConnect = (/** @type {boolean} */ isAgain) => {
    tellSight();
    watcher.onConnect?.(isAgain);
  };
  const send = showScreen(box, address, { ...watcher, onPage, onConnect }, signal);

  const touch = (/** @type {Event} */ { target }) => {
    const cell = Number(/** @type {Element} */ (target).closest(`[${CELL}]`)?.getAttribute(CELL) ?? -1);
    if (cell === last.cell && Date.now() - last.at < BETWEEN_TOUCHES) return;
    last = { cell, at: Date.now() };
    send({ touched: cell });
  };
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    for (const part of [lesson, box]) part.addEventListener(type, touch, { capture: true, passive: true, signal });
  }
  document.addEventListener("visibilitychange", tellSight, { signal });
  const sightings = new IntersectionObserver(tellSight);
  sightings.observe(box);
  signal?.addEventListener("abort", () => {
    sightings.disconnect();
    for (const part of [hiding, box]) part.remove();
    lesson.inert = false;
  });
}

/**
 * For one of the class's own pages. After any break it is loaded again, as its kernel may have gone.
 * @param {HTMLElement} box
 * @param {HTMLElement} lesson
 */
export function joinOwnPage(box, lesson) {
  outlastABusyStart();
  supplyAbortSignalAny();
  keepPlace(lesson, box.dataset.pupil ?? "");
  follow(box, lesson, new URL(box.dataset.address ?? "", location.href), {
    onPage: namePage,
    onConnect: (isAgain) => isAgain && location.reload(),
    onTurnedOut: () => location.reload(),
    onLoss: () => Object.assign(lesson, { inert: true }),
  });
}

/**
 * For a lesson in JupyterLab, on a hub. That goes on working while the class is out of reach.
 * @param {HTMLElement} layer
 * @param {URL} address
 * @param {AbortSignal} signal
 */
export function joinNotebook(layer, address, signal) {
  if (signal.aborted) return;
  const view = layer.closest(".jp-WindowedPanel-outer");
  if (!view) return void setTimeout(joinNotebook, 250, layer, address, signal); // It is not yet in its notebook.
  if (view.querySelector(".fcw-class")) return;
  const href = new URL("assets/live/class.css", address).href;
  if (!document.querySelector(`link[href="${href}"]`)) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
  const lesson = /** @type {HTMLElement} */ (view.querySelector(".jp-WindowedPanel-inner"));
  const box = Object.assign(document.createElement("div"), { className: "fcw-class" });
  view.prepend(box);
  const onLoss = () => {
    box.removeAttribute("data-covers");
    lesson.inert = false;
  };
  // The bar starts in the lesson's language, if that is not English. Otherwise the lesson starts in the bar's.
  address.searchParams.set("language", layer.closest(".fcw")?.getAttribute("lang")?.replace("-", "_") ?? "");
  let hasBegun = false;
  const onPage = (/** @type {Record<string, string>} */ { language }) => {
    if (!hasBegun) suggestLanguage(language);
    hasBegun = true;
  };
  follow(box, lesson, address, { onPage, onLoss }, signal);
}
