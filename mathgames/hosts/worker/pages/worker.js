// Bare Pyodide, with the kit. A visit compiles what it has used of both, and the browser's database keeps that.

export {};

const KIT = "/kit";
const DATABASE_PATIENCE_MS = 3000;
const QUIET_MS = 1000;
/** What the kit loads late, for prose or a formula. */
const LATER = ["mathgames.exercises.markdown", "latex2mathml.converter", "ziafont", "ziamath"];
/** Starting makes many objects and little garbage, so Python need not look for it so often. */
const SET_UP = `import gc, sys; gc.set_threshold(50_000); sys.path.insert(0, "${KIT}")`;

/** @typedef {{build: string, standard: Uint8Array<ArrayBuffer>, files: [string, Uint8Array][]}} Compiled */

const post = (/** @type {News} */ news) => postMessage(JSON.stringify(news));
const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));

/** @type {any} */
let pyodide;
/** @type {(message: string) => void} */
let receive;
let errands = Promise.resolve();
let lastErrand = 0;

onmessage = ({ data }) => {
  errands = errands.then(() => run(data)).catch((cause) => post({ crash: String(cause) }));
};

/** @param {Errand} errand */
async function run({ folders, more, module = "mathgames.hosts.worker.inside", carried, order, message, codes }) {
  if (folders) await start(folders.kit, folders.pyodide, folders.cache, more);
  if (carried) postMessage(pyodide.pyimport("mathgames.hosts.worker.carried").examine(JSON.stringify(carried)));
  if (order) {
    const inside = pyodide.pyimport(module);
    receive = inside.start(JSON.stringify(order), (/** @type {string} */ text) => postMessage(text));
  }
  if (message) receive(JSON.stringify(message));
  if (codes) post({ pictures: codes.map((address) => pyodide.pyimport("mathgames.web").qr_code(address)) });
  lastErrand = performance.now();
}

/** @param {string} kit @param {string} indexURL @param {string} [cache] @param {string} [more] */
async function start(kit, indexURL, cache, more = "") {
  const root = new URL("../..", kit).href;
  const [build, site] = [(kit + indexURL + more).replaceAll(root, ""), cache ?? root];
  const [loader, runtime, kept] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    inDatabase("readonly", (store) => store.get(site)),
  ]);
  /** @type {Compiled | undefined} */
  const compiled = kept?.build === build ? kept : undefined;
  const [sources] = await Promise.all([
    Promise.all(compiled ? [] : [`${kit}kit.zip`, more].filter(Boolean).map(fetchBytes)),
    Promise.race([
      watchWasm(),
      loader.loadPyodide({
        indexURL,
        createPyodideModule: runtime.default,
        stdLibURL: compiled ? URL.createObjectURL(new Blob([compiled.standard])) : `${indexURL}python_stdlib.zip`,
      }),
    ]).then((started) => (pyodide = started)),
  ]);
  if (compiled) {
    for (const [path, content] of compiled.files) {
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, content, { canOwn: true });
    }
  } else {
    for (const zip of sources) pyodide.unpackArchive(zip, "zip", { extractDir: KIT });
  }
  pyodide.runPython(SET_UP);
  // These only make the next formula, and the next start, quicker.
  loadAhead().then(() => compile(build, site)).catch(console.warn);
}

/** Until the pupil has left Python alone for a moment. */
async function quiet() {
  do await pause(lastErrand + QUIET_MS - performance.now());
  while (performance.now() < lastErrand + QUIET_MS);
}

async function loadAhead() {
  for (const name of LATER) {
    await quiet();
    pyodide.pyimport(name);
  }
}

/** @param {string} build @param {string} site */
async function compile(build, site) {
  await quiet();
  const standard = pyodide.runPython("import sys; next(one for one in sys.path if one.endswith('.zip'))");
  let isNew = false;
  for (const _ of pyodide.pyimport("mathgames.hosts.worker.compiling").steps(KIT, standard, "/standard.zip")) {
    isNew = true;
    await quiet();
  }
  if (!isNew) return;
  /** @type {Compiled} */
  const compiled = {
    build,
    standard: pyodide.FS.readFile("/standard.zip"),
    files: filesIn(KIT).map((path) => [path, pyodide.FS.readFile(path)]),
  };
  if (await inDatabase("readwrite", (store) => store.put(compiled, site))) post({ isCompiled: true });
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  const { FS } = pyodide;
  /** @type {string[]} */
  const names = FS.readdir(folder).filter((/** @type {string} */ name) => !name.startsWith("."));
  const paths = names.map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesIn(path) : path));
}

/** @param {string} address */
async function fetchBytes(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  return reply.arrayBuffer();
}

/**
 * Gives nothing where the browser does not lend its database.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function inDatabase(mode, ask) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("mathgames-python");
    opening.onupgradeneeded = () => opening.result.createObjectStore("sites");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("sites", mode);
      const request = ask(transaction.objectStore("sites"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
    };
    if (mode === "readonly") setTimeout(resolve, DATABASE_PATIENCE_MS);
  }).catch(() => undefined);
}

/**
 * Pyodide would wait for ever on a .wasm file that is lost, or that an old server gives no type.
 * @returns {Promise<never>}
 */
function watchWasm() {
  const [instantiate, type] = [WebAssembly.instantiateStreaming, "application/wasm"];
  /** @param {Response} file */
  const typed = (file) =>
    file.headers.get("Content-Type") === type ? file : new Response(file.body, { headers: { "Content-Type": type } });
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (file, imports) => {
      const instance = instantiate(Promise.resolve(file).then(typed), imports);
      instance.catch(reject);
      return instance;
    };
  });
}
