// What a lesson's link opens: a table gives its number and names, or a student their own name.
import { goTo } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { submitted } from "../../../web/static/js/parts.js";

byId("door").onsubmit = submitted(async (data) => {
  const names = data.getAll("name").filter((name) => String(name).trim());
  const table = { link: data.get("link"), number: Number(data.get("number")) || null, names };
  goTo(`/devices/${(await post("/api/devices", table)).id}`);
});

byId("one-more").onclick = () => {
  const [next, ...others] = document.querySelectorAll(".door-names > [hidden]");
  next.removeAttribute("hidden");
  byId("one-more").hidden = !others.length;
};
