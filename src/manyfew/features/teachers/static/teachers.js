// The administrator's page: inviting teachers, and showing their new links.
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { submitted } from "../../../web/static/js/parts.js";
import { callRoutes, refresh } from "../../../web/static/js/served.js";
import { say } from "../../../web/static/js/words.js";
import { showLink } from "./private-link.js";

/**
 * @param {{link: string}} invitation
 * @param {{name?: unknown}} teacher
 */
function showTheirLink({ link }, { name }) {
  showLink(link, {
    title: say("The link for {name}", { name }),
    advice: say(
      "Send it to them privately: whoever opens it is signed in as that teacher, on any device. " +
        "It is shown only now, but you can always make a new one.",
    ),
    label: say("Their link"),
  });
}

byId("invite").onsubmit = submitted(async (data, form) => {
  const teacher = { name: data.get("name") };
  showTheirLink(await post("/api/teachers", teacher), teacher);
  form.reset();
  await refresh();
});
callRoutes({ showTheirLink });
