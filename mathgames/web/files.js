// Files, to and from the machine that the page is on.

const CHUNK_BYTES = 2_000_000;

/** @param {Download} download */
export function saveFile({ name, text, base64 }) {
  const content = text ?? Uint8Array.from(atob(base64 ?? ""), (sign) => sign.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} mostBytes One more is read, so that the kernel knows a file that is too big.
 * @param {(base64: string) => void} then
 */
export function pickFile(mostBytes, then) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // On an iPad, one that is not in the document may never tell of its file.
  document.querySelector("body > .mg-picker")?.remove();
  document.body.appendChild(input).className = "mg-picker";
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) readBase64(file.slice(0, mostBytes + 1)).then(then);
  });
  input.click();
}

/**
 * @param {File[]} files
 * @param {(base64: string, share: number) => Promise<unknown>} send Takes each part, and how much came before it.
 */
export async function sendFiles(files, send) {
  const whole = new Blob(files);
  for (let start = 0; start < whole.size; start += CHUNK_BYTES) {
    // What cannot be read, such as a folder, is left short, and the kernel says so.
    const chunk = await readBase64(whole.slice(start, start + CHUNK_BYTES)).catch(() => null);
    if (!chunk) break;
    await send(chunk, start / whole.size);
  }
}

/** @param {Blob} blob @returns {Promise<string>} */
export function readBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}
