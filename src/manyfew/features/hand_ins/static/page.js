// The teacher's page of hand-ins, which come by camera, pasted or as files.
import { ApiError, post } from "../../../web/static/js/api.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { named, submitted } from "../../../web/static/js/parts.js";
import { refresh } from "../../../web/static/js/served.js";
import { say } from "../../../web/static/js/words.js";
import { LESSON } from "./arrived.js";
import { scan } from "./camera.js";
import { droppedFiles } from "./dropped.js";

/** @typedef {{number: number | null, outcome: string, detail?: string}} Report */

/**
 * Send texts one after another. Each that is refused is named, and the rest are only counted.
 * @param {(File | Blob)[]} texts
 * @returns {Promise<boolean>} whether all could be sent
 */
async function take(texts) {
  /** @type {Record<string, number>} */
  const counts = { new: 0, replaced: 0, repeated: 0, older: 0 };
  /** @type {HTMLElement[]} */
  const refused = [];
  let sent = true;
  render(byId("reports"), h("li", {}, say("Checking…")));
  for (const text of texts) {
    /** @type {Report[]} */
    const reports = await post(`${LESSON}/hand-ins`, text).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      sent = false;
      return [{ number: null, outcome: error.code, detail: error.message }];
    });
    reports.forEach(({ number, outcome, detail }, index) => {
      if (!detail) return void counts[outcome]++;
      const name = [
        text instanceof File && text.name,
        reports.length > 1 && say("Code {number}", { number: index + 1 }),
        number !== null && (number ? say("Table {number}", { number }) : say("Homework")),
      ].filter(Boolean);
      const heading = h("strong", {}, named(name.join(" · ")));
      return refused.push(h("li", { class: "banner error" }, heading, " ", detail));
    });
  }
  const summary = say("New: {new}. Brought up to date: {replaced}. Here already: {known}.", {
    ...counts,
    known: counts.repeated + counts.older,
  });
  const any = Object.values(counts).some(Boolean);
  render(byId("reports"), any && h("li", { class: "banner" }, summary), refused);
  await refresh();
  return sent;
}

byId("paste").onsubmit = submitted(async (data, form) => {
  if (await take([new Blob([String(data.get("codes"))])])) form.reset();
});

const chooser = /** @type {HTMLInputElement} */ (byId("files"));
chooser.onchange = () => take([...(chooser.files ?? [])]).finally(() => (chooser.value = ""));

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  await take(await droppedFiles(event.dataTransfer));
});

/** @type {AbortController | null} */
let scanning = null;
const camera = byId("camera");
camera.onclick = async () => {
  if (scanning) return scanning.abort();
  scanning = new AbortController();
  camera.setAttribute("aria-pressed", "true");
  return scan(/** @type {HTMLVideoElement} */ (byId("video")), {
    signal: scanning.signal,
    take: (code) => take([new Blob([code])]),
    tell: (news) => render(byId("camera-note"), news),
  }).finally(() => {
    scanning = null;
    camera.setAttribute("aria-pressed", "false");
  });
};
