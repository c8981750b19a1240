// Setting up a game, beside a preview of the two armies.

import { goTo } from "../../../web/static/js/addresses.js";
import { rememberedName, rememberName } from "../../../web/static/js/name.js";
import { post } from "../../../web/static/js/api.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { keepForm } from "../../../web/static/js/drafts.js";
import { factsOf, submitted } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { Board } from "./board.js";
import { fill, query, readRules } from "./options.js";
import { Arranger } from "./order.js";
import { HOUSE_RULES, PRESETS } from "./pieces.js";

const form = /** @type {HTMLFormElement} */ (byId("setup"));
/** @type {Record<string, string>} the opening FEN for each number of proletarians */
const openings = JSON.parse(form.dataset.openings ?? "");
const measured = /** @type {HTMLElement[]} */ ([...byId("measured").children]);
const position = form.dataset.fen;
const board = new Board({ onMove: (uci) => arranger.swap(uci), onTouch: draw }, say("Preview"));
const arranger = new Arranger(openings[1].split("/")[0], board, draw);
const USUAL = Object.fromEntries(
  Object.entries(HOUSE_RULES).map(([name, { choices }]) => [name, Object.keys(choices)[0]]),
);

/** @param {string} name */
function chosen(name) {
  return String(new FormData(form).get(name));
}

/**
 * The options for one of the armies on offer.
 * @param {string} army a number of rows, a preset's name, or "number"
 * @returns {import("./types.js").Rules}
 */
function rulesFor(army) {
  // Choosing a preset brings its house rules, and leaving it takes them away again.
  const [preset, current] = [PRESETS[army], chosen("rows")];
  const house = army === current || !(preset || current in PRESETS) ? readRules(form) : {};
  const size = army === "number" ? { proletarians: chosen("proletarians") } : { rows: army };
  const rules = preset?.rules ?? { ...USUAL, rows: "2", proletarians: "unset", ...size };
  return { ...rules, ...house, first: chosen("first"), order: arranger.order };
}

function draw() {
  const [opponent, side, army] = [chosen("opponent"), chosen("side"), chosen("rows")];
  const rules = position ? readRules(form) : rulesFor(army);
  const fixed = position ?? PRESETS[army]?.fen;
  const friendArranges = opponent === "friend" && side === "socialists";
  const opening = fixed ?? openings[Number(rules.proletarians) || 8 * Number(rules.rows)];
  board.show({
    ...arranger.scene(opening, readRules(form), !fixed && !friendArranges),
    flipped: side === "capitalists" && opponent !== "screen",
  });
  render(byId("arrange-buttons"), arranger.buttons());
  byId("arrange").hidden = Boolean(fixed) || friendArranges;
  byId("friend-arranges").hidden = Boolean(fixed) || !friendArranges;
  for (const part of form.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(opponent));
  }
  byId("increment").hidden = !chosen("minutes");
  if (!position) drawOdds();
}

/** @param {string} army @returns {HTMLElement | undefined} with all its options but the order */
function oddsFor(army) {
  const wanted = Object.entries(rulesFor(army)).filter(([name]) => name !== "order");
  return measured.find((row) => {
    const { fen, rules } = factsOf(row);
    return (
      fen === (PRESETS[army]?.fen ?? null) && wanted.every(([name, value]) => rules[name] === value)
    );
  });
}

function drawOdds() {
  for (const place of form.querySelectorAll("[data-army]")) {
    const bar = oddsFor(place.getAttribute("data-army") ?? "")?.cloneNode(true);
    render(place, bar ?? h("span", { class: "muted" }, say("Not measured with these options")));
  }
  const odds = oddsFor(chosen("rows"));
  render(byId("odds-note"), odds && factsOf(odds).note);
}

/** @param {string} before the army that was chosen until now */
function followPreset(before) {
  const preset = PRESETS[chosen("rows")];
  if (!preset && !(before in PRESETS)) return;
  fill(form, Object.fromEntries(Object.keys(USUAL).map((n) => [n, (preset?.rules ?? USUAL)[n]])));
}

/** A preset changes house rules, and that should not happen out of sight. */
function showUnusualRules() {
  const unusual = Object.entries(readRules(form)).some(([name, value]) => value !== USUAL[name]);
  if (unusual) byId("options").toggleAttribute("open", true);
}

form.onsubmit = submitted(async () => {
  const [opponent, army] = [chosen("opponent"), chosen("rows")];
  const seconds = 60 * Number(chosen("minutes"));
  const name = opponent === "screen" ? "" : chosen("name").trim();
  if (name) rememberName(name);
  const game = await post("/api/chess/games", {
    opponent,
    side: opponent === "screen" ? "socialists" : chosen("side"),
    name: name || undefined,
    level: Number(chosen("level")),
    preset: army in PRESETS ? army : undefined,
    rules: position ? readRules(form) : rulesFor(army),
    fen: position,
    clock: seconds ? { seconds, increment: Number(chosen("increment")) } : null,
  });
  goTo(game.page);
});

const asked = query();
fill(form, { rows: asked.preset ?? (Number(asked.proletarians) ? "number" : asked.rows) });
followPreset("");
fill(form, { ...asked, rows: chosen("rows") });
byId("name").setAttribute("value", rememberedName());
keepForm(form, {
  key: `chess set-up ${location.search}`,
  save: () => arranger.order,
  restore: (order) => (arranger.order = order),
});

let army = chosen("rows");
form.addEventListener("change", ({ target }) => {
  if (target === document.getElementById("proletarians")) fill(form, { rows: "number" });
  if (army !== chosen("rows")) followPreset(army);
  army = chosen("rows");
  showUnusualRules();
  draw();
});
byId("arrange").before(board.element);
byId("preview").append(board.guide);
showUnusualRules();
draw();
