// Where the files of one lesson or game outlive the tab.
//
// localStorage is written at once, so an answer is in it before its feedback shows, and it works
// on a school's plain HTTP server too.

export class Store {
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
    this.#prefix = `mathgames:${JSON.stringify(name)}:`;
    this.onTrouble = onTrouble;
    this.onTaken = onTaken;
    this.owner = { key: `mathgames-tab:${name}`, id: String(Math.random()) };
    this.#attempt(() => window[this.#storage].setItem(this.owner.key, this.owner.id));
    // A page that comes back with the Back button has missed the events in between.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#checkOwner());
  }

  /** @returns {Record<string, string>} */
  read() {
    const start = this.#prefix.length;
    return Object.fromEntries(this.#keys().map((key) => [key.slice(start), window[this.#storage][key]]));
  }

  /** The files of the stores whose names differ from this one's only after the last slash. */
  readNeighbours() {
    const keys = this.#keys(this.#prefix.slice(0, this.#prefix.lastIndexOf("/") + 1));
    return keys.filter((key) => !key.startsWith(this.#prefix)).map((key) => window[this.#storage][key]);
  }

  /** @param {string} file @param {string} text */
  write(file, text) {
    if (this.#checkOwner()) this.#attempt(() => window[this.#storage].setItem(this.#prefix + file, text));
  }

  clear() {
    for (const key of this.#keys()) window[this.#storage].removeItem(key);
  }

  #keys(prefix = this.#prefix) {
    try {
      return Object.keys(window[this.#storage]).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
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
