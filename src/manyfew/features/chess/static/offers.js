// Offers of a draw, a takeback or a rematch, as each viewer is told of them.

import { post } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button } from "./buttons.js";

/** @import { Game, Offer } from "./types.js" */

const WORDS = {
  draw: {
    own: say("You have offered a draw."),
    theirs: (/** @type {string} */ name) => say("{name} offers a draw.", { name }),
    declined: say("Your offer of a draw was declined."),
  },
  takeback: {
    own: say("You have asked to take your move back."),
    theirs: (/** @type {string} */ name) => say("{name} asks to take a move back.", { name }),
    declined: say("Your takeback was declined."),
  },
  rematch: {
    own: say("You have offered a rematch."),
    theirs: (/** @type {string} */ name) => say("{name} offers a rematch.", { name }),
    declined: say("Your offer of a rematch was declined."),
  },
};

/**
 * @param {Game} game
 * @param {string} action
 * @param {object} [body]
 */
export function act(game, action, body) {
  return post(`/api/chess/games/${game.id}/${action}`, body);
}

/**
 * @param {Game} game
 * @param {Offer} offer
 */
export function offerText({ mine, seats }, { kind, by, declined }) {
  if (mine.includes(by)) return WORDS[kind][declined ? "declined" : "own"];
  return declined ? "" : WORDS[kind].theirs(seats[by].name);
}

/**
 * Each offer has buttons of its own, which name it: they can never answer another.
 * @param {Game} game
 */
export function offerBanners(game) {
  return game.offers.map((offer) => {
    const text = offerText(game, offer);
    const answer = (/** @type {string} */ action) => () => act(game, action, { offer: offer.id });
    const own = game.mine.includes(offer.by);
    const answers = [
      !own && button(say("Accept"), answer("accept"), "primary"),
      button(own ? say("Withdraw") : say("Decline"), answer("decline")),
    ];
    const open = !offer.declined && game.mine.length > 0;
    const banner = { class: `banner offer ${open ? "open" : ""}`, key: `offer ${offer.id}` };
    const buttons = open && h("span", { class: "answers", "data-weighty": true }, answers);
    return text && h("div", banner, h("span", null, text), buttons);
  });
}
