// Starts JupyterLite out of sight, for its kernel and for its way of showing widgets.

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const WIDGET = "application/vnd.jupyter.widget-view+json";
/** The kernel would fetch these one after another, and jedi for nothing, unless told it has them. */
const SEEN_TO = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];
const DISABLED = [
  "@jupyterlite/repl-extension:console", // it runs whatever code the address holds
  "@jupyterlite/application-extension:service-worker-manager", // it needs HTTPS
  "@jupyterlite/application-extension:opener",
  "@jupyterlab/codemirror-extension:commands",
  "@jupyterlab/shortcuts-extension",
  "@jupyterlab/application-extension:context-menu",
  "@jupyterlab/apputils-extension:palette",
  "@jupyterlab/apputils-extension:notification",
];

/**
 * @param {Settings} settings
 * @param {URL} root Of the site.
 * @returns {Promise<Jupyter>}
 */
export async function startJupyter(settings, root) {
  /** @param {string} path */
  const address = (path) => new URL(path, root).href;
  const { folder, loader, runtime } = settings.pyodide;
  const python = {
    folder: address(folder),
    loader: address(loader),
    runtime: address(runtime),
    packages: [...settings.packages, ...settings.wheels.map(address)],
    prelude: settings.prelude,
  };
  const base = new URL(`${settings.jupyter.folder}/`, root).pathname;
  addScript({ id: "jupyter-config-data", type: "application/json" }).textContent = JSON.stringify({
    ...settings.jupyter,
    baseUrl: base,
    fullStaticUrl: `${base}build`,
    fullLabextensionsUrl: `${base}extensions`,
    settingsUrl: `${base}build/schemas`,
    themesUrl: "./build/themes",
    exposeAppInBrowser: true,
    disabledExtensions: DISABLED,
    enableMemoryStorage: true,
    contentsStorageDrivers: ["memoryStorageDriver"],
    settingsStorageDrivers: ["memoryStorageDriver"],
    workspacesStorageDrivers: ["memoryStorageDriver"],
    litePluginSettings: {
      [KERNEL]: {
        pyodideUrl: new URL("python.js", import.meta.url).href,
        disablePyPIFallback: true,
        loadPyodideOptions: { packages: SEEN_TO, site: python },
      },
    },
  });
  const app = await new Promise((resolve, reject) => {
    Object.defineProperty(window, "jupyterapp", { set: resolve });
    addScript({ src: `${base}build/repl/bundle.js`, onerror: reject });
  });
  await app.started;
  const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" } });
  await panel.sessionContext.ready;
  const { rendermime } = panel.console;
  typesetOnlyMaths(rendermime.latexTypesetter);
  return { kernel: panel.sessionContext.session.kernel, rendermime };
}

/** MathJax is fetched at its first call, which would be for a panel of plain words. @param {any} typesetter */
function typesetOnlyMaths(typesetter) {
  const typeset = typesetter.typeset.bind(typesetter);
  typesetter.typeset = (/** @type {Element} */ node) => /\\[([]/.test(node.textContent) && typeset(node);
}

/**
 * Show in an element the widgets that the kernel displays. What it logs is not for pupils.
 * @param {Jupyter} jupyter
 * @param {HTMLElement} place
 */
export function showOutputs({ kernel, rendermime }, place) {
  kernel.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { header, content }) => {
    if (header.msg_type === "stream") console.warn(content.text);
    if (header.msg_type !== "display_data" || !(WIDGET in content.data)) return;
    const renderer = rendermime.createRenderer(WIDGET);
    renderer.constructor.attach(renderer, place);
    renderer.renderModel(rendermime.createModel({ data: content.data, trusted: true }));
  });
}

/** @param {Partial<HTMLScriptElement>} properties */
function addScript(properties) {
  return document.head.appendChild(Object.assign(document.createElement("script"), properties));
}
