// The teacher's page for a lesson's homework link.
import { byId, render } from "../../../web/static/js/dom.js";
import { factsOf } from "../../../web/static/js/parts.js";
import { followLinks, invitation } from "./invitation.js";

const { id } = factsOf(byId("link"));
followLinks(id, (links) => render(byId("link"), invitation(id, links, "homework")));
