// What the table tells a player of their own, and what it asks of them first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTable } from "../../../src/manyfew/features/table/static/current.js";
import { conduct, seatToChoose } from "../../../src/manyfew/features/table/static/day.js";
import { TableModel } from "../../../src/manyfew/features/table/static/model.js";
import { news, tokensToMove } from "../../../src/manyfew/features/table/static/news.js";
import { fromPython } from "../../node/python.js";

const game = fromPython("tests.features.table.played", "every_era");
const [ADA, BO, CY] = [0, 1, 2];
const RENT = {
  type: "rent",
  seat: ADA,
  owner: BO,
  square: 35,
  amount: 400,
  shares: [{ to: BO, amount: 400 }],
  basis: { by: "railroads", count: 4, card: 2, percent: 100 },
};
const pay = (from, to, amount, reason, square) => ({
  type: "money",
  from,
  to,
  amount,
  reason,
  square,
});
const RENT_PAID = pay(ADA, BO, 400, "rent", 35);
const TOLD = "You paid Bo 400 crowns on Short Line: four railroads, doubled by the card.";

/** The table as these seats see it, with `play` to show it events. */
function tableOf(you, more = {}) {
  const view = { ...structuredClone(game.view), era_key: "capitalism", you, offers: [], ...more };
  const table = new TableModel("t", game.rules, view, () => {});
  setTable(table);
  let seq = 0;
  table.play = (...events) =>
    events.forEach((event) => table.note({ era: "capitalism", round: 1, ...event, seq: ++seq }));
  return table;
}

const shown = (most = 2) => news(most).shown.map(({ text }) => text);

test("a loss outranks what follows, and stays until the player acts", () => {
  const table = tableOf([ADA]);
  table.play(RENT, RENT_PAID, pay(CY, "bank", 50, "building", 8));
  table.play(pay(CY, ADA, 5, "card"), pay(BO, ADA, 7, "card"));
  assert.deepEqual(shown(), [TOLD, "Card: you got 7 crowns from Bo."]);
  assert.equal(news(2).more, 1);
  table.markSeen();
  assert.equal(news(2).fresh, false);
  table.play({ type: "stay", seat: ADA, reason: "peasant" });
  assert.deepEqual(shown(), ["No doubles, so you could not move."]);
});

test("a salary does not hide a smaller loss", () => {
  const table = tableOf([ADA]);
  table.play(pay("bank", ADA, 200, "salary"), pay(ADA, "bank", 75, "tax", 38));
  assert.deepEqual(shown(1), ["Luxury Tax: you paid the bank 75 crowns."]);
});

test("a rent that had to be raised is news once it is paid", () => {
  const table = tableOf([ADA]);
  table.play(RENT);
  table.markSeen();
  table.play(pay("bank", ADA, 100, "mortgage", 5), RENT_PAID);
  assert.deepEqual([shown(1), news(1).fresh], [[TOLD], true]);
});

test("news that a dialog or a meeting hid has not been seen", () => {
  for (const { dialog, meeting } of [{ dialog: "era" }, { meeting: {} }]) {
    const table = tableOf([ADA], { meeting });
    table.ui.dialog = dialog;
    table.play(RENT, RENT_PAID);
    table.markSeen();
    assert.equal(news(2).fresh, true);
  }
});

test("a rent is told to the owner, to a shared screen, and without a basis", () => {
  const told = [[BO], [ADA, BO], [CY]].map((you) => {
    const table = tableOf(you);
    table.play({ ...RENT, basis: undefined }, RENT_PAID);
    return shown();
  });
  assert.deepEqual(told, [
    ["Ada paid you 400 crowns on Short Line: rent."],
    ["Ada paid Bo 400 crowns on Short Line: rent."],
    [],
  ]);
});

test("another's card does not cover one that cost the player", () => {
  const table = tableOf([ADA]);
  table.play({ type: "card", seat: BO, text: "First" }, pay(ADA, BO, 10, "card"));
  table.play({ type: "card", seat: CY, text: "Second" });
  assert.equal(table.drawn.event.text, "First");
});

test("a working day is one item, with the Agent's cut counted once", () => {
  const table = tableOf([ADA]);
  const players = [{ seat: ADA, worked: false, chose: true, kept: 15, gave: 0, got: 32 }];
  table.play({ type: "working_day", payers: [ADA], players, rate: 100, take: 80 });
  table.play(
    pay("bank", ADA, 15, "plot"),
    pay("bank", ADA, 8, "commission"),
    pay("bank", ADA, 24, "take"),
  );
  assert.deepEqual(shown(), [
    "Your plot made 15 crowns. As a free rider, you also got 32 crowns.",
  ]);
  table.play({ ...pay("bank", ADA, 50, "commission"), round: 2 });
  assert.equal(shown()[1], "Commission: you got 50 crowns from the bank.");
  assert.equal(conduct({ payers: [ADA] }, { ...players[0], chose: false }), "plot");
  assert.equal(conduct({ payers: [BO] }, players[0]), "plot");
});

test("in a whole game, every item has its blanks filled", () => {
  for (const you of [[ADA], [BO], [ADA, BO, CY]]) {
    const table = tableOf(you);
    for (const event of game.events) {
      if (event.type === "turn" && you.includes(event.seat)) {
        for (const text of shown(99)) assert.doesNotMatch(text, /[{}_]|undefined|NaN|^$/);
        table.markSeen();
      }
      table.note(event);
    }
  }
});

test("a token's square is told apart from others of its name", () => {
  const table = tableOf([ADA]);
  table.game.players[BO].at = 22;
  table.play({ type: "move", seat: BO, from: 15, to: 22, by: "roll" });
  assert.deepEqual(tokensToMove(), [
    { seat: BO, text: "Move Bo to Chance, after Kentucky Avenue." },
  ]);
});

test("the working day comes before a roll only if nobody else is still to play", () => {
  const questions = [{ id: "q", seat: ADA, kind: "roll", purpose: "move" }];
  const work = { [ADA]: { can_choose: true, choice: null } };
  const table = tableOf([ADA], { working_day: { day: "0.1" }, work, questions });
  table.game.players.forEach((player) => (player.out = null));
  assert.equal(seatToChoose(), undefined);
  table.play(...table.game.players.map(({ seat }) => ({ type: "turn", seat })));
  assert.equal(seatToChoose(), ADA);
  table.view.offers.push({ to: ADA });
  assert.equal(seatToChoose(), ADA);
});

test("a player who has come back is not told that they are out", () => {
  const table = tableOf([ADA]);
  table.play({ type: "out", seat: ADA, how: "bankrupt" });
  assert.deepEqual(shown(), ["You are bankrupt: all you had did not cover a debt."]);
  table.play({ type: "comeback", seat: ADA, heir: false });
  assert.equal(shown()[0], "You went bankrupt, and have started again on Go.");
});
