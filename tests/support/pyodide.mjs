// Runs Python in Pyodide, with a site's library: node pyodide.mjs CODE ZIP...
// The checkout's tests and lessons are in the working folder.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [code, ...zips] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const zip of zips) pyodide.unpackArchive(new Uint8Array(readFileSync(zip)), "zip");
for (const name of ["tests", "lessons"]) {
  const root = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  pyodide.FS.mkdir(name);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, name);
}
pyodide.runPython(code);
