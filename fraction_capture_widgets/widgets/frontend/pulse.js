// Finds out within five seconds that the kernel or the server has gone. Hosts do not all tell a widget that.

import { REST } from "./device.js";

/** @import { Model } from "./layer.js" */
/** @typedef {{ heard: number, asked: number, askedAgain: number }} Pulse Times, or 0 for none. */

const TICK = 250;
const BETWEEN_BEATS = 1250;
const PATIENCE = 2750;
const LONGEST_HOLD = 3000;
const PATIENCE_AT_FIRST = 30_000; // Some kernels answer no widget until every cell has run.

/**
 * All of a kernel's widgets share one pulse. Each has its own copy of this module, so they meet on the window.
 * @param {string} id
 * @returns {Pulse}
 */
function pulseOf(id) {
  const shared = /** @type {{ fcwPulses?: Record<string, Pulse> }} */ (globalThis);
  shared.fcwPulses ??= {};
  shared.fcwPulses[id] ??= { heard: 0, asked: 0, askedAgain: 0 };
  return shared.fcwPulses[id];
}

/**
 * @param {HTMLElement} layer
 * @param {Model} model
 * @param {string} id
 * @param {() => void} onTick
 * @param {AbortSignal} signal
 */
export function watchPulse(layer, model, id, onTick, signal) {
  const pulse = pulseOf(id);
  // On a slow device, each new widget shows that the lesson is still starting, and a reload would only begin again.
  if (pulse.asked && !pulse.heard) pulse.asked = Date.now();
  let stirred = Date.now();
  let isDragging = false;
  const stir = (/** @type {Event} */ event) => {
    stirred = Date.now();
    isDragging = event instanceof PointerEvent && event.buttons > 0;
  };
  for (const type of ["pointermove", "pointerdown", "pointerup", "pointercancel", "keydown"]) {
    document.addEventListener(type, stir, { capture: true, passive: true, signal });
  }

  const hear = (/** @type {{ alive?: boolean }} */ { alive }) => {
    if (alive || pulse.asked) Object.assign(pulse, { heard: Date.now(), asked: 0 });
  };
  model.on("msg:custom", hear);

  const timer = setInterval(() => {
    if (isDragging && Date.now() - stirred < LONGEST_HOLD) return; // A message makes JupyterLab redraw its status.
    const frame = layer.closest(".fcw");
    const now = Date.now();
    onTick();
    // A page that is hidden or left alone is quiet, as a beat is activity to whatever stops idle kernels.
    const isInUse = !document.hidden && frame?.getClientRects().length && now - stirred < REST;
    if (isInUse && (pulse.asked ? now - pulse.askedAgain > PATIENCE : now - pulse.heard > BETWEEN_BEATS)) {
      Object.assign(pulse, { asked: pulse.asked || now, askedAgain: now });
      try {
        model.send({ beat: true });
      } catch {} // A dead kernel's comm throws, and that is silence too.
    }
    const isSilent = pulse.asked > 0 && now - pulse.asked > (pulse.heard ? PATIENCE : PATIENCE_AT_FIRST);
    frame?.toggleAttribute("data-silent", isSilent);
    frame?.toggleAttribute("data-unheard", !pulse.heard);
  }, TICK);

  signal.addEventListener("abort", () => {
    clearInterval(timer);
    model.off("msg:custom", hear);
  });
}
