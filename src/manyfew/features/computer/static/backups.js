// This computer's backups. The browser lists them, since it knows the reader's time zone.
import { goTo } from "../../../web/static/js/addresses.js";
import { get, post, remove, sleep } from "../../../web/static/js/api.js";
import { inRow, titledCard } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import { button } from "../../../web/static/js/parts.js";
import { dateAndTime, number, say } from "../../../web/static/js/words.js";
import { onFileChosen } from "../../lesson/static/parts.js";

/** @typedef {{name: string, bytes: number, made: number}} Backup */

const LOOK_MS = 3000;
const ORIGINS = {
  "-before-restoring": say("made before a restore"),
  "-before-upgrade": say("made before an upgrade"),
  "-from-a-file": say("added from a file"),
};

const list = byId("backups");
const draw = (/** @type {{backups: Backup[]}} */ { backups }) =>
  render(list, backups.map(backupRow));
const { look } = keepLooking("/api/computer", draw, LOOK_MS);

/** @param {Backup} backup */
function backupRow({ name, bytes, made }) {
  const path = `/api/computer/backups/${encodeURIComponent(name)}`;
  const when = dateAndTime(made);
  const origin = Object.entries(ORIGINS).find(([mark]) => name.includes(mark))?.[1];
  const size = say("{size} MB", { size: number(bytes / 1e6, 1) });
  async function restore() {
    const loss = say(
      "Everything will be as it is in that backup, and any lesson in play stops. What is here " +
        "now is backed up first, so you can change your mind.",
    );
    if (!(await confirmed(say("Go back to {when}?", { when }), say("Restore it"), loss))) return;
    await post(`${path}/restore`, { sure: true });
    const note = h("p", { role: "status" }, say("This takes a few seconds."));
    render(byId("computer"), titledCard(say("Restoring"), note));
    while (await get("/api/computer").then(({ stopping }) => stopping, Boolean)) await sleep(500);
    goTo("/host");
  }
  async function discard() {
    const sure = await confirmed(say("Delete the backup of {when}?", { when }), say("Delete it"));
    if (sure) await remove(path).then(look);
  }
  return h(
    "li",
    { key: name, class: "row spread" },
    h("span", {}, when, " ", h("span", { class: "hint" }, origin ? `${size}, ${origin}` : size)),
    inRow(
      h("a", { class: "button small", href: path, download: name }, say("Save")),
      button(say("Restore"), restore, "small"),
      button(say("Delete"), discard, "small danger"),
    ),
  );
}

byId("make-backup").onclick = () => post("/api/computer/backups").then(look);
onFileChosen("backup-file", async (file) => {
  await post("/api/computer/backup-files", file).then(look);
  toast(say("That backup is at the top of the list. Press Restore to use it."));
});
