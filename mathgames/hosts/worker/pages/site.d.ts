/** What build.py writes into each page. Addresses start at the site's root. */
interface Settings {
  kit: string;
  pyodide: string;
  teacher: string;
  /** For a teacher's page, a zip of the Python that it needs beside the kit's. */
  more?: string;
  /** All that the page needs in those folders. */
  files: string[];
  /** The name under which the browser keeps this page's work. */
  store: string | null;
  order: {
    game?: string;
    lesson?: string;
    next?: { page: string } | null;
    /** Of a lesson's file that a pupil brings. */
    mostBytes?: number;
    /** The name of a teacher's page, and those of the site's lesson files. */
    teacher?: string;
    lessons?: string[];
    isPrivate?: boolean;
    /** The files that a SCORM package holds. */
    runtime?: string[];
  };
}

type StorageName = "localStorage" | "sessionStorage";

/** What the worker is sent: first where Python is, then any of the others. */
interface Errand {
  folders?: { kit: string; pyodide: string; cache?: string };
  more?: string;
  /** A link's fragment or a file, for carried.py. */
  carried?: object;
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
  /** What carried.py makes of a link or a file. */
  found?: { order: object; store: string; title: Record<string, string>; lang: string };
  /** Whether another link to this lesson has stored answers that this one lacks. */
  hasWorkElsewhere?: boolean;
  pictures?: string[];
  /** Python could not start, or has stopped. */
  crash?: string;
  /** The next visit will find its modules compiled. */
  isCompiled?: true;
}
