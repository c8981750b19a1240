// The page for the computer that runs the app: the room, the data folder and quitting.
import { titledCard } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { callRoutes, keepRefreshing } from "../../../web/static/js/served.js";
import { say } from "../../../web/static/js/words.js";

const LOOK_MS = 3000;

function sayStopped() {
  const words = say("You can close this tab. Start the app again to carry on where you were.");
  const card = titledCard(say("The app has stopped"), h("p", { role: "status" }, words));
  render(byId("computer"), card);
}

callRoutes({ sayStopped });
keepRefreshing(LOOK_MS);
