// A cure for Voilà on a busy device.

const LONGER_THAN_THE_SEARCH = 2200;

/**
 * An output looks for its widget for two seconds. If the page is too busy to look again as those end, and the widgets
 * have come meanwhile, it says "model not found" for good. So it is told that they have not come, and then that they have.
 * @param {any} manager
 */
function lookAgainOnceRestored(manager) {
  if (!manager || manager.restoredStatus) return;
  Object.defineProperty(manager, "restoredStatus", { value: false });
  const once = () => {
    manager.restored.disconnect(once);
    setTimeout(() => manager.restored.emit(), LONGER_THAN_THE_SEARCH);
  };
  manager.restored.connect(once);
}

export function outlastABusyStart() {
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "jupyterapp", { value });
      lookAgainOnceRestored(value.widgetManager);
    },
  });
}
