// "Try it": bots play the era and its original, and the figures are set side by side.
import { ApiError, get, post, remove, sleep } from "../../../web/static/js/api.js";
import { badge, hint, remark, spreadRow, warningBanner } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, tickBox } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { copy, same } from "../../../web/static/js/values.js";
import { money, number, say } from "../../../web/static/js/words.js";

/** @import { Draft, Era } from "./types.js" */

/** @typedef {{original: number, changed: number, clear: boolean}} Figure */
/** @typedef {Figure & {label: string}} Payment */
/** @typedef {{start: string, games: number, measures: Record<string, Figure>}} Start */
/** @typedef {{games: number, players: number, rounds: number, after: string, starts: Start[], payments: Payment[]}} Result */

const PROGRESS_MS = 250;
const REMEMBERED = "era trial";
const TRIALS = "/api/eras/trials";

const decimal = (/** @type {number} */ value) => number(value, 2);
const rounded = (/** @type {number} */ value) => money(Math.round(value));

/** @type {Record<string, {label: string, write: (value: number) => string}>} */
const MEASURES = {
  gini: { label: say("Inequality (Gini)"), write: decimal },
  total_wealth: { label: say("Everyone’s wealth together"), write: rounded },
  poorest: { label: say("The poorest player’s wealth"), write: rounded },
  richest: { label: say("The richest player’s wealth"), write: rounded },
  bankruptcies: { label: say("Bankruptcies"), write: decimal },
};

/**
 * @param {Draft} draft
 * @param {object} editor
 * @param {() => Promise<Era | void>} editor.soundEra
 * @param {() => void} editor.redraw
 * @param {(text: string) => string} editor.said
 * @param {Record<string, unknown>} [editor.houseRules]
 */
export function trialStep(draft, { soundEra, redraw, said, houseRules }) {
  /** @type {{id: string | null, share: number} | null} */
  let running = null;
  /** @type {{request: Record<string, any>, result: Result} | null} */
  let last = inTab.get(REMEMBERED);
  if (!same(last?.request.original, draft.original)) last = null;
  /** Until it is chosen, the working day is played if its rules were changed. @type {boolean | null} */
  let work = last?.request.work ?? null;
  let refusal = "";

  const options = () =>
    houseRules ?? { work: work ?? !same(draft.era().work, draft.original.work) };
  const request = () => ({ ...options(), era: draft.era(), original: draft.original });

  async function start() {
    if (running) return;
    const run = (running = { id: /** @type {string | null} */ (null), share: 0 });
    refusal = "";
    redraw();
    try {
      if (!(await soundEra())) return;
      const asked = copy(request());
      run.id = (await post(TRIALS, asked)).id;
      while (running === run) {
        const { share, result } = await get(`${TRIALS}/${run.id}`);
        if (result) return inTab.set(REMEMBERED, (last = { request: asked, result }));
        run.share = share;
        redraw();
        await sleep(PROGRESS_MS);
      }
      // A trial that was started since may want the same games.
      if (!running) await remove(`${TRIALS}/${run.id}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (running === run) refusal = error.message;
    } finally {
      if (running === run) running = null;
      redraw();
    }
  }

  function cancel() {
    running = null;
    redraw();
  }

  /** @param {boolean} ticked */
  function chooseWork(ticked) {
    work = ticked;
    redraw();
  }

  function controls() {
    if (running) {
      const bar = { max: 1, value: running.share, "aria-label": say("Games played") };
      return [h("progress", bar), h("button", { key: "cancel", onclick: cancel }, say("Cancel"))];
    }
    const working = { checked: options().work, onchange: changed(chooseWork) };
    return [
      button(say("Let the bots play"), start, "primary"),
      !houseRules && tickBox(say("With the working day (a house rule)"), working),
    ];
  }

  function draw() {
    const outdated = !same(last?.request, request());
    const news = outdated
      ? warningBanner(say("You have changed something since these games were played."))
      : h("p", { class: "visually-hidden" }, say("The results are ready."));
    const status = [
      refusal && h("p", { class: "banner error" }, refusal),
      last && !running && news,
    ];
    const style = running || outdated ? "trial outdated" : "trial";
    return [
      h("p", {}, say("Bots play your era and the original with the same dice, hundreds of times.")),
      h("div", { class: "row trial-controls" }, controls()),
      h("div", { role: "status" }, status),
      last && h("div", { class: style }, legend(last.request), results(last.result)),
    ];
  }

  /** @param {Record<string, Era>} request */
  function legend({ original, era }) {
    const whose = (/** @type {Era} */ { title }) => ({ era: said(title) });
    return h(
      "p",
      { class: "row key" },
      badge(say("Bot play"), "warning"),
      h(
        "span",
        {},
        h("i", { class: "trial-bar original" }),
        say("The original: {era}", whose(original)),
      ),
      h("span", {}, h("i", { class: "trial-bar" }), say("Yours: {era}", whose(era))),
    );
  }

  return { id: "trial", title: say("What happens?"), draw, start };
}

/** @param {Result} result */
function results(result) {
  const starts = result.starts.map((start) => startTable(start, result));
  const method = say(
    "Averages at the era’s end, over {games} games of {players} self-interested bots and {rounds} rounds. After {era}, any roles are dealt by lot. They show what these rules do to bots, not what real economies do to people.",
    { ...result, era: result.after },
  );
  return [paymentsList(result.payments), h("div", { class: "starts" }, starts), hint(method)];
}

/** @param {Payment[]} payments those that differ by more than luck */
function paymentsList(payments) {
  const lines = payments.map(({ label: payment, original, changed }) => {
    const sums = { payment, from: rounded(original), to: rounded(changed) };
    return h("li", {}, say("{payment}: {from} → {to}", sums));
  });
  const title = say("Payments that changed by more than luck");
  return h(
    "section",
    { class: "payments", "aria-label": title },
    h("h3", {}, title, " ", remark(say("(all players together, in one game)"))),
    lines.length ? h("ul", { class: "plain" }, lines) : h("p", {}, say("None did.")),
  );
}

/**
 * @param {Start} start
 * @param {Result} result
 */
function startTable({ start, games, measures }, { after, games: all }) {
  const caption =
    start === "equal" ? say("From an equal start") : say("After {era}", { era: after });
  return h(
    "section",
    { "aria-label": caption },
    h("h3", {}, caption),
    games < all && hint(say("Only {games} of the {all} games got this far.", { games, all })),
    h("ul", { class: "plain" }, Object.entries(measures).map(measureRow)),
  );
}

/** @param {[string, Figure]} measure */
function measureRow([name, { original, changed, clear }]) {
  const { label, write } = MEASURES[name];
  /** @type {(value: number, style: string, whose: string) => HTMLElement} */
  function bar(value, style, whose) {
    const width = `width: ${(70 * value) / Math.max(original, changed, 1)}%`;
    const drawn = h("i", { class: `trial-bar ${style}`, style: width });
    return h("div", {}, drawn, h("span", { class: "visually-hidden" }, whose, " "), write(value));
  }
  const verdict =
    clear && write(original) !== write(changed)
      ? badge(changed > original ? say("▲ Higher") : say("▼ Lower"))
      : remark(clear ? say("Almost the same") : say("No more than luck"));
  const bars = [bar(original, "original", say("The original:")), bar(changed, "", say("Yours:"))];
  return h("li", {}, spreadRow(h("span", {}, label), verdict), bars);
}
