// Uploads and downloads.

/** @import { Model } from "./layer.js" */
/** @typedef {{ part?: string, start?: number, download?: string, size?: number, view?: string }} Download */

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {(part: string | object) => void} post
 */
export async function sendFiles(input, post) {
  const part = Number(input.dataset.part);
  post("begin");
  // The smallest go first, so that if there is not room for all, it is a large one that is left out.
  for (const file of [...(input.files ?? [])].sort((a, b) => a.size - b.size)) {
    const sent = file.size <= Number(input.dataset.most);
    post({ name: file.name, size: file.size, sent });
    for (let start = 0; sent && start < file.size; start += part) {
      post({ data: await base64(file.slice(start, start + part)).catch(() => "") });
    }
  }
  post("end");
  input.value = "";
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function saveFile(name, parts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Every window on this kernel hears of a download. It is for the one that asked, wherever its focus has gone since.
 * @param {Model} model
 * @param {Set<string | undefined>} viewIds
 */
export function receiveFiles(model, viewIds) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let parts = [];
  model.on("msg:custom", ({ part, start, download, size, view }) => {
    if (!viewIds.has(view)) return;
    if (start === 0) parts = [];
    if (part) parts.push(Uint8Array.from(atob(part), (char) => char.charCodeAt(0)));
    if (!download) return;
    const isWhole = new Blob(parts).size === size;
    if (isWhole) saveFile(download, parts);
    model.send(isWhole ? { downloaded: download } : { download: "cut" });
    parts = [];
  });
}
