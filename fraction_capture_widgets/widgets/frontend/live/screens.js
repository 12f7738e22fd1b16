// What the teacher's screen and the projector do after each change of page.

import { all, around } from "../dom.js";

const NEAR = 100;
const GAP = 8;
const LEAST_PERCENT = 60;

/**
 * A message has one place on a long page. If that is far from what was pressed, it is shown there too, until the next press.
 * @param {HTMLElement} box
 */
export function messageEchoer(box) {
  const echo = document.createElement("p");
  echo.setAttribute("aria-hidden", "true");
  /** @type {{ control: Element, at: DOMRect } | undefined} */
  let pressed;
  let told = "";
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => echo.remove(), true);
  for (const type of ["click", "change"]) {
    const note = (/** @type {Event} */ event) => {
      const control = around(event, "button, label");
      if (control) pressed = { control, at: control.getBoundingClientRect() };
    };
    box.addEventListener(type, note, true);
  }

  return (/** @type {Record<string, string>} */ { said }) => {
    if (said === told) return;
    told = said;
    echo.remove();
    const [frame, note] = [box.querySelector(".fcw"), all(box, ".fcw-status > .fcw-note").at(-1)];
    if (!(said && frame && note && pressed)) return;
    const at = pressed.control.isConnected ? pressed.control.getBoundingClientRect() : pressed.at;
    const { top, bottom } = note.getBoundingClientRect();
    if (top >= Math.max(0, at.top - NEAR - (bottom - top)) && top <= at.bottom + NEAR && bottom <= innerHeight) return;
    echo.className = `${note.className} fcw-echo`;
    echo.dataset.words = note.textContent ?? "";
    echo.style.cssText = "left: 0; top: 0";
    frame.append(echo);
    const { width, height, x, y } = echo.getBoundingClientRect();
    const furthest = frame.clientWidth - width - GAP;
    const clear = at.bottom + height + 2 * GAP <= innerHeight ? at.bottom + GAP : at.top - height - GAP;
    const [left, down] = at.right + GAP <= furthest ? [at.right + GAP, at.top] : [at.left, clear];
    const within = (/** @type {number} */ value, /** @type {number} */ most) => Math.max(GAP, Math.min(value, most));
    echo.style.cssText = `left: ${within(left, furthest) - x}px; top: ${within(down, innerHeight - height - GAP) - y}px`;
  };
}

/**
 * Nobody is at the projector to scroll it. Answers are made smaller until they fit, and past that it scrolls by itself.
 * @param {HTMLElement} box
 */
export function projectorFitter(box) {
  function fit() {
    const talk = box.querySelector(".fcw-talk");
    const overflows = () => talk && document.documentElement.scrollHeight > innerHeight;
    for (let percent = 100; percent >= LEAST_PERCENT; percent -= 4) {
      box.style.setProperty("--fcw-scale", String(percent / 100));
      if (!overflows()) return;
    }
    talk?.querySelector("[data-spoken=step]")?.scrollIntoView({ block: "center" });
  }
  addEventListener("resize", fit);
  return fit;
}
