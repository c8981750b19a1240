// "Start teaching": anybody gets a private link of their own, and is signed in with it.
import { goTo } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { submitted } from "../../../web/static/js/parts.js";
import { showOwnLink } from "./private-link.js";

byId("start-teaching").onsubmit = submitted(async (data) => {
  const invitation = await post("/api/teachers", Object.fromEntries(data));
  await post("/api/host", { key: invitation.key });
  await showOwnLink(invitation);
  goTo("/host");
});
