// Uploads and downloads.

const CHUNK = 750_000; // Well under the size at which a server drops a websocket message.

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
  post("begin");
  // The smallest go first, so that if there is not room for all, it is a large one that is left out.
  for (const file of [...(input.files ?? [])].sort((a, b) => a.size - b.size)) {
    const sent = file.size <= Number(input.dataset.most);
    post({ name: file.name, size: file.size, sent });
    for (let start = 0; sent && start < file.size; start += CHUNK) {
      post({ data: await base64(file.slice(start, start + CHUNK)).catch(() => "") });
    }
  }
  post("end");
  input.value = "";
}

/**
 * @param {string} name
 * @param {string} data
 */
export function saveFile(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
