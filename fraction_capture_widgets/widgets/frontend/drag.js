// Picking a thing up. All that a drag needs came with the page (drawing/dragging.py), so it never waits for the kernel.

import { all } from "./dom.js";

/**
 * @typedef {object} Drag
 * @property {[number, number]} grip
 * @property {string[]} carries
 * @property {string[]} hides
 * @property {[string, string][]} elastics
 * @property {number | null} reach
 * @property {boolean} isLevel
 * @property {boolean} turns
 * @property {string[]} sayings
 * @property {number[]} said
 */

/**
 * @typedef {object} Lifted
 * @property {(event: PointerEvent) => void} follow
 * @property {() => { at: number[], turn: number }} landing What the kernel is told.
 * @property {() => void} putDown Once the kernel has answered, the real things glide from where they were dropped.
 * @property {() => Lifted} renewed After a new page, which may have changed where the thing can go.
 */

const GLIDE = { duration: 220, easing: "ease-out" };

export function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
export function clamp(number, least, most) {
  return Math.max(least, Math.min(most, number));
}

/**
 * Whether it moves only from side to side.
 * @param {HTMLElement} target
 */
export function slides(target) {
  return Boolean(JSON.parse(target.dataset.drag ?? "null")?.isLevel);
}

/**
 * For an arrow key on something that slides: a drop at its next stop, if it has one.
 * @param {HTMLElement} target
 * @param {number} way 1 for right, and -1 for left.
 */
export function nextStop(target, way) {
  /** @type {Drag} */
  const drag = JSON.parse(target.dataset.drag ?? "");
  const size = target.parentElement?.querySelector("svg")?.viewBox.baseVal;
  /** @type {number[][]} */
  const stops = JSON.parse(target.dataset.stops ?? "");
  const [next] = stops.filter(([x]) => (x - drag.grip[0]) * way > 0.1).sort((a, b) => (a[0] - b[0]) * way);
  return next && size && { at: [next[0] / size.width, next[1] / size.height], turn: 0 };
}

/**
 * An empty picture over the real one. The browser can slide it about without painting either again.
 * @param {SVGSVGElement} drawing
 */
function glassOver(drawing) {
  const glass = /** @type {SVGSVGElement} */ (drawing.cloneNode(false));
  glass.classList.add("fcw-lifted");
  glass.setAttribute("aria-hidden", "true");
  drawing.after(glass);
  return glass;
}

/**
 * Chromium sorts the whole page into layers each time a thing moves, unless that thing has an animation.
 * @param {Element} moving
 * @param {PropertyIndexedKeyframes} keyframes
 */
function pausedAnimation(moving, keyframes = { transform: "none" }) {
  const animation = moving.animate(keyframes, { duration: 360, iterations: Number.POSITIVE_INFINITY });
  animation.pause();
  return animation;
}

/**
 * @param {HTMLElement} target
 * @param {{ x: number, y: number }} start Where it was pressed, in the window.
 * @returns {Lifted}
 */
