// The parts of the table that the board need not wait for. They are fetched as soon as it is up,
// so that Wi-Fi that fails in mid-game breaks nothing.

/**
 * What those modules export, once they have arrived.
 * @type {Partial<typeof import("./company.js") & typeof import("./deeds.js")
 *   & typeof import("./meeting.js") & typeof import("./standings.js")
 *   & typeof import("./trade.js") & typeof import("./work.js")>}
 */
export const later = {};

export async function fetchLater() {
  const modules = await Promise.all([
    import("./company.js"),
    import("./deeds.js"),
    import("./meeting.js"),
    import("./standings.js"),
    import("./trade.js"),
    import("./work.js"),
  ]);
  Object.assign(later, ...modules);
}
