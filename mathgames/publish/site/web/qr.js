// A QR code of an address: byte mode, correction level M, versions 1 to 20 (666 bytes).

/** @typedef {[x: number, y: number]} Module */

// By version: the number of blocks, and the correction bytes of each block.
const BLOCKS = [1, 1, 1, 2, 2, 4, 4, 4, 5, 5, 5, 8, 9, 9, 10, 10, 11, 13, 14, 16];
const CHECKS = [10, 16, 26, 18, 24, 16, 18, 22, 22, 26, 30, 22, 22, 24, 24, 28, 28, 26, 26, 26];
const MARGIN = 4;

/** @type {((x: number, y: number) => number)[]} A module is inverted where its mask gives 0. */
const MASKS = [
  (x, y) => (x + y) % 2,
  (_, y) => y % 2,
  (x) => x % 3,
  (x, y) => (x + y) % 3,
  (x, y) => (Math.floor(x / 3) + Math.floor(y / 2)) % 2,
  (x, y) => ((x * y) % 2) + ((x * y) % 3),
  (x, y) => (((x * y) % 2) + ((x * y) % 3)) % 2,
  (x, y) => (((x + y) % 2) + ((x * y) % 3)) % 2,
];

/** @param {number} length */
const range = (length) => Array.from({ length }, (_, index) => index);
/** @type {(value: number, length: number) => string} */
const binary = (value, length) => value.toString(2).padStart(length, "0");

/** @param {string} text @returns {string} An SVG element, or nothing if the text is too long. */
export function qrPicture(text) {
  const rows = qrRows(new TextEncoder().encode(text));
  if (!rows) return "";
  const side = rows.length + 2 * MARGIN;
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const box = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return `<svg viewBox="${box}" shape-rendering="crispEdges" aria-hidden="true"><path d="${path.join("")}"/></svg>`;
}

/** @param {Uint8Array} bytes */
function qrRows(bytes) {
  for (const version of range(BLOCKS.length).map((index) => index + 1)) {
    const free = zigzag(frame(version, 0));
    const bits = encode(bytes, version, free.length >> 3);
    if (!bits) continue;
    const symbols = MASKS.map((mask, number) => {
      const rows = frame(version, number);
      free.forEach(([x, y], place) => (rows[y][x] = Number(bits[place] ?? 0) ^ Number(!mask(x, y))));
      return rows;
    });
    return symbols.reduce((best, rows) => (penalty(rows) < penalty(best) ? rows : best));
  }
}

/**
 * The fixed patterns, with -1 wherever data goes.
 * @param {number} version @param {number} mask @returns {number[][]}
 */
function frame(version, mask) {
  const size = 17 + 4 * version, last = size - 1;
  const rows = range(size).map((y) => range(size).map((x) => (x === 6 || y === 6 ? (x + y + 1) % 2 : -1)));
  /** @type {(across: number, down: number, rings: number[]) => void} */
  const target = (across, down, rings) => rows.forEach((row, y) => row.forEach((old, x) => {
    row[x] = rings[Math.max(Math.abs(x - across), Math.abs(y - down))] ?? old;
  }));
  const gaps = version === 1 ? 0 : Math.floor(version / 7) + 1;
  const step = 2 * Math.ceil((size - 13) / gaps / 2);
  const lines = [6, ...range(gaps).map((gap) => last - 6 - gap * step)];
  /** @type {(x: number, y: number) => boolean} */
  const isCorner = (x, y) => Math.min(x, y) === 6 && [6, last - 6].includes(Math.max(x, y));
  for (const x of lines) for (const y of lines) if (!isCorner(x, y)) target(x, y, [1, 0, 1]);
  for (const [x, y] of [[3, 3], [last - 3, 3], [3, last - 3]]) target(x, y, [1, 1, 0, 1, 0]);

  const format = checked(mask, 0x537) ^ 0x5412, around = [0, 1, 2, 3, 4, 5, 7, 8];
  for (const bit of range(15)) {
    const dark = (format >> bit) & 1;
    if (bit < 8) rows[around[bit]][8] = rows[8][last - bit] = dark;
    else rows[8][around[14 - bit]] = rows[last - 14 + bit][8] = dark;
  }
  rows[last - 7][8] = 1;
  for (const bit of range(version < 7 ? 0 : 18)) {
    const far = size - 11 + (bit % 3), near = Math.floor(bit / 3);
    rows[near][far] = rows[far][near] = (checked(version, 0x1f25) >> bit) & 1;
  }
  return rows;
}

