// The log tells every event, and its lines add up to each player's cash.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTable, table } from "../../../src/manyfew/features/table/static/current.js";
import { TableModel } from "../../../src/manyfew/features/table/static/model.js";
import { SENTENCES } from "../../../src/manyfew/features/table/static/sentences.js";
import { sentenceKey, teller } from "../../../src/manyfew/features/table/static/story.js";
import { ownership } from "../../../src/manyfew/features/table/static/words.js";
import { fromPython } from "../../node/python.js";

const PLAYED = "tests.features.table.played";
const everyEra = fromPython(PLAYED, "every_era");

const SUM = String.raw`\$(?<sum>[\d,]+)`;
/** How a reader takes each sentence that moves money. */
const PAYMENTS = [
  `: (?<from>.+) paid (?<to>.+) ${SUM}\\.$`,
  `: (?<to>.+) got ${SUM} from (?<from>.+)\\.$`,
  `^(?<from>\\w+) (bought|built on|lifted the mortgage on) .+ for ${SUM}\\.$`,
  `^(?<to>\\w+) (sold buildings on|mortgaged) .+ for ${SUM}\\.$`,
  `^(?<from>\\w+) made (?<to>\\w+) sell .+ for ${SUM}\\.$`,
  `^Rent ${SUM} on .+, from (?<from>\\w+) to (?<to>.+)\\.$`,
].map((pattern) => new RegExp(pattern));
const SPLIT_RENTS = [
  `^Rent ${SUM} on .+, from (?<from>\\w+): (?<shares>.+)`,
  `^(?<from>\\w+) owed .+, and could pay only ${SUM}: (?<shares>.+)`,
].map((pattern) => new RegExp(pattern));
/** Sentences that name a sum and move none. */
const NO_PAYMENT = / drew a card: |\. Bids: | offered | fine waived |could pay none/;

function linesOf({ rules, view, events }) {
  setTable(new TableModel("t", rules, view, () => {}));
  const tell = teller();
  return events.flatMap((event) => tell(event) ?? []);
}

/** Who gains what by a line, from its words alone. */
function readAsPayments(text) {
  const dollars = (digits) => Number(digits.replaceAll(",", ""));
  if (!text.includes("$") || NO_PAYMENT.test(text)) return [];
  const found = [...SPLIT_RENTS, ...PAYMENTS].map((pattern) => pattern.exec(text)).find(Boolean);
  assert.ok(found, `a sum that a reader cannot place: ${text}`);
  const { from, to, sum, shares } = found.groups;
  const gains = [...(shares ?? "").matchAll(/(\w+)(?: \(.+?\))? \$(\d+(?:,\d{3})*)/g)];
  return [
    [from, -dollars(sum)],
    [to, dollars(sum)],
    ...gains.map(([, name, share]) => [name, dollars(share)]),
  ];
}

test("for random eras, the lines sum to each player's cash", () => {
  for (const game of fromPython(PLAYED, "random_eras")) {
    const lines = linesOf(game);
    const payments = lines.flatMap(({ text }) => readAsPayments(text));
    game.view.state.players.forEach(({ name, cash }, seat) => {
      const read = payments.reduce((all, [who, sum]) => all + (who === name ? sum : 0), 0);
      const inTheMargin = lines.reduce((all, line) => all + (line.cash[seat] ?? 0), 0);
      assert.deepEqual([read, inTheMargin], [cash, cash], `${name} in ${game.view.eras}`);
    });
  }
});

test("every event and reason has a sentence", () => {
  const keys = fromPython(PLAYED, "every_kind_of_event").map(sentenceKey);
  assert.deepEqual([...new Set(keys.filter((key) => !(key in SENTENCES)))], []);
});

test("every blank is filled in every era", () => {
  const texts = linesOf(everyEra).map(({ text }) => text);
  assert.deepEqual(
    texts.filter((text) => /[{}$_]|undefined|null|NaN| [.,]/.test(text)),
    [],
  );
  assert.ok(texts.includes("Capitalism (2) began."));
  assert.ok(texts.some((text) => text.includes("Mill Halt")));
  assert.ok(!texts.some((text) => text.includes("Reading Railroad")));
});

test("a line names the pot as its own era did", () => {
  const game = structuredClone(everyEra);
  game.rules.eras.feudalism.pot.name = "hoard";
  game.rules.eras.socialism.pot.name = "fund";
  const tax = { type: "money", from: 0, to: "pot", amount: 5, reason: "tax", square: 4 };
  game.events = ["feudalism", "socialism"].map((era) => ({ ...tax, era }));
  assert.deepEqual(
    linesOf(game).map(({ text }) => text),
    ["Income Tax: Ada paid the hoard 5 crowns.", "Income Tax: Ada paid the fund 5 crowns."],
  );
});

test("the opening is still found when another fetch lengthens the log first", async (t) => {
  const { rules, view, events } = everyEra;
  setTable(new TableModel("t", rules, view, () => {}));
  const held = events.findLast(({ moment }) => moment === "after_opening");
  const before = (seq) => events.filter((event) => event.seq < seq);
  const pages = [before(held.seq).slice(-1)];
  t.mock.method(globalThis, "fetch", async (url) =>
    Response.json(pages.shift() ?? before(Number(url.split("before=")[1])).slice(-999)),
  );
  table.log.add(held);
  await Promise.all([table.log.showEarlier(), table.log.findOpening()]);
  assert.equal(table.log.opening.after, held);
});

test("a deed that has just left the state is its new owner's", () => {
  linesOf(everyEra);
  Object.assign(table.game, { stateDeeds: [39], deeds: { 39: { owner: 0 } } });
  assert.equal(ownership(table.board[39]), "Owned by Ada");
});
