import { byId } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { mountGame } from "./game.js";
import { headline } from "./panel.js";

const element = byId("game");
mountGame(element, element.dataset.id ?? "", (game) => {
  // A player who is waiting in another tab sees their turn come.
  document.title = `${headline(game)[0]} · ${say("socialists vs CAPITALISTS")}`;
});
element.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
});
