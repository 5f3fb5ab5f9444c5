// JupyterLite's kernel takes this module for Pyodide. It starts the real one with just the packages
// that the page names, all fetched at once.

const DATABASE_PATIENCE_MS = 10_000;
const WASM = "application/wasm";

/** @param {{site: Python}} options */
export async function loadPyodide({ site, ...options }) {
  const { folder: indexURL, packages, prelude } = site;
  const [real, runtime] = await Promise.all([import(site.loader), import(site.runtime)]);
  const pyodide = await Promise.race([
    watchWasm(),
    real.loadPyodide({ ...options, indexURL, packages, createPyodideModule: runtime.default }),
  ]);
  if (await mountCompiled(pyodide.FS)) {
    pyodide.runPython(prelude, { globals: pyodide.toPy({ __name__: "__main__" }) });
  }
  return pyodide;
}

/**
 * Pyodide would wait for ever on a .wasm file that is lost, or that an old server gives no type.
 * @returns {Promise<never>}
 */
function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  /** @param {Response} file */
  const typed = (file) =>
    file.headers.get("Content-Type") === WASM ? file : new Response(file.body, { headers: { "Content-Type": WASM } });
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (file, imports) => {
      const instance = instantiate(Promise.resolve(file).then(typed), imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * Whether the browser lends its database to prelude.py; without it, Python only starts more slowly.
 * @param {any} files
 */
function mountCompiled(files) {
  return new Promise((resolve) => {
    files.mkdir("/compiled");
    files.mount(files.filesystems.IDBFS, { autoPersist: true }, "/compiled");
    files.syncfs(true, (/** @type {unknown} */ error) => resolve(!error));
    setTimeout(resolve, DATABASE_PATIENCE_MS, false);
  }).catch(() => false);
}
