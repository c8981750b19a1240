// The far end of a TaskWorker. It installs an optional library, such as numpy, when a task needs it.
import { fetchPack, install, startPython } from "./python.js";

const starting = startPython();

/** @param {Uint8Array} task */
async function outcomeOf(task) {
  const python = await starting;
  const { run } = python.pyimport("manyfew.runtime.browser.task_runner");
  const onLoaded = () => postMessage({ kind: "loaded" });
  let outcome = run(task, onLoaded);
  while (typeof outcome === "string") {
    install(python, await fetchPack(outcome));
    outcome = run(task, onLoaded);
  }
  const pickled = outcome.toJs();
  outcome.destroy();
  return pickled;
}

onmessage = ({ data }) =>
  outcomeOf(data).then(
    (pickled) => postMessage({ kind: "outcome", pickled }),
    (error) => postMessage({ kind: "failed", error: `${error}` }),
  );
