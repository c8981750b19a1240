// The page on which a teacher types or pastes the closing forms. Every change is saved at once.
import { goTo } from "../../../web/static/js/addresses.js";
import { get, post } from "../../../web/static/js/api.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { Outbox } from "../../../web/static/js/outbox.js";
import { button, changed, factsOf, select } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { copy } from "../../../web/static/js/values.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { cellAt, isBlank, merged, setCell } from "./grid.js";

/** @import { Place, Tables } from "./grid.js" */
/** @typedef {{table: number, seat: number, era: string, why: string}} Slip */

const LONGEST_CELL = 60;

/** @type {{id: string, eras: {key: string, title: string}[], births: {id: string, name: string}[], seats: number, most: {seats: number, tables: number}}} */
const { id, eras, births, seats, most } = factsOf(byId("results"));
const route = `/api/lessons/${id}/paper`;
const KEY = `paper ${id}`;
const COLUMNS = [
  { key: "/name", title: say("Name") },
  ...(births.length ? [{ key: "/born", title: say("Born as") }] : []),
  ...eras,
];
const BIRTHS = [["", ""], ...births.map((role) => [role.id, role.name])];

/** @type {{tables: Tables, version: number, slips: Slip[]}} */
let { tables, version, slips } = await get(route);
let refusedPaste = "";

/** @type {Outbox<{tables: Tables, version: number}>} */
const outbox = new Outbox(inTab, KEY, {
  async send(item) {
    ({ version, slips } = await post(route, { tables: item.tables, version }));
    // What was typed meanwhile now replaces this version, also after a reload.
    if (outbox.items.get(KEY) !== item) save();
  },
  changed: draw,
  gatherMs: 400,
});
({ tables, version } = copy(outbox.items.get(KEY) ?? { tables, version }));

function save() {
  outbox.put(KEY, copy({ tables, version }));
}

function edited() {
  refusedPaste = "";
  save();
  draw();
}

const cellId = (/** @type {Place} */ { table, seat, column }) => `cell-${table}-${seat}-${column}`;

/** @type {(place: Place, title: string) => HTMLElement} */
function field(place, title) {
  const { table, seat, column } = place;
  const value = cellAt(tables, place);
  const slip = slips.find((s) => s.table === table + 1 && s.seat === seat && s.era === column);
  const common = {
    id: cellId(place),
    "aria-label": say("{column}, player {seat}", { column: title, seat: seat + 1 }),
    oninput: changed((text) => {
      setCell(tables, place, text);
      edited();
    }),
  };
  if (column === "/born") return select(common, BIRTHS, value);
  return h("input", {
    ...common,
    value,
    maxlength: LONGEST_CELL,
    autocomplete: "off",
    inputmode: column === "/name" ? null : "numeric",
    "aria-invalid": Boolean(slip),
    title: slip?.why,
    onpaste: (/** @type {ClipboardEvent} */ event) => paste(event, place),
    onkeydown(/** @type {KeyboardEvent} */ { key }) {
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key];
      if (step) document.getElementById(cellId({ ...place, seat: seat + step }))?.focus();
    },
  });
}

/** @type {(players: Tables[0], table: number) => HTMLElement} */
function grid(players, table) {
  const filled = players.map(isBlank).lastIndexOf(false) + 1;
  const length = Math.min(Math.max(seats, filled + 1), most.seats);
  const rows = Array.from({ length }, (_, seat) => {
    const fields = COLUMNS.map(({ key, title }) => field({ table, seat, column: key }, title));
    const cells = fields.map((one) => h("td", {}, one));
    return h("tr", { key: seat }, cells);
  });
  const headings = COLUMNS.map(({ title }) => h("th", { scope: "col" }, title));
  const caption = h("caption", {}, say("Table {number}", { number: table + 1 }));
  const parts = [caption, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)];
  return h("div", { key: table, class: "scroll-x" }, h("table", {}, parts));
}

