/** What build.py writes into the page of a lesson or game. Addresses start at the site's root. */
interface Settings {
  shelf: string | null;
  order: { game?: string; lesson?: string };
  jupyter: { folder: string };
  pyodide: { folder: string; loader: string; runtime: string };
  packages: string[];
  wheels: string[];
  prelude: string;
}

/** What python.js is told to start. */
interface Python {
  folder: string;
  loader: string;
  runtime: string;
  packages: string[];
  prelude: string;
}

/** A message from inside.py. */
interface News {
  file?: string;
  text?: string;
  shown?: true;
  refusal?: string;
  failure?: string;
}

/** The parts of JupyterLite that the page uses. */
interface Jupyter {
  kernel: any;
  rendermime: any;
}
