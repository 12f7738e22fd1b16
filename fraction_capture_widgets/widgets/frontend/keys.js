// The keyboard: a group of buttons is one Tab stop, arrows move inside it, and focus is never lost.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function members(group) {
  return [...group.querySelectorAll("button:not(:disabled)")];
}

function settleTabStops(root) {
  for (const group of root.querySelectorAll("[data-rove]")) {
    const buttons = members(group);
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find((button) => button.getAttribute("tabindex") === "0") ??
      buttons[0];
    for (const button of buttons) {
      const index = button === stop ? "0" : "-1";
      if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
    }
  }
}

function neighbour(from, buttons, [right, down]) {
  const place = buttons.indexOf(from);
  if (right) return buttons[place + right];
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = middle(from);
  const beyond = buttons
    .map((button) => [button, middle(button)])
    .filter(([, [, otherY]]) => (otherY - y) * down > 8)
    .map(([button, [otherX, otherY]]) => [button, Math.abs(otherY - y) * 3 + Math.abs(otherX - x)]);
  return beyond.sort((a, b) => a[1] - b[1])[0]?.[0];
}

function listenToKeys(root) {
  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") root.querySelector("[data-id=close]")?.click();
    // Holding Enter down would otherwise press each new button as it took the focus.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const group = event.target.closest("[data-rove]");
    if (!group || event.target.tagName !== "BUTTON") return;
    const buttons = members(group);
    const ends = { Home: buttons[0], End: buttons.at(-1) };
    if (!(event.key in ARROWS || event.key in ends)) return;
    event.preventDefault();
    (ends[event.key] ?? neighbour(event.target, buttons, ARROWS[event.key]))?.focus();
  });
  root.addEventListener("focusin", () => settleTabStops(root));
}

// Returns a function that runs a change of page, and puts the focus somewhere sensible if it was inside.
function focusKeeper(root) {
  let opener = null;
  return (change) => {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const hadDialog = root.querySelector("[role=dialog]");
    change();
    const dialog = root.querySelector("[role=dialog]");
    const usable = (element) => element?.isConnected && !element.disabled && !element.closest("[inert]");
    const opened = dialog && dialog !== hadDialog;
    if (opened && !hadDialog) opener = focused;
    if (opened && focused) dialog.scrollIntoView({ block: "nearest" });
    if (focused && (opened || !usable(focused) || focused === root.querySelector("[data-rest]"))) {
      const scope = dialog ?? root;
      const first = (selector) => [...scope.querySelectorAll(selector)].find(usable);
      const back = hadDialog && !dialog && usable(opener) ? opener : null;
      const rest = first("[data-rest]");
      const next = back ?? first("[data-focus]") ?? first(".fcw-main") ?? rest ?? first("button, input, [tabindex]");
      next?.focus({ preventScroll: true });
    }
    settleTabStops(root);
  };
}
