// A teacher's own page: replacing their private link, and deleting all their data.
import { byId, h, render } from "../../../web/static/js/dom.js";
import { callRoutes } from "../../../web/static/js/served.js";
import { say } from "../../../web/static/js/words.js";
import { showOwnLink } from "./private-link.js";

function sayDeleted() {
  render(byId("main"), h("h1", { tabindex: -1 }, say("All your data has been deleted.")));
  document.querySelector("h1")?.focus();
}

callRoutes({ showOwnLink, sayDeleted });
