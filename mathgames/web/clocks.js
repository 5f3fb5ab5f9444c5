// Timers and the stopwatch, which run here because a busy kernel would hold them up.

export class Clocks {
  #face;
  #onRing;
  /** @type {{id: string, handle: number} | undefined} */
  #timer;
  /** @type {{id: string, handle: number, zero: number} | undefined} */
  #watch;

  /**
   * @param {HTMLElement} face
   * @param {(id: string) => void} onRing
   */
  constructor(face, onRing) {
    this.#face = face;
    this.#onRing = onRing;
    face.role = "timer";
  }

  get seconds() {
    return this.#watch ? (performance.now() - this.#watch.zero) / 1000 : 0;
  }

  /** @param {Pick<View, "timer" | "clock">} view */
  show({ timer, clock }) {
    if (timer?.id !== this.#timer?.id) {
      clearTimeout(this.#timer?.handle);
      this.#timer = timer
        ? { id: timer.id, handle: setTimeout(() => this.#onRing(timer.id), timer.seconds * 1000) }
        : undefined;
    }
    if (clock?.id !== this.#watch?.id) {
      clearInterval(this.#watch?.handle);
      const zero = performance.now() - (clock?.seconds ?? 0) * 1000;
      this.#watch = clock
        ? { id: clock.id, zero, handle: setInterval(() => this.#tick(), 200) }
        : undefined;
    }
    this.#tick();
  }

  stop() {
    this.show({ timer: null, clock: null });
  }

  #tick() {
    const whole = Math.floor(this.seconds);
    this.#face.hidden = !this.#watch;
    this.#face.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  }
}
