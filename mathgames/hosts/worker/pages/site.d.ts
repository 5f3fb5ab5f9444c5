/** What build.py writes into each page. Addresses start at the site's root. */
interface Settings {
  kit: string;
  pyodide: string;
  /** All that is in those two folders. */
  files: string[];
  /** The name under which the browser keeps this page's work. */
  store: string | null;
  order: { game?: string; lesson?: string; next?: { page: string } | null };
}

/** What the worker is sent: first where Python is, then any of the others. */
interface Errand {
  folders?: { kit: string; pyodide: string; cache?: string };
  /** Whose `start` takes the order, if not inside.py's. */
  module?: string;
  /** What to show, for inside.py. */
  order?: object;
  message?: object;
  /** Addresses to draw as QR codes. */
  codes?: string[];
}

/** What it answers. */
interface News extends Partial<Reply> {
  files?: Record<string, string>;
  /** The name and the copy of whoever is signed in. */
  pupil?: [string, string] | null;
  refusal?: string;
  pictures?: string[];
  /** Python could not start, or has stopped. */
  crash?: string;
  /** The next visit will find its modules compiled. */
  isCompiled?: true;
}
