// A make-up game, under a bar that leads back to the exit ticket.
import { byId } from "../../../web/static/js/dom.js";
import { offerReload } from "../../../web/static/js/notices.js";
import { say } from "../../../web/static/js/words.js";

const element = byId("game");
const { id = "", kind, ticket } = element.dataset;
const afterGame = { href: `/tickets/${ticket}`, label: say("Write your exit ticket") };
if (kind === "chess")
  import("../../chess/static/game.js").then(({ mountGame }) => mountGame(element, id), offerReload);
else
  import("../../table/static/table.js").then(
    ({ mountTable }) => mountTable(element, id, afterGame),
    offerReload,
  );
