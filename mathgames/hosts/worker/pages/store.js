// Where the files of one lesson or game outlive the tab.
//
// localStorage is written at once, so an answer is in it before its feedback shows, and it works
// on a school's plain HTTP server too.

const prefixOf = (/** @type {string} */ name) => `mathgames:${JSON.stringify(name)}:`;

/** @param {string} prefix @param {StorageName} storage */
function keysFrom(prefix, storage) {
  try {
    return Object.keys(window[storage]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Those of a store, which stays with the tab that owns it.
 * @param {string} name @param {StorageName} storage @returns {Record<string, string>}
 */
export function filesOf(name, storage = "localStorage") {
  const prefix = prefixOf(name);
  return Object.fromEntries(keysFrom(prefix, storage).map((key) => [key.slice(prefix.length), window[storage][key]]));
}

export class Store {
  #name;
  #prefix;
  #storage;
  #isOurs = true;

  /**
   * The tab that was opened last owns the store, so an older one can overwrite nothing.
   * @param {string} name
   * @param {{onTaken: () => void, onTrouble: (isInTrouble: boolean) => void}} listeners
   * @param {StorageName} storage By name, since merely to get it may be forbidden.
   */
  constructor(name, { onTaken, onTrouble }, storage = "localStorage") {
    this.#storage = storage;
    this.#name = name;
    this.#prefix = prefixOf(name);
    this.onTrouble = onTrouble;
    this.onTaken = onTaken;
    this.owner = { key: `mathgames-tab:${name}`, id: String(Math.random()) };
    this.#attempt(() => window[this.#storage].setItem(this.owner.key, this.owner.id));
    // A page that comes back with the Back button has missed the events in between.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#checkOwner());
  }

  /** @returns {Record<string, string>} */
  read() {
    return filesOf(this.#name, this.#storage);
  }

  /** The files of the stores whose names differ from this one's only after the last slash. */
  readNeighbours() {
    const keys = keysFrom(this.#prefix.slice(0, this.#prefix.lastIndexOf("/") + 1), this.#storage);
    return keys.filter((key) => !key.startsWith(this.#prefix)).map((key) => window[this.#storage][key]);
  }

  /** An empty file is dropped. @param {string} file @param {string} text */
  write(file, text) {
    if (!this.#checkOwner()) return;
    const key = this.#prefix + file;
    this.#attempt(() => (text ? window[this.#storage].setItem(key, text) : window[this.#storage].removeItem(key)));
  }

  clear() {
    for (const key of keysFrom(this.#prefix, this.#storage)) window[this.#storage].removeItem(key);
  }

  #checkOwner() {
    try {
      this.#isOurs &&= [this.owner.id, null].includes(window[this.#storage].getItem(this.owner.key));
    } catch {
      // With no storage there is nothing to share.
    }
    if (!this.#isOurs) this.onTaken();
    return this.#isOurs;
  }

  /** Storage may be full, or forbidden. @param {() => void} change */
  #attempt(change) {
    try {
      change();
      this.onTrouble(false);
    } catch {
      this.onTrouble(true);
    }
  }
}
