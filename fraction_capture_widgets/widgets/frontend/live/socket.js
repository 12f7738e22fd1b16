// Shows a screen that the class's server runs, with the widgets' own input layer, and keeps it connected.

import makeLayer from "../layer.js";
import { tellServer } from "./reading.js";

/** @import { Model } from "../layer.js" */

const BETWEEN_BEATS = 3000;
const PATIENCE = 9000;
const LONGEST_WAIT = 3000;

/**
 * @typedef {object} Watcher
 * @property {(facts: Record<string, string>) => void} [onPage]
 * @property {(isAgain: boolean) => void} [onConnect]
 * @property {() => void} [onLoss]
 * @property {() => void} [onTurnedOut]
 */

/**
 * Returns a function that sends the server a message.
 * @param {HTMLElement} box Its `data-lost` says what to show while there is no connection.
 * @param {URL} address
 * @param {Watcher} watcher
 * @param {AbortSignal} [signal]
 */
export function showScreen(box, address, watcher = {}, signal = undefined) {
  const url = new URL(address);
  url.protocol = url.protocol.replace("http", "ws");
  const notice = Object.assign(document.createElement("p"), { className: "fcw-lost", hidden: true });
  notice.setAttribute("role", "alert");
  box.append(notice);
  /** @type {WebSocket} */
  let socket;
  let [heard, failures, connections, refusal] = [0, 0, 0, ""];
  let putAway = () => {};

  const send = (/** @type {object} */ content) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(content));
  };

  let language = "";
  /** @param {Record<string, string>} facts */
  function showPage(facts) {
    if (language && language !== facts.language) tellServer(facts.cookie, facts.language);
    language = facts.language;
    url.searchParams.set("language", language); // For connecting again, whatever another tab has chosen since.
    [box.dataset.lost, notice.lang] = [facts.lost, facts.lang];
    watcher.onPage?.(facts);
  }

  /** @param {object} page */
  function begin(page) {
    putAway();
    /** @type {Set<(message: any) => void>} */
    const listeners = new Set();
    /** @type {Model} */
    const model = {
      get: (name) => ({ page: JSON.stringify(page), still: "fcw-no-still" })[name] ?? "",
      send,
      on: (event, listener) => event === "msg:custom" && listeners.add(listener),
      off: (_event, listener) => listeners.delete(listener),
    };
    const frame = Object.assign(document.createElement("div"), { className: "fcw" });
    const layer = makeLayer();
    box.append(frame);
    layer.initialize({ model });
    const close = layer.render({ model, el: frame.appendChild(document.createElement("div")) });
    putAway = () => {
      close();
      frame.remove();
    };
    notice.hidden = true;
    [failures, refusal] = [0, ""];
    watcher.onConnect?.(connections++ > 0);
    showPage(layer.facts());
    return (/** @type {object} */ message) => {
      for (const listener of listeners) listener(message);
      if ("version" in message) showPage(layer.facts());
    };
  }

  function connect() {
    if (signal?.aborted) return;
    /** @type {((message: object) => void) | undefined} */
    let deliver;
    socket = new WebSocket(url);
    heard = Date.now();
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = Date.now();
      if (message.refusal) refusal = message.refusal;
      else if (message.turned_out) watcher.onTurnedOut?.();
      else if (deliver) deliver(message);
      else deliver = begin(message);
    };
  }

  function lose() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    heard = Number.POSITIVE_INFINITY;
    Object.assign(notice, { hidden: false, textContent: refusal || box.dataset.lost });
    box.querySelector(".fcw")?.setAttribute("inert", "");
    watcher.onLoss?.();
    // At different moments, so that a whole class does not come back at once.
    setTimeout(connect, refusal ? LONGEST_WAIT : Math.min(250 * 2 ** failures++, LONGEST_WAIT) * (0.5 + Math.random()));
  }

  // A network that has gone, or a device that has slept, may never close the socket.
  let asked = 0;
  const timer = setInterval(() => {
    if (asked > heard && Date.now() - heard > PATIENCE) return lose();
    asked = Date.now();
    send({ beat: true });
  }, BETWEEN_BEATS);
  signal?.addEventListener("abort", () => {
    clearInterval(timer);
    socket.onclose = null;
    socket.close();
    putAway();
  });
  connect();
  return send;
}
