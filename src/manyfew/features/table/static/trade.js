// Making, countering and answering offers.
import { token } from "../../../web/static/art/art.js";
import { hint, inRow, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { button, changed, named, submitted, tickBox } from "../../../web/static/js/parts.js";
import { fill, list, say } from "../../../web/static/js/words.js";
import { deedName } from "./cards.js";
import { table } from "./current.js";
import { banner } from "./notices.js";
import { tile } from "./prompt.js";
import { offerBlanks } from "./story.js";
import { deedsOf, nameOf, setOf, toggled } from "./words.js";

/** @import { Draft, Goods, Offer, Sheet } from "./types.js" */

/** @returns {Goods} */
const nothing = () => ({ cash: 0, deeds: [], jail_cards: 0 });

/**
 * @param {number} from
 * @param {number} [to]
 */
export function startTrade(from, to = partners(from)[0]?.seat) {
  table.show({ dialog: "trade", draft: { from, to, give: nothing(), take: nothing() } });
}

export function offers() {
  return table.view.offers.map(offerNote);
}

/** @param {Draft} draft whose form closes once it has been sent */
export async function sendOffer(draft) {
  const { from, to, give, take, counters } = draft;
  draft.sending = true;
  await table.command(from, { do: "offer", to, give, take, counters }).finally(() => {
    draft.sending = false;
  });
  if (table.ui.dialog === "trade") table.closeDialog();
}

/** Keep the open trade form true to the table, so that what it shows is what it sends. */
export function reviseDraft() {
  const { game, ui, view } = table;
  const { draft } = ui;
  if (ui.dialog !== "trade" || !draft || draft.sending || draft.to === undefined) return;
  const who = nameOf(draft.to);
  const lapsed = draft.counters && !view.offers.some(({ id }) => id === draft.counters);
  if (lapsed || game.players[draft.to].out) {
    ui.dialog = ui.upcoming.shift();
    const why = lapsed
      ? say("The offer from {who} is no longer open.")
      : say("{who} is out, and cannot trade.");
    setTimeout(toast, 0, fill(why, { who })); // once the dialog has closed
    return;
  }
  (draft.dropped ??= []).push(
    ...dropGone(draft.give, draft.from),
    ...dropGone(draft.take, draft.to),
  );
}

/**
 * Take out of a seat's goods what it can no longer trade, and name it.
 * @type {(goods: Goods, seat: number) => string[]}
 */
function dropGone(goods, seat) {
  const { board, game } = table;
  const gone = goods.deeds.filter((index) => game.deeds[index]?.owner !== seat || builtOn(index));
  const card = goods.jail_cards && !game.players[seat].jail_cards ? [say("the jail card")] : [];
  goods.deeds = goods.deeds.filter((index) => !gone.includes(index));
  if (card.length) goods.jail_cards = 0;
  return [...gone.map((index) => board[index].name), ...card];
}

/**
 * Whether a deed's set has buildings, which keep it out of trades.
 * @param {number} square
 */
function builtOn(square) {
  return setOf(table.board[square]).set.some(({ index }) => table.game.deeds[index]?.houses);
}

/** @returns {Sheet} */
export function tradeSheet() {
  const { draft } = table.ui;
  if (!draft || !table.view.options[draft.from]?.trade || draft.to === undefined) {
    const why = table.era.features.includes("trading")
      ? say("You can trade while turns are being played and you are in the game.")
      : say("{title} allows you no trades.", table.era);
    return { title: say("No trading right now"), style: "slim", body: h("p", {}, why) };
  }
  const empty = [draft.give, draft.take].every(
    (goods) => !goods.cash && !goods.deeds.length && !goods.jail_cards,
  );
  const dropped = list(draft.dropped ?? []);
  const loss = say("No longer there to trade, and taken out of this offer: {dropped}.", {
    dropped,
  });
  const partner = partners(draft.from).map(({ seat, name }) => {
    const onchange = () => table.show({ draft: { ...draft, to: seat, take: nothing() } });
    const input = { type: "radio", name: "partner", checked: seat === draft.to, onchange };
    return tile(seat, input, token(seat), named(name));
  });
  // A new key makes the button wait a moment when the offer has changed by itself.
  const send = { key: dropped, class: "primary", form: "trade", disabled: empty };
  return {
    title: draft.counters ? say("Make a counter-offer") : say("Offer a trade"),
    style: "broad",
    body: h(
      "form",
      { id: "trade", class: "stack", onsubmit: submitted(() => sendOffer(draft)) },
      dropped && banner("dropped", "warning", loss),
      !draft.counters && h("fieldset", {}, h("legend", {}, say("With")), inRow(partner)),
      h("div", { class: "grid" }, basket(draft, "give"), basket(draft, "take")),
    ),
    buttons: h("button", send, say("Send the offer")),
  };
}

/** @param {number} seat */
function partners(seat) {
  const { game } = table;
  return game.players.filter((player) => player.seat !== seat && !player.out);
}

/**
 * One side of the draft.
 * @param {Draft} draft
 * @param {"give" | "take"} side
 */
function basket(draft, side) {
  const { game } = table;
  const player = game.players[side === "give" ? draft.from : draft.to];
  const goods = draft[side];
  /** @param {Partial<Goods>} change */
  const update = (change) => table.show({ draft: { ...draft, [side]: { ...goods, ...change } } });
  /** @type {(name: "cash" | "jail_cards", label: string) => HTMLElement} */
  function amount(name, label) {
    const limits = { type: "number", min: 0, max: player[name], placeholder: 0 };
    const oninput = changed((value) => update({ [name]: Number(value) }));
    const input = h("input", { ...limits, value: goods[name] || "", oninput });
    return h("label", { key: name, class: "row spread" }, label, input);
  }
  const deeds = deedsOf(player.seat).map((square) => {
    const { index } = square;
    const [checked, disabled] = [goods.deeds.includes(index), builtOn(index)];
    const onchange = () => update({ deeds: toggled(goods.deeds, index) });
    const price = table.money(square.price);
    const worth = game.deeds[index].mortgaged ? say("{price}, mortgaged", { price }) : price;
    const label = [deedName(square), remark(disabled ? say("set has buildings") : worth)];
    return tickBox(label, { key: index, checked, disabled, onchange });
  });
  const yours = table.solo && side === "give";
  return h(
    "fieldset",
    { key: `${side}-${player.seat}`, class: "basket", "data-seat": player.seat },
    h("legend", {}, token(player.seat), " ", yours ? say("You give") : say("From {name}", player)),
    amount("cash", say("Cash, up to {sum}", { sum: table.money(player.cash) })),
    player.jail_cards > 0 && amount("jail_cards", say("Jail cards, up to {jail_cards}", player)),
    deeds.length ? deeds : hint(say("No deeds.")),
  );
}

/** @param {Offer} offer */
function offerNote(offer) {
  const { id, from, to, give, take } = offer;
  const { options, you } = table.view;
  /** @type {(seat: number, move: string) => () => unknown} */
  const reply = (seat, move) => () => table.command(seat, { do: move, offer: id });
  const draft = { from: to, to: from, give: { ...take }, take: { ...give }, counters: id };
  const blanks = offerBlanks(offer);
  const terms =
    table.solo?.seat === to
      ? say("{from} offered you {give} for {take}.", blanks)
      : say("{from} offered {to} {give} for {take}.", blanks);
  const obstacle = options[to]?.cannot_accept[id];
  const accept = { class: "small primary", "data-weighty": true, onclick: reply(to, "accept") };
  return h(
    "section",
    { key: id, class: "offer", "aria-label": say("Offer from {from} to {to}", blanks) },
    h("p", {}, h("strong", {}, terms)),
    obstacle && h("p", { class: "loss" }, say("You cannot accept yet. {obstacle}", { obstacle })),
    inRow(
      you.includes(to) && [
        h("button", { ...accept, disabled: !options[to].accept.includes(id) }, say("Accept")),
        button(say("Counter"), () => table.show({ dialog: "trade", draft }), "small"),
        button(say("Decline"), reply(to, "decline"), "small"),
      ],
      you.includes(from) && button(say("Withdraw"), reply(from, "withdraw"), "small"),
    ),
  );
}
