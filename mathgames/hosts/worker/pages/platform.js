// The platform around a package, through the API of SCORM 1.2.

/**
 * @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue" | "LMSGetLastError", (...texts: string[]) => unknown>} Api
 * @typedef {{id: string, response: string, result: string}} Interaction
 * @typedef {{work: string, score: number | null, isComplete: boolean, interactions: Interaction[]}} Results
 * @typedef {"" | "refused" | "full" | "review"} Trouble
 */

const [WORK, STATUS] = ["cmi.suspend_data", "cmi.core.lesson_status"];
/** What SCORM promises to hold. Some platforms take more. */
const ROOM = 4096;

export class Platform {
  #api;
  #opened = performance.now();
  #isForCredit;
  /** Interactions cannot be read back, so this remembers all that was set. @type {Map<string, string>} */
  #values = new Map();
  #hasFailed = false;

  /** None, if the page is not in a platform that answers. */
  static connect() {
    const api = findApi();
    try {
      // After a reload it refuses to start twice, and goes on answering.
      api?.LMSInitialize("");
      api?.LMSGetValue(STATUS);
      return api && Number(api.LMSGetLastError()) === 0 ? new Platform(api) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    const [mode, status] = [this.#get("cmi.core.lesson_mode"), this.#get(STATUS)];
    this.#isForCredit = !["browse", "review"].includes(mode) && this.#get("cmi.core.credit") !== "no-credit";
    this.wasComplete = ["completed", "passed", "failed"].includes(status);
    this.learner = { name: this.#get("cmi.core.student_name").trim() || this.#get("cmi.core.student_id"), work: this.#get(WORK) };
    // Moodle takes a lesson that is left with no status for a completed one.
    if (["", "not attempted"].includes(status)) this.#set(STATUS, mode === "browse" ? "browsed" : "incomplete");
    this.#set("cmi.core.exit", "suspend");
  }

  /** @param {Results} results @returns {Trouble} */
  keep(results) {
    if (!this.#isForCredit) return "review";
    // Moodle sends only what has changed since its last try, even if that one failed.
    return (this.#hasFailed && this.#commit(nearly(results))) || this.#commit(results);
  }

  finish() {
    const seconds = Math.round((performance.now() - this.#opened) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    this.#set("cmi.core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
    this.#call("LMSFinish", "");
  }

  /** A score goes only with the work that earned it, and a status with its score. @param {Results} results @returns {Trouble} */
  #commit({ work, score, isComplete, interactions }) {
    if (work && !this.#setWork(work)) return work.length > ROOM ? "full" : "refused";
    if (score !== null) {
      this.#set("cmi.core.score.min", "0");
      this.#set("cmi.core.score.max", "100");
    }
    const isTaken =
      (score === null || this.#set("cmi.core.score.raw", score.toFixed(2))) && this.#set(STATUS, isComplete ? "completed" : "incomplete");
    // A platform need not have interactions, so their refusal is no trouble.
    interactions.every(({ id, response, result }, place) =>
      Object.entries({ id, type: "fill-in", student_response: response, result })
        .map(([name, value]) => this.#set(`cmi.interactions.${place}.${name}`, value))
        .some(Boolean),
    );
    this.#hasFailed = this.#call("LMSCommit", "") !== "true";
    return isTaken && !this.#hasFailed ? "" : "refused";
  }

  /** A platform may cut what is too long, and say nothing. @param {string} work */
  #setWork(work) {
    const before = this.#get(WORK);
    if (this.#call("LMSSetValue", WORK, work) === "true" && this.#get(WORK) === work) return true;
    if (this.#get(WORK) !== before) this.#call("LMSSetValue", WORK, before);
    return false;
  }

  /** @param {string} name */
  #get(name) {
    return this.#call("LMSGetValue", name);
  }

  /** @param {string} name @param {string} value */
  #set(name, value) {
    if (this.#values.get(name) !== value && this.#call("LMSSetValue", name, value) === "true") this.#values.set(name, value);
    return this.#values.get(name) === value;
  }

  /** It throws if the network is down, or if the platform's window has gone. @param {keyof Api} name @param {string[]} texts */
  #call(name, ...texts) {
    try {
      return String(this.#api[name](...texts) ?? "");
    } catch {
      return "";
    }
  }
}

/** In a frame around this one, or around the window that opened it. @returns {Api | undefined} */
function findApi() {
  for (const first of [window, top?.opener]) {
    for (let frame = first; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {
        // That frame is of another host.
      }
    }
  }
  return undefined;
}

/** Other values, which do no harm if they stay. @param {Results} results @returns {Results} */
function nearly({ work, score, interactions }) {
  return {
    work: work && `${work}.`,
    score: score === null ? null : Math.abs(score - 0.01),
    isComplete: false,
    interactions: interactions.map(({ id }) => ({ id, response: "", result: "neutral" })),
  };
}
