// Undo in a draft that others edit too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEdit, EditHistory, put } from "../../../src/manyfew/features/workshop/static/edits.js";

const historyOf = (era) => new EditHistory({ era: () => era, apply: (edit) => applyEdit(era, edit) });
const add = (index, label) => ({ do: "insert", path: ["levies", index], value: { label } });

test("undo removes one's own rule, wherever it now stands", () => {
  const era = { levies: [] };
  const history = historyOf(era);
  history.apply([add(0, "mine")]);
  applyEdit(era, add(0, "theirs"));
  assert.equal(history.undo(), true);
  assert.deepEqual(era.levies, [{ label: "theirs" }]);
});

test("undo leaves a rule that has taken the place of one's own", () => {
  const era = { levies: [] };
  const history = historyOf(era);
  history.apply([add(0, "mine")]);
  applyEdit(era, { do: "remove", path: ["levies", 0] });
  applyEdit(era, add(0, "theirs"));
  assert.equal(history.undo(), false);
  assert.deepEqual(era.levies, [{ label: "theirs" }]);
});

test("undo leaves what somebody else has typed since", () => {
  const era = { salary: 200, levies: [] };
  const history = historyOf(era);
  history.apply([put(["salary"], 300)]);
  history.apply([add(0, "a")]);
  applyEdit(era, put(["salary"], 400));
  applyEdit(era, put(["levies", 0, "amount"], 5));
  assert.deepEqual([history.undo(), history.undo()], [false, false]);
});

test("a number that is typed key by key is one change", () => {
  const era = { salary: 200 };
  const history = historyOf(era);
  for (const typed of [3, 30, 300]) history.apply([put(["salary"], typed)], true);
  history.undo();
  assert.deepEqual([era, history.changes], [{ salary: 200 }, []]);
});
