// The keyboard: a group of buttons is one Tab stop, arrows move inside it, and focus is never lost.

import { all, around } from "./dom.js";
import { nextStop, slides } from "./drag.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} group */
function members(group) {
  return all(group, "button:not(:disabled)");
}

/** @param {HTMLElement} root */
function settleTabStops(root) {
  for (const group of all(root, "[data-rove]")) {
    const buttons = members(group);
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find((button) => button.getAttribute("tabindex") === "0") ??
      buttons[0];
    for (const button of buttons) {
      const index = button === stop && !group.hasAttribute("aria-hidden") ? "0" : "-1";
      if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
    }
  }
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} buttons
 * @param {[number, number]} arrow
 * @returns {HTMLElement | undefined}
 */
function neighbour(from, buttons, [right, down]) {
  if (right) return buttons[buttons.indexOf(from) + right];
  const here = middle(from);
  const beyond = buttons
    .map((button) => ({ button, ...middle(button) }))
    .filter(({ y }) => (y - here.y) * down > 8)
    .map(({ button, x, y }) => ({ button, distance: Math.abs(y - here.y) * 3 + Math.abs(x - here.x) }));
  return beyond.sort((a, b) => a.distance - b.distance)[0]?.button;
}

/**
 * Keys would run the notebook's shortcuts. Only Ctrl+S should, so that is said again from outside the widget.
 * @param {KeyboardEvent} event
 */
export function keepFromNotebook(event) {
  event.stopPropagation();
  if (!((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s")) return;
  const outside = /** @type {Element} */ (event.currentTarget).parentElement;
  if (outside && !outside.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

/**
 * @param {HTMLElement} root
 * @param {(element: HTMLElement, value: object) => void} send
 */
export function listenToKeys(root, send) {
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") all(root, "[data-id='word:close'], [data-id=close]").find(usable)?.click();
    // Holding Enter down would otherwise press each new button as it took the focus.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const group = around(event, "[data-rove]");
    const button = around(event, "button");
    if (!group || !button) return;
    const buttons = members(group);
    /** @type {Record<string, HTMLElement | undefined>} */
    const ends = { Home: buttons[0], End: buttons.at(-1) };
    if (!(event.key in ARROWS || event.key in ends)) return;
    event.preventDefault();
    const way = ARROWS[event.key]?.[0];
    if (way && slides(button)) {
      const landing = nextStop(button, way);
      return landing && send(button, landing);
    }
    (ends[event.key] ?? neighbour(button, buttons, ARROWS[event.key]))?.focus();
  });
  root.addEventListener("focusin", () => settleTabStops(root));
}

/** @param {HTMLElement | null} element */
function usable(element) {
  return element?.isConnected && !element.matches(":disabled") && !element.closest("[inert], [aria-hidden]");
}

/**
 * Returns a function that runs a change of page, and puts the focus somewhere sensible if it was inside.
 * @param {HTMLElement} root
 */
export function focusKeeper(root) {
  /** @type {HTMLElement | null} */
  let opener = null;
  const openDialog = () => root.querySelector("[role=dialog]:not([hidden] > [role=dialog])");
  // A button that is sure to close its sheet does so at once, and the work of that is done while the kernel answers.
  root.addEventListener("click", (event) => {
    const cover = !event.defaultPrevented && around(event, "[data-closes]") && around(event, ".fcw-cover");
    if (!cover) return;
    cover.hidden = true;
    opener?.focus({ preventScroll: true });
  });
  return (/** @type {() => void} */ change) => {
    const focused = /** @type {HTMLElement | null} */ (
      root.contains(document.activeElement) ? document.activeElement : null
    );
    const hadDialog = openDialog();
    const hadNext = root.querySelector("[data-next]");
    change();
    for (const cover of all(root, ".fcw-cover[hidden]")) cover.hidden = false;
    const dialog = openDialog();
    const opened = dialog && dialog !== hadDialog;
    if (opened && !hadDialog) opener = focused;
    if (opened && focused) dialog.scrollIntoView({ block: "nearest" });
    const isAtATool = usable(focused) && focused?.matches(".fcw-tool");
    const table = focused && !isAtATool && !hadNext && !hadDialog && root.querySelector("[data-next]");
    // The table comes before the buttons, so Tab would never lead to it.
    if (table && members(table).length) members(table)[0].focus({ preventScroll: true });
    else if (focused && (opened || !usable(focused) || focused === root.querySelector("[data-rest]"))) {
      const first = (/** @type {string} */ selector) => all(dialog ?? root, selector).find(usable);
      const back = hadDialog && !dialog && usable(opener) ? opener : null;
      const next =
        back ??
        first("[data-focus]") ??
        first("[data-idle-focus]") ??
        first(".fcw-main") ??
        first("[data-rest]") ??
        first("button:not([data-language]), input, [tabindex]");
      next?.focus({ preventScroll: true });
    }
    settleTabStops(root);
  };
}
