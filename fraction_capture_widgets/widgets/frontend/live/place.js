// Brings a page back as it was after a reload: where it was scrolled to, and what had been typed and not yet sent.

const SETTLING = 20_000; // Widgets go on arriving for some time.
const FIELDS = "input[type=text]:enabled, textarea:enabled";

/** @typedef {{ top?: [string, number], typed?: Record<string, string> }} Place */

/**
 * A field is known by its cell and its question, so that nothing typed comes back under another one.
 * @param {Element} field
 */
function nameOf(field) {
  const cell = field.closest("[data-windowed-list-index]")?.getAttribute("data-windowed-list-index");
  return [cell, field.closest(".fcw")?.querySelector(".fcw-prompt")?.textContent, field.getAttribute("name")].join("|");
}

/**
 * @param {HTMLElement} lesson
 * @param {string} pupil
 */
export function keepPlace(lesson, pupil) {
  const key = `fraction-capture:${pupil}:${location.pathname}`;
  const fields = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(FIELDS)]);
  const cells = () => [...lesson.querySelectorAll("[data-windowed-list-index]")];
  /** @type {Place} */
  let place = {};
  try {
    place = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {}
  const waiting = { ...place.typed };

  function restore() {
    for (const field of fields()) {
      const name = nameOf(field);
      if (name in waiting) field.value = waiting[name];
      delete waiting[name];
    }
    const cell = cells().find((each) => each.getAttribute("data-windowed-list-index") === place.top?.[0]);
    if (place.top && cell?.getClientRects().length) scrollBy(0, cell.getBoundingClientRect().top - place.top[1]);
  }

  function keep() {
    const typed = fields().flatMap((field) => (field.value ? [[nameOf(field), field.value]] : []));
    const cell = cells().find((each) => each.getBoundingClientRect().bottom > 0);
    const top =
      place.top ?? (cell && [cell.getAttribute("data-windowed-list-index"), cell.getBoundingClientRect().top]);
    try {
      sessionStorage.setItem(key, JSON.stringify({ top, typed: { ...waiting, ...Object.fromEntries(typed) } }));
    } catch {}
  }

  history.scrollRestoration = "manual";
  new MutationObserver(() => (place.top || Object.keys(waiting).length) && restore()).observe(document.body, {
    childList: true,
    subtree: true,
  });
  new ResizeObserver(restore).observe(lesson);
  const letGo = () => Object.assign(place, { top: undefined });
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, letGo, { capture: true, passive: true });
  setTimeout(letGo, SETTLING);
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep); // A tablet may drop a hidden page without a word.
}
