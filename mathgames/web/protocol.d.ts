// The messages between Python and the page; protocol.py is their other end.

/** A place in the scene's own coordinates, y upwards. */
type Spot = [number, number];

interface Target {
  id: string;
  name: string;
  outline: string;
  group: string;
  picture: string;
  preview: string;
  reach: number;
  chosen: boolean;
  sheer: boolean;
  drag: { handle: Spot; snaps: Spot[]; lattice: Lattice | Track | null } | null;
  aim: { target: string; to: Spot; fits: boolean } | null;
  /** Takes it to the miniature that it lies as, until it is held. */
  shrunk: { at: Spot; scale: number } | null;
}

interface Lattice {
  low: Spot;
  high: Spot;
  through: Spot;
  step: number;
  /** From one row to the next. */
  rise: Spot;
  magnets: Spot[];
}

interface Track {
  stops: [at: Spot, reading: string, isRound: boolean][];
  isLoop: boolean;
}

/** A spot that is fixed or a handle's, or one worked out from earlier sums. */
type Sum = { at: Spot; handle: string | null } | { verb: string; of: number[] };

interface Follower {
  /** The handle whose reading it gives. */
  reads: string | null;
  /** The sum whose value a label starts with. */
  measure: number | null;
  picture: string;
  /** Whether its inputs are the three columns of a map, or else the spots of its path. */
  framed: boolean;
  inputs: number[];
}

interface Following {
  sums: Sum[];
  marks: Follower[];
}

interface Motion {
  about: Spot;
  /** Of the turn or, for a fold, of its axis. */
  angle: number;
  folds: boolean;
  ratio: number;
  slide: Spot;
}

interface Sprite {
  picture: string;
  motion: Motion | null;
  delay: number;
  duration: number;
  waitsUnseen: boolean;
  fadesAfter: number | null;
  target: string | null;
}

interface Button {
  id: string;
  label: string;
  icon: string;
  key: string;
  enabled: boolean;
  pressed: boolean | null;
  group: "mode" | "move" | "history" | "reading" | "choice" | "steps" | "book" | "settings" | "voice";
  name: string;
  tone: string;
  /** If not 0, a press picks a file of up to so many bytes. */
  uploads: number;
  /** Whether a double tap counts twice. */
  repeats?: boolean;
  owner: number;
  ownerName: string | null;
}

interface Form {
  id: string;
  label: string;
  fields: { id: string; name: string; text: string; example: string; lines: number }[];
  columns: number;
  submit: string;
  bracketed: boolean;
  /** The most characters that a box of several lines takes. */
  longest: number;
}

interface Download {
  name: string;
  text?: string;
  base64?: string;
}

type Vector = [number, number, number];

/** The centre of a unit square in space, its outward normal, its colour and its opacity. */
type Face = [Vector, Vector, string, number];

interface Orbit {
  id: string;
  name: string;
  at: Spot;
  radius: number;
  zoom: number;
  centre: Vector;
  faces: Face[];
  /** The two ends of the x, y and z axes. */
  axes: [Vector, Vector][];
  spin: { axis: Vector; angle: number } | null;
}

interface View {
  lang: string;
  name: string;
  viewBox: string;
  aspect: number;
  heading: string;
  badge: string;
  title: string;
  hasPanel: boolean;
  panelName: string;
  fullScreenName: string;
  forms: Form[];
  download: Download | null;
  note: { text: string; tone: "info" | "good" | "bad"; html?: string };
  spoken: string;
  buttons: Button[];
  targets: Target[];
  sprites: Sprite[];
  orbits: Orbit[];
  followers: Following;
  timer: { id: string; seconds: number } | null;
  clock: { id: string; seconds: number } | null;
  shared: boolean;
  animate: boolean;
  focus: string | null;
  /** If not null, the only page that may show this view. */
  page: string | null;
  /** What any other page shows: a note, and the button that brings the lesson there. */
  elsewhere: [string, string];
  keys: string;
  waiting: string;
}

interface Gesture {
  kind: "hello" | "tap" | "grab" | "drop" | "release" | "press" | "type" | "upload" | "request" | "chunk";
  /** The fields of a form of the marking screen. */
  request?: object;
  /** Of the report that the page has. */
  edition?: string;
  /** Of the marking screen's HTML that it has. */
  digest?: string;
  name?: string;
  /** What a field holds, or a file in base 64. */
  text?: string;
  at?: Spot;
  time?: number;
  /** The names of those that the builder's page holds. */
  thumbnails?: string[];
}

interface Reply {
  answers: string | null;
  frame: number;
  view?: View;
  /** Those of the prose, the panel and the backdrop that have changed. */
  parts?: Record<string, string>;
  failure?: string;
  // The rest is for the marking screen and the builder.
  screen?: MarkingScreen & BuilderScreen;
  progress?: number;
  download?: Download;
  /** The address of a page to go on to. */
  goes?: string;
  /** A stage inside the builder, and what it answers. */
  channel?: string;
  reply?: Reply;
}

interface BuilderScreen {
  /** Left out if the page has this digest. */
  html?: string;
  digest: string;
  lang: string;
  /** The file that is open, which each request names. */
  lesson: string;
  isOnDisk: boolean;
  /** By name, the SVG of those that the page lacks. */
  thumbnails: Record<string, string>;
}

/** What a host does to a lesson's files. */
type Preparing = (files: File[]) => Promise<File[]>;

interface MarkingScreen {
  /** Left out if the page has this digest. */
  html?: string;
  digest: string;
  /** Left out if the page has this edition. */
  report?: string;
  edition: string;
  lang: string;
  title: string;
  busy: string;
  follows: boolean;
}

/** All that a host does for the page. */
interface Transport {
  /** The same object for all that one person has open together, such as a notebook's cells. */
  document: object;
  send(message: (Gesture & { id: string; frame: number; held: string[]; page: string; narrow: boolean }) | { channel: string; message: object }): void;
  /** Gives the way to stop. */
  listen(listener: (reply: Reply) => void): () => void;
}
