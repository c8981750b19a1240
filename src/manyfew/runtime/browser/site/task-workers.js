// A second Python, for long tasks. It starts when first needed, and makes one task at a time.

const IDLE_MS = 10 * 60_000;
/** A cancelled task has this long to end by itself, since starting Python again takes seconds. */
const STOP_MS = 3000;

/**
 * @typedef {{kind: "outcome", pickled: Uint8Array} | {kind: "late"}
 *   | {kind: "failed", error: string}} News
 */

export class TaskWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  #idleTimer = 0;

  /**
   * Put a task in line. `ended` gives the news of how it ended.
   * @param {{toJs: () => Uint8Array}} pickled Python's bytes
   * @param {number} seconds how long it may take, or 0 for as long as it likes
   */
  begin(pickled, seconds) {
    const task = pickled.toJs();
    const unwanted = new AbortController();
    this.#lastTask = this.#lastTask.then(() => this.#run(task, seconds, unwanted.signal));
    return { ended: this.#lastTask, cancel: () => unwanted.abort() };
  }

  /**
   * @param {Uint8Array} task
   * @param {number} seconds
   * @param {AbortSignal} unwanted
   */
  async #run(task, seconds, unwanted) {
    if (unwanted.aborted) return null;
    clearTimeout(this.#idleTimer);
    const script = new URL("task-worker.js", import.meta.url);
    const worker = (this.#worker ??= new Worker(script, { type: "module" }));
    /** @type {number[]} */
    const timers = [];
    /** @type {News} */
    const end = await new Promise((resolve) => {
      /** @param {number} ms */
      const allow = (ms) => timers.push(setTimeout(resolve, ms, { kind: "late" }));
      let isLoaded = false;
      unwanted.onabort = () => isLoaded && allow(STOP_MS);
      worker.onerror = ({ message }) => resolve({ kind: "failed", error: `${message}` });
      worker.onmessage = ({ data }) => {
        if (data.kind !== "loaded") return resolve(data);
        isLoaded = true;
        if (unwanted.aborted) allow(STOP_MS);
        if (seconds) allow(1000 * seconds);
      };
      worker.postMessage(task);
    });
    unwanted.onabort = null;
    timers.forEach(clearTimeout);
    this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
    if (end.kind !== "outcome") this.#stop();
    return end;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
