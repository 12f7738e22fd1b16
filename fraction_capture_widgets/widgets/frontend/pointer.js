// Clicks, sweeps and drags. Their feedback is drawn here, so it never waits for the kernel.

import { all, around, restorePressed } from "./dom.js";

const DRAG_STARTS_AT = 7;

/**
 * The sweep that is live on a target, if any. Its measures are shares of the target's size.
 * @param {HTMLElement | null} target
 */
function sweepOf(target) {
  const live = target?.parentElement?.dataset.sweeping;
  const measures = live && target.dataset.sweeps?.split(",")[Number(live)];
  if (!measures) return null;
  const [origin, step, top, height, most, onTap] = measures.split(" ").map(Number);
  return { origin, step, top, height, most, onTap };
}

/**
 * @param {HTMLElement} parent
 * @param {string} name
 */
function feedback(parent, name) {
  const element = all(parent, `.${name}`)[0] ?? parent.appendChild(document.createElement("span"));
  element.className = name;
  return element;
}

/**
 * Returns how many steps the pointer has swept.
 * @param {HTMLElement} target
 * @param {PointerEvent} event
 */
function showSweep(target, event) {
  const sweep = sweepOf(target);
  if (!sweep) return undefined;
  const { origin, step, top, height, most } = sweep;
  const box = target.getBoundingClientRect();
  const count = Math.max(0, Math.min(most, Math.ceil(((event.clientX - box.left) / box.width - origin) / step)));
  const across = `left:${Math.min(origin, origin + count * step) * 100}%;width:${Math.abs(count * step) * 100}%`;
  feedback(target, "fcw-preview").style.cssText = `${across};top:${top * 100}%;height:${height * 100}%`;
  return count;
}

/**
 * @param {HTMLElement} picture
 * @param {PointerEvent} event
 */
function showGhost(picture, event) {
  const box = picture.getBoundingClientRect();
  feedback(picture, "fcw-ghost").style.cssText = `left:${event.clientX - box.left}px;top:${event.clientY - box.top}px`;
}

/** @param {HTMLElement} root */
function clearFeedback(root) {
  for (const element of all(root, ".fcw-preview, .fcw-ghost")) element.remove();
}

/**
 * Where the pointer is, as shares of the width and height of the target's picture.
 * @param {HTMLElement} target
 * @param {MouseEvent} event
 */
function placeIn(target, event) {
  const box = (target.parentElement ?? target).getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return shares.map((share) => Math.round(1e4 * Math.max(0, Math.min(1, share))) / 1e4);
}

/**
 * Returns a function that ends the feedback, once the kernel has answered.
 * @param {HTMLElement} root
 * @param {(element: HTMLElement, value?: object) => void} send
 */
export function listenToPointer(root, send) {
  /** @type {{ target: HTMLElement, over: HTMLElement, grip?: string, x: number, y: number, dragging?: boolean } | null} */
  let press = null;
  let dragEndedAt = Number.NEGATIVE_INFINITY;
  /** @type {Set<HTMLElement>} */
  const pressedEarly = new Set();
  const dropUnder = (/** @type {PointerEvent} */ event) =>
    /** @type {HTMLElement[]} */ (document.elementsFromPoint(event.clientX, event.clientY)).find(
      (each) => each.dataset?.drops && root.contains(each),
    );

  root.addEventListener("pointerdown", (event) => {
    const target = around(event, ".fcw-target");
    if (!target || event.button || !(sweepOf(target) || "grip" in target.dataset)) return;
    press = { target, over: target, grip: target.dataset.grip, x: event.clientX, y: event.clientY };
    target.setPointerCapture(event.pointerId);
    if (sweepOf(target)?.onTap) showSweep(target, event);
  });

  root.addEventListener("pointermove", (event) => {
    if (!press) {
      const target = around(event, ".fcw-target");
      if (target && sweepOf(target)?.onTap) showSweep(target, event);
      return;
    }
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_STARTS_AT;
    if (!press.dragging) return;
    if (press.grip === undefined) return void showSweep(press.target, event);
    showGhost(press.target.parentElement ?? root, event);
    const over = dropUnder(event);
    if (over?.dataset.drops !== "passing" || over === press.over) return;
    press.over = over;
    send(over, { grip: press.grip, at: placeIn(over, event) });
  });

  root.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { target, grip, dragging } = press;
    press = null;
    if (grip === undefined && (dragging || sweepOf(target)?.onTap)) {
      const count = showSweep(target, event); // The preview stays until the answer comes.
      if (count !== undefined) send(target, { count, at: placeIn(target, event) });
    } else if (dragging) {
      clearFeedback(root);
      const over = dropUnder(event);
      if (over?.dataset.drops === "released") send(over, { grip, at: placeIn(over, event) });
    } else return;
    dragEndedAt = event.timeStamp;
  });

  root.addEventListener("pointercancel", () => {
    press = null;
    clearFeedback(root);
  });

  root.addEventListener("pointerout", (event) => {
    if (!press && event.pointerType === "mouse" && event.timeStamp - dragEndedAt > 500) clearFeedback(root);
  });

  root.addEventListener("click", (event) => {
    const button = around(event, "button");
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
    if (!press) clearFeedback(root);
  };
}
