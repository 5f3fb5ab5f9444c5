// Runs Python in Pyodide, with a site's library: node pyodide.mjs KIT_ZIP CODE
// The checkout's tests and lessons are in the working folder.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [kit, code] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(kit)), "zip");
for (const name of ["tests", "lessons"]) {
  const root = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  pyodide.FS.mkdir(name);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, name);
}
pyodide.runPython(code);
