// Clicks, sweeps and drags. Their feedback is drawn in the browser, so it never waits for the kernel.

import { around, restorePressed } from "./dom.js";
import { clamp, pickUp } from "./drag.js";
import { clearSweeps, showSweep, sweepOf } from "./sweep.js";

/** @import { Lifted } from "./drag.js" */

const DRAG_STARTS_AT = 7;

/**
 * Where the pointer is, as shares of the width and height of the target's picture.
 * @param {HTMLElement} target
 * @param {MouseEvent} event
 */
function placeIn(target, event) {
  const box = (target.parentElement ?? target).getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return shares.map((share) => Math.round(1e4 * clamp(share, 0, 1)) / 1e4);
}

/**
 * Returns a function that ends the feedback, once the kernel has answered.
 * @param {HTMLElement} root
 * @param {(element: HTMLElement, value?: object) => void} send
 */
export function listenToPointer(root, send) {
  /** @type {{ target: HTMLElement, id: number, x: number, y: number, dragging?: boolean, lifted?: Lifted } | null} */
  let press = null;
  /** @type {Lifted | undefined} What has been let go, and waits there for the kernel's answer. */
  let dropped;
  let dragEndedAt = Number.NEGATIVE_INFINITY;
  /** @type {Set<HTMLElement>} */
  const pressedEarly = new Set();

  function settle() {
    dropped?.putDown();
    dropped = undefined;
  }

  function abandon() {
    press?.lifted?.putDown();
    press = null;
    clearSweeps(root);
  }

  root.addEventListener("pointerdown", (event) => {
    const target = around(event, ".fcw-target");
    if (!target || event.button || !event.isPrimary || !(sweepOf(target) || target.dataset.drag)) return;
    abandon();
    press = { target, id: event.pointerId, x: event.clientX, y: event.clientY };
    target.setPointerCapture(event.pointerId);
    if (sweepOf(target)?.onTap) showSweep(target, press.x, press.x);
  });

  root.addEventListener("pointermove", (event) => {
    if (!press) {
      const target = around(event, ".fcw-target");
      if (target && sweepOf(target)?.onTap) showSweep(target, event.clientX, event.clientX);
      return;
    }
    if (event.pointerId !== press.id) return;
    if (!event.buttons) return abandon(); // It was let go where we could not hear, such as over a menu.
    event.stopPropagation(); // JupyterLab would look for something to hover over.
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_STARTS_AT;
    if (!press.dragging) return;
    if (!press.target.dataset.drag) return void showSweep(press.target, press.x, event.clientX);
    settle();
    press.lifted ??= pickUp(press.target, press);
    press.lifted.follow(event);
  });

  root.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const { target, x, dragging, lifted } = press;
    press = null;
    if (lifted) {
      dropped = lifted;
      // A finger gives no focus, and only a widget that has it scrolls its answer into view.
      const frame = /** @type {HTMLElement | null} */ (root.closest(".fcw"));
      if (!frame?.contains(document.activeElement)) frame?.focus({ preventScroll: true });
      send(target, lifted.landing());
    } else if (dragging || sweepOf(target)?.onTap) {
      const count = showSweep(target, dragging ? x : event.clientX, event.clientX); // It stays until the answer comes.
      if (count !== undefined) send(target, { count, at: placeIn(target, event) });
    } else return;
    dragEndedAt = event.timeStamp;
  });

  root.addEventListener("pointercancel", (event) => event.pointerId === press?.id && abandon());

  root.addEventListener("pointerout", (event) => {
    if (!press && event.pointerType === "mouse" && event.timeStamp - dragEndedAt > 500) clearSweeps(root);
  });

  root.addEventListener("click", (event) => {
    const button = around(event, "button, .fcw-target");
    if (!button) return;
    const byPointer = event.detail > 0;
    const endsDrag = byPointer && event.timeStamp - dragEndedAt < 30;
    // The second half of a double click would land on whatever the first half put there.
    const doubled = event.detail > 1 && !button.matches(".fcw-again");
    if (endsDrag || doubled) return event.preventDefault();
    if (!button.dataset.id) return;
    button.focus({ preventScroll: true }); // Safari does not focus a button that is clicked.
    if (!button.matches(".fcw-target")) return send(button);
    const at = byPointer ? { at: placeIn(button, event) } : {};
    if (!button.hasAttribute("aria-pressed")) return send(button, at);
    const pressed = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", String(pressed));
    pressedEarly.add(button);
    send(button, { pressed, ...at });
  });

  return () => {
    pressedEarly.forEach(restorePressed);
    pressedEarly.clear();
    settle();
    if (!press?.target.isConnected || (press.lifted && !press.target.dataset.drag)) abandon();
    else if (press.lifted) press.lifted = press.lifted.renewed();
  };
}
