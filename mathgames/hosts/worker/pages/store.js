// Where the files of one lesson or game outlive the tab.
//
// localStorage is written at once, so an answer is in it before its feedback shows, and it works
// on a school's plain HTTP server too.

export class Store {
  #prefix;
  #isOurs = true;

  /**
   * The tab that was opened last owns the store, so an older one can overwrite nothing.
   * @param {string} name
   * @param {{onTaken: () => void, onTrouble: (isInTrouble: boolean) => void}} listeners
   */
  constructor(name, { onTaken, onTrouble }) {
    this.#prefix = `mathgames:${JSON.stringify(name)}:`;
    this.onTrouble = onTrouble;
    this.onTaken = onTaken;
    this.owner = { key: `mathgames-tab:${name}`, id: String(Math.random()) };
    this.#attempt(() => localStorage.setItem(this.owner.key, this.owner.id));
    // A page that comes back with the Back button has missed the events in between.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#checkOwner());
  }

  /** @returns {Record<string, string>} */
  read() {
    const start = this.#prefix.length;
    return Object.fromEntries(this.#keys().map((key) => [key.slice(start), localStorage[key]]));
  }

  /** @param {string} file @param {string} text */
  write(file, text) {
    if (this.#checkOwner()) this.#attempt(() => localStorage.setItem(this.#prefix + file, text));
  }

  clear() {
    for (const key of this.#keys()) localStorage.removeItem(key);
  }

  #keys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    } catch {
      return [];
    }
  }

  #checkOwner() {
    try {
      this.#isOurs &&= [this.owner.id, null].includes(localStorage.getItem(this.owner.key));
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
