// A live game, for its players and spectators.

import { byId, h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { positionOnShow, typedMove } from "./asking.js";
import { Board } from "./board.js";
import { button } from "./buttons.js";
import { fitToScreen } from "./fit.js";
import { act, offerBanners, offerText } from "./offers.js";
import { Arranger } from "./order.js";
import { absentees, actions, headline, invitation, notices, particulars } from "./panel.js";
import { announce, mover, tell } from "./pieces.js";
import { player, showTimes } from "./players.js";
import { Sheet } from "./sheet.js";
import { sound, soundOf } from "./sounds.js";
import { Tree } from "./tree.js";

/** @import { Evaluation, Game } from "./types.js" */

const TICK_MS = 100;

/**
 * Show a game in `element`. The page must include frame.html, and link board.css and play.css.
 * @param {HTMLElement} element
 * @param {string} id
 * @param {(game: Game) => void} [onView]
 * @returns {() => void} stops it
 */
export function mountGame(element, id, onView) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("chess-frame"));
  element.replaceChildren(document.importNode(content, true));
  const stop = new AbortController();
  /** @type {LiveGame | undefined} */
  let live;
  /** @param {Game} game */
  function receive(game) {
    onView?.(game);
    if (live) live.update(game);
    else live = new LiveGame(game, stop.signal);
  }
  const unfollow = follow(id, receive, (status) => {
    byId("chess-offline").hidden = status !== "offline";
    if (status !== "gone") return;
    stop.abort();
    byId("chess-game").remove();
    byId("chess-gone").hidden = false;
  });
  stop.signal.addEventListener("abort", unfollow);
  return () => stop.abort();
}

