// Adding and removing roles. An era has none or at least two, and the last takes the other seats.
import { sayAs } from "../../../web/static/js/words.js";
import { asList } from "./place.js";

/** @import { Place } from "./place.js" */
/** @import { Edit } from "./types.js" */

/** What new roles are called until somebody names them. The ids stay. */
const NEW_ROLES = [
  { id: "red", name: sayAs("role", "Red"), plural: sayAs("role", "Reds") },
  { id: "blue", name: sayAs("role", "Blue"), plural: sayAs("role", "Blues") },
  { id: "green", name: sayAs("role", "Green"), plural: sayAs("role", "Greens") },
  { id: "gold", name: sayAs("role", "Gold"), plural: sayAs("role", "Golds") },
];

/**
 * @param {Place} roles
 * @returns {Edit[]}
 */
export function addingRoles({ field, path, value }) {
  const present = asList(value);
  const [first, second] = NEW_ROLES.filter(
    ({ id, name }) => !present.some((role) => role.id === id || role.name === name),
  );
  /** @type {(index: number, role: object, seats: string) => Edit} */
  const insert = (index, role, seats) => ({
    do: "insert",
    path: [...path, index],
    value: { ...field.item?.default, ...role, seats },
  });
  return present.length
    ? [insert(present.length - 1, first, "one")]
    : [insert(0, first, "half"), insert(1, second, "rest")];
}

/**
 * @param {Place} roles
 * @param {number} index
 * @returns {Edit[]}
 */
export function removingRole({ path, value }, index) {
  const last = asList(value).length - 1;
  /** @type {Edit} */
  const removal = { do: "remove", path: [...path, index] };
  if (last < 2) return [{ do: "set", path, value: [] }];
  if (index < last) return [removal];
  return [removal, { do: "set", path: [...path, last - 1, "seats"], value: "rest" }];
}