/** A number, then the remainder of its division by a binary polynomial. @type {(value: number, divisor: number) => number} */
function checked(value, divisor) {
  const degree = 31 - Math.clz32(divisor);
  let rest = value << degree;
  while (rest >> degree) rest ^= divisor << (Math.clz32(divisor) - Math.clz32(rest));
  return (value << degree) | rest;
}

/** The free modules in the order of reading: two columns at a time, from the right. @param {number[][]} rows */
function zigzag(rows) {
  const size = rows.length, columns = range(size).filter((x) => x !== 6).reverse();
  return range(columns.length / 2)
    .flatMap((pair) => range(size).flatMap((step) => {
      const y = pair % 2 ? step : size - 1 - step;
      return /** @type {Module[]} */ ([[columns[2 * pair], y], [columns[2 * pair + 1], y]]);
    }))
    .filter(([x, y]) => rows[y][x] < 0);
}

/**
 * The bits of the data and of its correction, interleaved; nothing if they do not fit.
 * @param {Uint8Array} bytes @param {number} version @param {number} total Bytes in the symbol.
 */
function encode(bytes, version, total) {
  const count = BLOCKS[version - 1], checks = CHECKS[version - 1], room = total - count * checks;
  const header = "0100" + binary(bytes.length, version < 10 ? 8 : 16);
  const bits = header + Array.from(bytes, (byte) => binary(byte, 8)).join("") + "0000";
  const data = range(bits.length / 8).map((at) => parseInt(bits.slice(8 * at, 8 * at + 8), 2));
  if (data.length > room) return;
  data.push(...range(room - data.length).map((index) => (index % 2 ? 0x11 : 0xec)));
  const blocks = range(count).map((index) => data.splice(0, Math.floor((room + index) / count)));
  /** @param {number[][]} parts */
  const interleave = (parts) => range(room + checks).flatMap((at) => parts.flatMap((part) => part.slice(at, at + 1)));
  const corrections = blocks.map((block) => reedSolomon(block, checks));
  return [...interleave(blocks), ...interleave(corrections)].map((byte) => binary(byte, 8)).join("");
}

/** @param {number[]} block @param {number} checks */
function reedSolomon(block, checks) {
  let divisor = [1];
  for (let root = 1; divisor.length <= checks; root = times(root, 2)) {
    divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  }
  return block.reduce(
    (rest, byte) => divisor.slice(1).map((term, at) => (rest[at + 1] ?? 0) ^ times(term, byte ^ rest[0])),
    Array(checks).fill(0),
  );
}

/** The product in GF(256). @type {(a: number, b: number) => number} */
const times = (a, b) => b && (b & 1 ? a : 0) ^ times((a << 1) ^ (a >> 7 ? 0x11d : 0), b >> 1);

/** How much would mislead a camera: long runs, and false corners. @param {number[][]} rows */
function penalty(rows) {
  const columns = rows.map((_, x) => rows.map((row) => row[x]));
  const lines = [...rows, ...columns].map((line) => line.join("")).join(" ");
  const runs = lines.match(/0{5,}|1{5,}/g) ?? [], corners = lines.match(/00001011101|10111010000/g) ?? [];
  return runs.join("").length - 2 * runs.length + 40 * corners.length;
}
