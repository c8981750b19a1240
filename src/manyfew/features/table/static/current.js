// A page shows one table at a time, and all that draws or tells it reads it from here.

/** @import { TableModel } from "./model.js" */

/** @type {TableModel} */
export let table;

/** @param {TableModel} model */
export function setTable(model) {
  table = model;
}
