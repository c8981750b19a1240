// Playback shows a view's events in turn, and drops them when the game jumps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTable } from "../../../src/manyfew/features/table/static/current.js";
import { TableModel } from "../../../src/manyfew/features/table/static/model.js";
import { Playback } from "../../../src/manyfew/features/table/static/playback.js";
import { fromPython } from "../../node/python.js";

const { rules, view } = fromPython("tests.features.table.played", "every_era");
const MOVE = { seq: 1, type: "move", era: view.era, round: 1, seat: 0, from: 0, to: 3, by: "roll" };
globalThis.matchMedia = () => ({ matches: false });

for (const [stopped, lines] of [
  [false, 1],
  [true, 0],
]) {
  test(`a walk that is ${stopped ? "stopped" : "finished"} leaves ${lines} in the log`, async () => {
    const table = new TableModel("t", rules, view, () => {});
    setTable(table);
    const playback = new Playback({ querySelector: () => null }, () => {});
    const playing = playback.add({ ...view, events: [MOVE] });
    if (stopped) playback.stop();
    await playing;
    assert.equal(table.log.lines.length, lines);
  });
}
