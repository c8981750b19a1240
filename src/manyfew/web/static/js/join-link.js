// A laptop's address changes when it joins another network, and pages must show the present one.
import { keepLooking } from "./looking.js";

const LOOK_MS = 5000;

/**
 * Keep `facts.link` current.
 * @param {{code: string, link: string}} facts
 */
export function followJoinLink(facts) {
  keepLooking(`/api/codes/${facts.code}`, (found) => (facts.link = found.join_url), LOOK_MS);
}
