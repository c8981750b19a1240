// The grid of results as plain data, and what typing and pasting do to it.

/** @typedef {{name: string, born: string, worths: Record<string, string>}} Player */
/** @typedef {Player[][]} Tables each table's players, from Table 1 */

/** @typedef {{table: number, seat: number, column: string}} Place "/name", "/born" or an era's key */

/** @param {Player} player */
export function isBlank({ name, born, worths }) {
  return !name && !born && !Object.values(worths).some(Boolean);
}

/** @type {(tables: Tables, place: Place) => string} */
export function cellAt(tables, { table, seat, column }) {
  const { name, born, worths } = tables[table]?.[seat] ?? {};
  return { "/name": name, "/born": born, ...worths }[column] ?? "";
}

/**
 * Write one cell. The grid grows to hold it.
 * @type {(tables: Tables, place: Place, text: string) => void}
 */
export function setCell(tables, { table, seat, column }, text) {
  while (tables.length <= table) tables.push([]);
  while (tables[table].length <= seat) tables[table].push({ name: "", born: "", worths: {} });
  const player = tables[table][seat];
  if (column === "/name") player.name = text;
  else if (column === "/born") player.born = text;
  else player.worths[column] = text;
}

/**
 * Add pasted players to a table. One whose name is there already keeps their line, and whatever
 * the paste does not say.
 * @type {(present: Player[], pasted: Player[]) => Player[]}
 */
export function merged(present, pasted) {
  const plain = (/** @type {Player} */ { name }) => name.trim().toLowerCase();
  const rest = [...pasted];
  const kept = present
    .filter((player) => !isBlank(player))
    .map((known) => {
      const index = rest.findIndex((other) => plain(other) === plain(known));
      const [{ born, worths }] = index < 0 ? [known] : rest.splice(index, 1);
      return { ...known, born: born || known.born, worths: { ...known.worths, ...worths } };
    });
  return [...kept, ...rest];
}
