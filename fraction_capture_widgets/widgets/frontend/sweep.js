// Dragging across a square to shade it.

import { all } from "./dom.js";
import { clamp } from "./drag.js";

/**
 * The sweep that is live on a target, if any. Its measures are shares of the target's size.
 * @param {HTMLElement | null} target
 */
export function sweepOf(target) {
  const live = target?.parentElement?.dataset.sweeping;
  const measures = live && target.dataset.sweeps?.split(",")[Number(live)];
  if (!measures) return null;
  const [origin, step, top, height, most, onTap] = measures.split(" ").map(Number);
  return { origin, step, top, height, most, onTap };
}

/**
 * Shows the sections between two places, whichever way the pointer went, and returns how many they are.
 * Where a tap counts, a pointer that has stayed in one section has chosen all of them up to it.
 * @param {HTMLElement} target
 * @param {number} fromX
 * @param {number} toX
 */
export function showSweep(target, fromX, toX) {
  const sweep = sweepOf(target);
  if (!sweep) return undefined;
  const { origin, step, top, height, most, onTap } = sweep;
  const box = target.getBoundingClientRect();
  const [near, far] = [fromX, toX].map((x) => ((x - box.left) / box.width - origin) / step).sort((a, b) => a - b);
  const isTap = onTap && Math.floor(near) === Math.floor(far);
  const [first, last] = [isTap ? 0 : Math.floor(near), Math.ceil(far)].map((steps) => clamp(steps, 0, most));
  const left = origin + step * (step > 0 ? first : last);
  const preview = all(target, ".fcw-preview")[0] ?? target.appendChild(document.createElement("span"));
  preview.className = "fcw-preview";
  const across = `left:${left * 100}%;width:${Math.abs((last - first) * step) * 100}%`;
  preview.style.cssText = `${across};top:${top * 100}%;height:${height * 100}%`;
  return last - first;
}

/** @param {HTMLElement} root */
export function clearSweeps(root) {
  for (const element of all(root, ".fcw-preview")) element.remove();
}
