// Runs Python in Pyodide: node pyodide.mjs CODE PACKAGE_FOLDER…
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [code, ...packages] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const root of packages) {
  const place = `/packages/${basename(root)}`;
  pyodide.FS.mkdirTree(place);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, place);
}
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/packages')");
pyodide.runPython(code);
