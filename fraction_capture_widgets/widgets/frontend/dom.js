// Brings the DOM into line with a page. Elements are kept where they can be, so that focus, typing and live regions
// survive.

/** @import { Branch, Child } from "./tree.js" */

const FOCUSABLE = new Set(["button", "input", "select", "textarea", "a"]);
const DRAWING = new Set(["svg", "g"]);
const MATHS = new Set(["math", "mrow", "mfrac", "msqrt", "msup", "mi", "mn", "mo", "mtext"]);
/** @type {WeakMap<Node, Child>} */
const drawn = new WeakMap();

/** @param {Child} node */
function identity(node) {
  if (typeof node === "string") return "#text";
  const [tag, attrs] = node;
  return `${tag}|${attrs["data-id"] ?? attrs.name ?? ""}|${attrs["data-key"] ?? ""}`;
}

/**
 * @param {Element} parent
 * @param {Child[]} nodes
 * @param {(element: Element) => void} onCreate
 */
export function drawChildren(parent, nodes, onCreate) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    const node = drawn.get(child);
    if (node !== undefined) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), child]);
  }
  const kept = nodes.map((node) => spare.get(identity(node))?.shift());
  // Removing what has the focus makes the browser work out styles, which is quick while nothing else has changed.
  for (const unused of [...spare.values()].flat()) unused.remove();
  const wanted = nodes.map((node, place) => {
    const existing = kept[place];
    if (existing && drawn.get(existing) === node) return existing;
    const child = typeof node === "string" ? drawText(existing, node) : drawElement(existing, node, onCreate);
    drawn.set(child, node);
    return child;
  });
  wanted.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

/**
 * A press shows before the kernel answers. This puts back what the page says.
 * @param {Element} element
 */
export function restorePressed(element) {
  const pressed = /** @type {Branch} */ (drawn.get(element))[1]["aria-pressed"];
  if (pressed === undefined) element.removeAttribute("aria-pressed");
  else if (element.getAttribute("aria-pressed") !== pressed) element.setAttribute("aria-pressed", pressed);
}

/**
 * @param {ChildNode | undefined} existing
 * @param {string} words
 */
function drawText(existing, words) {
  const text = existing ?? document.createTextNode("");
  text.nodeValue = words;
  return text;
}

/**
 * @param {ChildNode | undefined} existing
 * @param {Branch} branch
 * @param {(element: Element) => void} onCreate
 */
function drawElement(existing, [tag, attrs, children], onCreate) {
  const space = `http://www.w3.org/${DRAWING.has(tag) ? "2000/svg" : MATHS.has(tag) ? "1998/Math/MathML" : "1999/xhtml"}`;
  const element = /** @type {Element} */ (existing ?? document.createElementNS(space, tag));
  const before = existing ? /** @type {Branch} */ (drawn.get(existing))[1] : {};
  if ("markup" in before && !("markup" in attrs)) element.replaceChildren();
  if (!("markup" in attrs)) drawChildren(element, children, onCreate);
  for (const name in before) if (!(name in attrs)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attrs)) {
    if (before[name] === value) continue;
    // Markup comes only from our painter, which escapes text.
    if (name === "markup") element.innerHTML = value;
    else if (name === "value" && element.matches("[type=range]:focus, [data-keeps-draft] :focus"))
      continue; // It is ahead of the kernel.
    else if (name === "value" && tag !== "option") Object.assign(element, { value });
    else if (name === "checked") Object.assign(element, { checked: value === "true" });
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  // Notebook 7 obeys this only on the focused element itself. Without it, "d d" deletes the cell.
  if ((FOCUSABLE.has(tag) || "tabindex" in attrs) && !element.hasAttribute("data-lm-suppress-shortcuts")) {
    element.setAttribute("data-lm-suppress-shortcuts", "true");
  }
  if (!existing && tag === "button" && !attrs.type) element.setAttribute("type", "button");
  if (!existing) onCreate(element);
  return element;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
  return /** @type {Element} */ (event.target).closest(selector);
}
