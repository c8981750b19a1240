// The working day's logic: who is asked to choose now, and what to call each player's day.
import { table } from "./current.js";

/** @import { Earnings } from "./types.js" */

/** The reasons of a working day's payments, but for the Banker's cut. */
export const DAY_PAY = ["wage", "plot", "take"];

/**
 * The seat at this screen whose choice is the thing to do now, if any. A question comes first,
 * unless it starts a turn after which the round would end too soon to choose.
 * @returns {number | undefined}
 */
export function seatToChoose() {
  const { answered, question, settled, ui, view } = table;
  const day = view.working_day?.day;
  if (!day || day !== settled.working_day?.day || view.paused) return undefined;
  const startsTurn = question?.kind === "jail" || question?.purpose === "move";
  if (question && !(startsTurn && nobodyElseToWaitFor())) return undefined;
  return view.you.find((seat) => {
    const chosen = view.work[seat]?.choice || answered.has(`${day} ${seat}`);
    return view.work[seat]?.can_choose && (!chosen || ui.rethinking === day);
  });
}

/** Whether no person at another screen has a turn to come in this round. */
function nobodyElseToWaitFor() {
  const { game, turnsTaken, view } = table;
  return game.players.every(
    ({ seat, bot, covered, out }) =>
      bot || covered || out || turnsTaken.has(seat) || view.you.includes(seat),
  );
}

/**
 * A free rider would have had to pay, chose not to work, and shares what the others gave.
 * @param {Record<string, any>} day its result
 * @param {Earnings} earnings
 * @returns {"worked" | "plot" | "free_rider"}
 */
export function conduct({ payers }, { seat, worked, chose, got }) {
  if (worked) return "worked";
  return chose && got > 0 && payers.includes(seat) ? "free_rider" : "plot";
}
