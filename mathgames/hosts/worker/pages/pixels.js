// The browser's Python cannot decode a picture, so the page does, within the limits of bitmaps.py.

import { readBase64 } from "../../../web/files.js";

const LONGEST_SIDE = 1200;
const MOST_KEPT = 250_000;
/** @type {Record<string, string>} */
const PICTURE_TYPES = { png: "image/png", jpg: "image/jpeg", jpeg: "image/jpeg", svg: "image/svg+xml" };

/**
 * These files and, for each picture among them, its pixels, where picture_files.py looks for them.
 * @param {File[]} files
 */
export async function withPixels(files) {
  const all = [...files];
  for (const file of files) {
    const type = PICTURE_TYPES[file.name.split(".").pop()?.toLowerCase() ?? ""];
    // Python tells of a picture that comes with none.
    const pixels = type && (await pixelsOf(file, type).catch(() => undefined));
    if (pixels) all.push(new File([JSON.stringify(pixels)], `.mathgames-${file.name}`));
  }
  return all;
}

/** As an image, an SVG runs no script and fetches nothing. @param {File} file @param {string} type */
async function pixelsOf(file, type) {
  const image = Object.assign(new Image(), { src: `data:${type};base64,${await readBase64(file)}` });
  await image.decode();
  const sides = [image.naturalWidth || LONGEST_SIDE, image.naturalHeight || LONGEST_SIDE];
  let scale = Math.min(LONGEST_SIDE / Math.max(...sides), type === PICTURE_TYPES.svg ? Infinity : 1);
  for (let format = type === PICTURE_TYPES.jpg ? type : PICTURE_TYPES.png; ; format = PICTURE_TYPES.jpg) {
    const [width, height] = sides.map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    const data = canvas.toDataURL(format, 0.85);
    if (data.length * 0.75 <= MOST_KEPT) return { size: [width, height], data };
    if (format === PICTURE_TYPES.jpg) scale *= 0.75;
  }
}
