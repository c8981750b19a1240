// The extra time that a student can be given.
import { say } from "../../../web/static/js/words.js";

export const EXTRA_TIMES = [
  ["usual", say("The usual time")],
  ["1.5x", say("1.5 times as long")],
  ["2x", say("Twice as long")],
  ["no-timer", say("No timer")],
];