class LiveGame {
  premove = "";
  sent = "";
  /** @type {(Evaluation & {fen: string}) | null} */
  hint = null;
  /** @type {Arranger | null} while this viewer is putting the CAPITALISTS in order */
  arranger = null;
  heard = performance.now();
  draw = () => this.signal.aborted || this.#draw();
  board = new Board({
    onMove: (uci) => this.choose(uci),
    onCancel: () => this.plan(""),
    onTouch: () => this.arranger && this.draw(),
  });

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.signal = signal;
    const tree = new Tree({ ...game, at: game.plies.length });
    this.sheet = new Sheet(
      tree,
      { onChange: this.draw, onTyped: (text) => this.type(text) },
      signal,
    );
    byId("chess-top").after(this.board.element);
    byId("chess-about").before(this.board.guide);
    byId("chess-game").hidden = false;
    fitToScreen(byId("chess-game"), signal);
    const timer = setInterval(() => showTimes(this.game, this.heard), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.board.show({ fen: game.start }); // which closes its promotion dialog
    });
    this.draw();
  }

  /** Whether the user has stepped back from the last move. */
  get browsing() {
    return this.sheet.tree.at.next.length > 0;
  }

  get myMove() {
    const { phase, mine, position } = this.game;
    return phase === "playing" && mine.includes(mover(position.fen));
  }

  /** @param {Game} game */
  update(game) {
    const old = this.game;
    [this.game, this.heard] = [game, performance.now()];
    const moved = game.position.fen !== old.position.fen;
    if (moved || game.phase !== "playing") this.sent = "";
    if (game.plies.length < old.plies.length || game.phase !== "playing") this.premove = "";
    const stays = this.browsing && !(moved && this.myMove);
    const at = Math.min(stays ? this.sheet.tree.path().length - 1 : Infinity, game.plies.length);
    this.sheet.tree = new Tree({ ...game, at });
    if (game.phase !== old.phase) this.board.selected = "";
    const told = news(old, game);
    if (this.premove && this.myMove) {
      if (game.position.moves.includes(this.premove)) this.move(this.premove);
      else told.push(say("Your planned move cannot be played."));
      this.premove = "";
    }
    if (told.length) announce(told.join(" "));
    playSound(old, game);
    this.draw();
  }

  /** @param {string} uci chosen on the board */
  choose(uci) {
    if (this.arranger) this.arranger.swap(uci);
    else if (this.myMove) this.move(uci);
    else this.plan(uci);
  }

  /** @param {string} premove */
  plan(premove) {
    if (premove) announce(say("Your next move is planned. Escape cancels it."));
    this.premove = premove;
    this.draw();
  }

  /** @param {string} uci shown at once, however slow the network */
  async move(uci) {
    this.sent = uci;
    this.draw();
    try {
      await act(this.game, "moves", { move: uci, ply: this.game.plies.length });
    } catch (error) {
      this.sent = "";
      this.draw();
      throw error;
    }
  }

  /** @param {string} text */
  async type(text) {
    const { game, sheet } = this;
    if (this.browsing) sheet.step(Infinity);
    // With no first secretary at stake, a second trip to the server would only cost time.
    const risky = this.myMove && game.position.purges.length > 0;
    const move = risky ? await typedMove(text, this.board, sheet.tree.question()) : text;
    if (move) await act(game, "moves", { move, ply: game.plies.length });
  }

  async fetchHint() {
    this.hint = await act(this.game, "hint");
    this.sheet.step(Infinity);
    announce(say("Try {move}.", { move: this.hint?.line[0] }));
  }

  #draw() {
    const { game, sheet } = this;
    const flipped = (game.mine.join() === "1") !== sheet.flipped;
    if (game.phase !== "arranging" || !game.mine.includes(1)) this.arranger = null;
    else this.arranger ??= new Arranger(game.start.split("/")[0], this.board, this.draw);
    this.board.show({ flipped, last: sheet.tree.at.ply, ...this.scene() });
    render(byId("chess-top"), player(game, flipped ? 0 : 1, sheet.tree));
    render(byId("chess-bottom"), player(game, flipped ? 1 : 0, sheet.tree));
    render(byId("chess-status"), this.state());
    const pressing = game.phase === "over" || game.offers.some((offer) => !offer.declined);
    byId("chess-status").classList.toggle("pressing", pressing);
    render(byId("chess-about"), particulars(game));
    byId("typed-move").hidden = !game.mine.length || game.phase !== "playing";
    sheet.draw();
    showTimes(game, this.heard);
  }

  /** @returns {import("./board.js").Scene} */
  scene() {
    const { game, sheet, sent, premove, hint } = this;
    const { fen, moves, reach, purges } = game.position;
    if (this.browsing) {
      const earlier = positionOnShow(sheet.tree.question(), this.draw);
      return { fen: sheet.tree.at.ply.fen, reach: earlier?.reach };
    }
    if (this.arranger) return this.arranger.scene(fen, game.rules);
    if (sent) return { fen, reach, sent };
    if (!this.myMove) return { fen, reach, purges, moves: game.premoves, early: true, premove };
    return { fen, reach, purges, moves, best: hint?.fen === fen ? hint.best : undefined };
  }

  state() {
    const { game, hint, arranger } = this;
    const [title, detail] = headline(game);
    const ready = () => act(game, "order", { order: arranger?.order });
    const hinted = this.myMove && hint?.fen === game.position.fen;
    const buttons = [
      this.browsing && button(say("Back to the game"), () => this.sheet.step(Infinity), "gold"),
      this.premove && button(say("Cancel the planned move"), () => this.plan(""), "gold"),
      arranger && [arranger.buttons(), button(sayAs("chess button", "Ready"), ready, "primary")],
      actions(game, () => this.fetchHint()),
    ];
    return [
      offerBanners(game),
      h("h2", { class: game.phase }, title),
      detail && h("p", null, detail),
      hinted && h("p", null, say("Try {move}.", { move: hint.line[0] })),
      game.phase === "waiting" && invitation(),
      notices(game),
      h("div", { class: "row", key: "buttons" }, buttons),
    ];
  }
}

/**
 * What a screen reader should hear about a new view.
 * @param {Game} old
 * @param {Game} game
 */
function news(old, game) {
  const [seen, fens] = [old.plies.length, [game.start, ...game.plies.map(({ fen }) => fen)]];
  const told = game.plies.slice(seen).map((ply, index) => tell(fens[seen + index], ply));
  if (game.plies.length < seen && old.phase !== "over") told.push(say("The move was taken back."));
  if (game.position.warning && told.length) told.push(game.position.warning);
  /** @param {Game} view */
  const signs = (view) => [
    ...view.offers.map((offer) => offerText(view, offer)),
    ...absentees(view),
  ];
  told.push(...signs(game).filter((text) => !signs(old).includes(text)));
  if (game.phase !== old.phase) told.push(headline(game).join(". "));
  return told.filter(Boolean);
}

/**
 * @param {Game} old
 * @param {Game} game
 */
function playSound(old, game) {
  const known = old.offers.map(({ id }) => id);
  const asked = game.offers.some(({ id, by }) => !known.includes(id) && !game.mine.includes(by));
  if (game.outcome && !old.outcome) sound("end");
  else if (game.plies.length > old.plies.length) soundOf(game.plies[game.plies.length - 1]);
  else if (asked || (old.phase === "waiting" && game.phase !== "waiting")) sound("notice");
}
