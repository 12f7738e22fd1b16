// The input layer. It shows the page that Python sends and reports what was chosen. It knows no rule.

const NARROW = 700;
const CHUNK = 750_000; // Well under the size at which a server drops a websocket message.
const CANVAS_PATIENCE = 8000;
const SETTLING = [0, 500, 1500]; // The notebook goes on scrolling while later cells fill.

function currentTheme() {
  const dark =
    document.body.dataset.jpThemeLight === "false" ||
    document.body.matches(".theme-dark, .vscode-dark") ||
    document.documentElement.getAttribute("theme") === "dark";
  return dark ? "dark" : "light";
}

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

async function sendFiles(input, post) {
  post(input, { upload: "begin" });
  for (const file of input.files) {
    post(input, { upload: { name: file.name } });
    // One byte past the limit is enough for Python to refuse the file by name.
    const size = Math.min(file.size, Number(input.dataset.most) + 1);
    for (let start = 0; start < size; start += CHUNK) {
      const data = await base64(file.slice(start, Math.min(size, start + CHUNK))).catch(() => "");
      post(input, { upload: { data } });
    }
  }
  post(input, { upload: "end" });
  input.value = "";
}

function saveFile(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function render({ model, el }) {
  const view = Math.random().toString(36).slice(2);
  let page, frame, theme, canvasTimer;
  let sent = 0;
  let askedLast = false;
  let touched = false;
  const whileShown = new AbortController();
  const listen = (type, listener) => document.addEventListener(type, listener, { capture: true, passive: true, signal: whileShown.signal });
  for (const type of ["wheel", "pointerdown", "keydown"]) listen(type, () => (touched = true));

  const post = (element, content) => {
    askedLast = true;
    model.send({ view, n: ++sent, epoch: page.epoch, id: element.dataset.id, ...content });
  };
  // Never a null, which Pyodide does not turn into None.
  const send = (element, value) => post(element, value === undefined ? {} : { value });
  const sendForm = (form) => send(form, Object.fromEntries([...new FormData(form)].filter(([, v]) => typeof v === "string")));
  const startTimer = (element) => {
    if (element.dataset.wait) setTimeout(() => el.contains(element) && send(element), Number(element.dataset.wait));
  };

  el.classList.add("fcw-layer");
  const keepFocus = focusKeeper(el);
  const endFeedback = listenToPointer(el, send);
  listenToKeys(el);
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    sendForm(event.target);
  });
  el.addEventListener("change", ({ target }) => {
    if (target.type === "file") sendFiles(target, post);
    else if (target.form?.matches("[data-live]")) sendForm(target.form);
  });

  // The frame is the box that holds both this layer and the canvas, as cells of one grid.
  function dressFrame() {
    frame ??= el.closest(".fcw");
    if (!frame) return;
    const facts = { epoch: String(page.epoch), layout: page.layout, canvas: String(page.canvas), theme: currentTheme() };
    for (const [name, value] of Object.entries(facts)) if (frame.dataset[name] !== value) frame.dataset[name] = value;
    if (theme !== facts.theme) {
      if (!theme) meetFrame();
      model.send({ theme: (theme = facts.theme) }); // Also tells a canvas that it has a new page to paint.
    }
    // Even when covered, a canvas traps Tab and swallows swipes.
    frame.querySelector(":scope > canvas:not([inert])")?.setAttribute("inert", "");
  }

  function meetFrame() {
    frame.setAttribute("role", "group");
    frame.setAttribute("aria-label", page.title);
    frame.dataset.asleep = model.get("asleep");
    frame.classList.add("tex2jax_ignore", "mathjax_ignore");
    // A click on a blank part must not leave the keys with the notebook.
    frame.tabIndex = -1;
    frame.dataset.lmSuppressShortcuts = "true";
    frame.addEventListener("keydown", (event) => event.stopPropagation());
    if (el.querySelector("[data-arrive]")) {
      for (const delay of SETTLING) setTimeout(() => touched || frame.scrollIntoView({ block: "center" }), delay);
    }
    sizes.observe(frame);
    changes.observe(frame, { childList: true });
    canvasTimer = setTimeout(() => {
      if (page.canvas && !frame.querySelector(":scope > canvas")) model.send({ canvas: "missing" });
    }, CANVAS_PATIENCE);
  }

  function show() {
    page = JSON.parse(model.get("page"));
    endFeedback();
    keepFocus(() => patchChildren(el, page.children, startTimer));
    dressFrame();
  }

  const sizes = new ResizeObserver(() => {
    if (frame.clientWidth) requestAnimationFrame(() => (frame.dataset.narrow = frame.clientWidth < NARROW));
  });
  const changes = new MutationObserver(dressFrame);
  for (const element of [document.body, document.documentElement]) {
    changes.observe(element, { attributeFilter: ["class", "theme", "data-jp-theme-light"] });
  }
  const hideStill = document.head.appendChild(document.createElement("style"));
  hideStill.textContent = `.${model.get("still")}, .jp-OutputArea-child:has(> div > .${model.get("still")}) {display: none}`;
  const onMessage = (message) => {
    // Two views of one widget must not both download.
    if (message.download && askedLast) saveFile(message.download, message.data);
  };
  listen("focusin", ({ target }) => (askedLast &&= el.contains(target) || !target.closest(".fcw")));

  model.on("change:page", show);
  model.on("msg:custom", onMessage);
  show();
  // A layer is rendered before it is put in its frame, and is not told when that happens.
  const lookForFrame = (wait) => {
    dressFrame();
    if (!frame && !whileShown.signal.aborted) setTimeout(() => lookForFrame(Math.min(2 * wait + 1, 500)), wait);
  };
  lookForFrame(0);

  return () => {
    model.off("change:page", show);
    model.off("msg:custom", onMessage);
    whileShown.abort();
    sizes.disconnect();
    changes.disconnect();
    clearTimeout(canvasTimer);
    hideStill.remove();
    el.replaceChildren();
  };
}

export default { render };
