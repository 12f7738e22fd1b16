// Brings the DOM into line with a tree of [tag, attributes, children] and strings.
// Elements are kept where they can be, so that focus, typing and live regions survive.

const FOCUSABLE = new Set(["button", "input", "select", "a"]);
const drawn = new WeakMap();

function identity(node) {
  if (typeof node === "string") return "#text";
  const [tag, attrs] = node;
  return `${tag}|${attrs["data-id"] ?? attrs.name ?? ""}|${attrs["data-key"] ?? ""}`;
}

function patchChildren(parent, nodes, onCreate) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!drawn.has(child)) continue;
    const key = identity(drawn.get(child));
    spare.set(key, [...(spare.get(key) ?? []), child]);
  }
  const wanted = nodes.map((node) => patchNode(spare.get(identity(node))?.shift(), node, onCreate));
  for (const unused of spare.values()) unused.forEach((child) => child.remove());
  wanted.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

function patchNode(existing, node, onCreate) {
  if (typeof node === "string") {
    const text = existing ?? document.createTextNode(node);
    if (text.data !== node) text.data = node;
    drawn.set(text, node);
    return text;
  }
  const [tag, attrs, children] = node;
  const element = existing ?? document.createElement(tag);
  const before = existing ? drawn.get(existing)[1] : {};
  drawn.set(element, node);
  if ("svg" in before && !("svg" in attrs)) element.replaceChildren();
  if (!("svg" in attrs)) patchChildren(element, children, onCreate);
  for (const name in before) if (!(name in attrs)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attrs)) {
    // A press shows before the kernel answers, so aria-pressed is always put right.
    if (before[name] === value && name !== "aria-pressed") continue;
    if (name === "svg") element.innerHTML = value; // Only ever from our painter, which escapes text.
    else if (name === "value" && tag !== "option") element.value = value;
    else if (name === "checked") element.checked = value === "true";
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (!existing) {
    // Notebook 7 obeys this only on the focused element itself. Without it, "d d" deletes the cell.
    if (FOCUSABLE.has(tag) || "tabindex" in attrs) element.dataset.lmSuppressShortcuts = "true";
    onCreate(element);
  }
  return element;
}