/** @param {Slip} slip */
function slipLine({ table, seat, era, why }) {
  const where = [
    say("Table {number}", { number: table }),
    tables[table - 1]?.[seat]?.name,
    eras.find(({ key }) => key === era)?.title,
  ];
  const go = () => byId(cellId({ table: table - 1, seat, column: era })).focus();
  return h("li", {}, button(where.filter(Boolean).join(", "), go, "small"), " ", why);
}

function progress() {
  const refusal = outbox.refusals.get(KEY);
  if (!refusal) return outbox.progress === "saved" ? say("Saved") : say("Saving…");
  /** @param {boolean} keepMine */
  const settle = async (keepMine) => {
    const stored = await get(route);
    outbox.drop(KEY);
    version = stored.version;
    if (keepMine) save();
    else ({ tables, slips } = stored);
    draw();
  };
  return [
    h("strong", { class: "error" }, refusal),
    button(say("Show what is saved"), () => settle(false), "small"),
    button(say("Save mine instead"), () => settle(true), "small"),
  ];
}

function draw() {
  render(byId("grid"), (tables.length ? tables : [[]]).map(grid));
  render(
    byId("slips"),
    refusedPaste && h("p", { class: "banner error" }, refusedPaste),
    slips.length > 0 && h("ul", { class: "plain banner warning" }, slips.map(slipLine)),
  );
  render(byId("progress"), progress());
  byId("add").hidden = tables.length >= most.tables;
}

/**
 * Names with figures are read by the server. Anything else fills the cells from this one on.
 * @type {(event: ClipboardEvent, place: Place) => Promise<void>}
 */
async function paste(event, place) {
  const text = (event.clipboardData?.getData("text/plain") ?? "").replace(/[\r\n]+$/, "");
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  try {
    const hasWords = /\p{L}{3}/u.test(text) && /\d/.test(text);
    if (hasWords && (place.column === "/name" || text.includes("\t")))
      await pasteSheet(text, place);
    else pasteCells(text, place);
    edited();
  } catch (error) {
    refusedPaste = /** @type {Error} */ (error).message;
    draw();
  }
}

/** @type {(text: string, place: Place) => Promise<void>} */
async function pasteSheet(text, { table }) {
  const pasted = await post(`${route}/pasted?table=${table + 1}`, new Blob([text]));
  const next = copy(tables);
  for (const [number, players] of Object.entries(pasted)) {
    while (next.length < Number(number)) next.push([]);
    next[Number(number) - 1] = merged(next[Number(number) - 1], players);
  }
  if (next.some((players) => players.length > most.seats)) throw tooMany();
  tables = next;
}

/** @type {(text: string, place: Place) => void} */
function pasteCells(text, { table, seat, column }) {
  const keys = ["/name", ...eras.map(({ key }) => key)];
  const columns = keys.slice(keys.indexOf(column));
  const rows = text.split(/\r?\n/).map((line) => line.split("\t"));
  if (column !== "/name" && /^\p{L}\D*$/u.test(rows[0].join(""))) rows.shift(); // a heading
  if (seat + rows.length > most.seats || rows.some((row) => row.length > columns.length))
    throw tooMany();
  for (const [down, row] of rows.entries())
    for (const [across, value] of row.entries()) {
      const place = { table, seat: seat + down, column: columns[across] };
      setCell(tables, place, value.trim().slice(0, LONGEST_CELL));
    }
}

function tooMany() {
  return new Error(
    say("That does not fit this table. Paste it with its headings, names and table numbers."),
  );
}

byId("add").addEventListener("click", () => {
  if (!tables.length) tables.push([]);
  tables.push([]);
  edited();
  byId(cellId({ table: tables.length - 1, seat: 0, column: "/name" })).focus();
});

byId("debrief").addEventListener("click", async () => {
  await outbox.flush();
  if (outbox.refusals.size) return;
  const question = sayCount(
    "{count} figure may be a slip. Open the debrief anyway?",
    "{count} figures may be slips. Open the debrief anyway?",
    slips.length,
  );
  const consequence = say("Whatever is not a clear number is left out of the chart.");
  if (!slips.length || (await confirmed(question, say("Open the debrief"), consequence)))
    goTo(`/debrief/${id}`);
});

draw();
