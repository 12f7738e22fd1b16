// Clicks, sweeps and drags. Their feedback is drawn here, so it never waits for the kernel.

const DRAG_STARTS_AT = 7;

function sweepOf(target) {
  const [origin, step, top, height, most, onTap] = target.dataset.sweep.split(" ").map(Number);
  return { origin, step, top, height, most, onTap };
}

function showSweep(target, event) {
  const { origin, step, top, height, most } = sweepOf(target);
  const box = target.getBoundingClientRect();
  const count = Math.max(0, Math.min(most, Math.ceil(((event.clientX - box.left) / box.width - origin) / step)));
  const preview = target.querySelector(".fcw-preview") ?? target.appendChild(document.createElement("span"));
  const left = Math.min(origin, origin + count * step);
  preview.className = "fcw-preview";
  preview.style.cssText = `left:${left * 100}%;width:${Math.abs(count * step) * 100}%;top:${top * 100}%;height:${height * 100}%`;
  return count;
}

function clearFeedback(root) {
  root.querySelectorAll(".fcw-preview, .fcw-ghost").forEach((element) => element.remove());
}

function showGhost(picture, event) {
  const ghost = picture.querySelector(".fcw-ghost") ?? picture.appendChild(document.createElement("span"));
  const box = picture.getBoundingClientRect();
  ghost.className = "fcw-ghost";
  ghost.style.cssText = `left:${event.clientX - box.left}px;top:${event.clientY - box.top}px`;
}

function listenToPointer(root, send) {
  let press = null;
  let dragEndedAt = -Infinity;
  const dropUnder = (event) =>
    document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.dataset?.drops && root.contains(each));

  root.addEventListener("pointerdown", (event) => {
    const target = event.target.closest("[data-sweep], [data-grip]");
    if (!target || event.button) return;
    press = { target, grip: target.dataset.grip, x: event.clientX, y: event.clientY, over: target, dragging: false };
    target.setPointerCapture(event.pointerId);
    if (target.dataset.sweep && sweepOf(target).onTap) showSweep(target, event);
  });

  root.addEventListener("pointermove", (event) => {
    if (!press) {
      const target = event.target.closest("[data-sweep]");
      if (target && sweepOf(target).onTap) showSweep(target, event);
      return;
    }
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_STARTS_AT;
    if (!press.dragging) return;
    if (press.grip === undefined) return void showSweep(press.target, event);
    showGhost(press.target.parentElement ?? root, event);
    const over = dropUnder(event);
    if (over?.dataset.drops === "passing" && over !== press.over) send((press.over = over), press.grip);
  });

  root.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { target, grip, dragging } = press;
    press = null;
    if (grip === undefined && (dragging || sweepOf(target).onTap)) {
      send(target, showSweep(target, event)); // The preview stays until the answer comes.
    } else if (dragging) {
      clearFeedback(root);
      const over = dropUnder(event);
      if (over?.dataset.drops === "released") send(over, grip);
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
    const button = event.target.closest("button");
    if (!button) return;
    const endsDrag = event.detail > 0 && event.timeStamp - dragEndedAt < 30;
    // The second half of a double click would land on whatever the first half put there.
    const doubled = event.detail > 1 && !button.matches(".fcw-again");
    if (endsDrag || doubled) return event.preventDefault();
    if (!button.dataset.id) return;
    button.focus({ preventScroll: true }); // Safari does not focus a button that is clicked.
    if (button.matches(".fcw-target[aria-pressed]")) {
      const pressed = button.getAttribute("aria-pressed") !== "true";
      button.setAttribute("aria-pressed", pressed);
      send(button, pressed);
    } else send(button);
  });

  return () => press || clearFeedback(root);
}
