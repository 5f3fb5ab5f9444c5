// Runs Python in Pyodide: node pyodide.mjs PYODIDE_FOLDER CODE PACKAGE…
// The checkout's tests and lessons are in the working folder; the kit must be among the packages.
import { fileURLToPath, pathToFileURL } from "node:url";

const [folder, code, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
await pyodide.loadPackage(packages, { messageCallback() {} });
for (const name of ["tests", "lessons"]) {
  const root = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  pyodide.FS.mkdir(name);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, name);
}
pyodide.runPython(code);