export function pickUp(target, start) {
  const recipe = () => `${target.dataset.drag} ${target.dataset.stops}`;
  const recipeUsed = recipe();
  /** @type {Drag} */
  const drag = JSON.parse(target.dataset.drag ?? "");
  /** @type {number[][]} */
  const stops = JSON.parse(target.dataset.stops ?? "");
  const picture = /** @type {HTMLElement} */ (target.parentElement);
  const drawing = /** @type {SVGSVGElement} */ (picture.querySelector("svg"));
  const { width, height } = drawing.viewBox.baseVal;
  const box = drawing.getBoundingClientRect();
  const scale = box.width / width;
  const [gripX, gripY] = drag.grip;

  const groups = (/** @type {string[]} */ keys) =>
    /** @type {SVGGElement[]} */ ([...drawing.children]).filter((group) => keys.includes(group.dataset.key ?? ""));
  const toScene = drawing.getScreenCTM()?.inverse();
  const carried = groups(drag.carries).map((group) => ({ group, was: toScene?.multiply(group.getScreenCTM() ?? {}) }));
  const hidden = groups([...drag.carries, ...drag.hides]);
  const hand = glassOver(drawing);
  const bands = glassOver(drawing);
  bands.innerHTML = drag.elastics.map(([, classes]) => `<path class="${classes}" stroke-width="3"/>`).join("");
  hand.append(...carried.map(({ group }) => group.cloneNode(true)));
  hand.classList.add("fcw-carried");
  hand.style.transformOrigin = `${gripX * scale}px ${gripY * scale}px`;
  const bubble = picture.appendChild(Object.assign(document.createElement("span"), { className: "fcw-bubble" }));
  // Winding an animation on, by a millisecond for each degree, costs less than a new style.
  const spin = pausedAnimation(hand, drag.turns ? { transform: ["rotate(0deg)", "rotate(360deg)"] } : undefined);
  pausedAnimation(bubble);
  const untrue = all(picture.closest(".fcw") ?? picture, "[data-settled]");
  for (const each of [...hidden, ...untrue]) each.setAttribute("data-lifted", "");

  let now = { x: gripX, y: gripY, turn: 0, says: "" };
  const bearing = (/** @type {number} */ x, /** @type {number} */ y) =>
    (Math.atan2(y - box.top - gripY * scale, x - box.left - gripX * scale) * 180) / Math.PI;

  /** @param {PointerEvent} event */
  function poseFor(event) {
    const { left, top } = drawing.getBoundingClientRect(); // The notebook may have scrolled.
    const [clientX, clientY] = [event.clientX + box.left - left, event.clientY + box.top - top];
    if (drag.turns) return { ...now, turn: bearing(clientX, clientY) - bearing(start.x, start.y) };
    const x = clamp(gripX + (clientX - start.x) / scale, 0, width);
    const y = drag.isLevel ? gripY : clamp(gripY + (clientY - start.y) / scale, 0, height);
    const distances = stops.map(([stopX, stopY]) => Math.hypot(stopX - x, stopY - y));
    const nearest = distances.indexOf(Math.min(...distances));
    if (nearest < 0 || distances[nearest] > (drag.reach ?? Number.POSITIVE_INFINITY))
      return { x, y, turn: 0, says: "" };
    const [stopX, stopY, turn] = stops[nearest];
    return { x: stopX, y: stopY, turn, says: drag.sayings[drag.said[nearest]] };
  }

  /** @type {PointerEvent} */
  let latest;
  return {
    follow(event) {
      const before = now;
      latest = event;
      now = poseFor(event);
      const { x, y, turn, says } = now;
      if (hand.style.transform && x === before.x && y === before.y && turn === before.turn) return;
      if (drag.turns) spin.currentTime = turn + 360;
      else hand.style.transform = `translate(${(x - gripX) * scale}px,${(y - gripY) * scale}px) rotate(${turn}deg)`;
      drag.elastics.forEach(([path], place) => {
        bands.children[place].setAttribute("d", path.replaceAll("X", String(x)).replaceAll("Y", String(y)));
      });
      if (says !== before.says) bubble.textContent = says;
      // It leans inwards by as much as it is off centre, so it never leaves the picture's sides.
      if (says)
        bubble.style.transform = `translate(calc(${x * scale}px - ${(100 * x) / width}%),calc(${y * scale}px - 100%))`;
    },

    landing() {
      return { at: [clamp(now.x / width, 0, 1), clamp(now.y / height, 0, 1)], turn: now.turn };
    },

    renewed() {
      if (recipe() === recipeUsed) return this;
      this.putDown();
      const [x, y] = JSON.parse(target.dataset.drag ?? "").grip;
      const again = pickUp(target, { x: start.x + (x - gripX) * scale, y: start.y + (y - gripY) * scale });
      again.follow(latest);
      return again;
    },

    putDown() {
      for (const each of [bands, hand, bubble]) each.remove();
      for (const each of [...hidden, ...untrue]) each.removeAttribute("data-lifted");
      const moved = new DOMMatrix().translate(now.x, now.y).rotate(now.turn).translate(-gripX, -gripY);
      for (const { group, was } of mayMove() ? carried : []) {
        for (const running of group.getAnimations()) running.cancel();
        group.animate([{ transform: moved.multiply(was).toString(), offset: 0 }], GLIDE);
      }
    },
  };
}
