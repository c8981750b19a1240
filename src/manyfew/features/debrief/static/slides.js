// Shows the debrief a chart at a time. The address names the slide, so Back and reloading work.

import { remove } from "../../../web/static/js/api.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { presenter } from "./present.js";
import { keepFresh } from "./refresh.js";

/** @type {Record<string, number>} A presenter's clicker sends Page Up and Page Down. */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

const story = byId("story");
const menu = byId("menu");
const stopBots = document.getElementById("stop-bots");
const takePart = document.getElementById("take-part");
const devices = takePart instanceof HTMLInputElement ? presenter(takePart, story, show) : null;

function current() {
  const slides = [...story.children];
  return slides.find((slide) => `#${slide.id}` === location.hash) ?? slides[0];
}

/** @param {Element} slide */
function heading(slide) {
  return /** @type {HTMLElement} */ (slide.querySelector("h1, h2"));
}

/** @param {Element} slide */
function linkTo(slide) {
  const link = { href: `#${slide.id}`, "aria-current": slide === current() };
  return h("li", { key: slide.id }, h("a", link, heading(slide).textContent));
}

function show() {
  const slides = [...story.children];
  for (const slide of story.children) slide.classList.toggle("current", slide === current());
  render(byId("contents"), slides.map(linkTo));
  document.getElementById("taking-part")?.toggleAttribute("hidden", current() !== slides[0]);
  byId("running-title").hidden = current() === slides[0];
  devices?.show(current());
  const last = current() === slides[slides.length - 1] && !devices?.hasMore();
  byId("previous").setAttribute("aria-disabled", String(current() === slides[0]));
  byId("next").setAttribute("aria-disabled", String(last));
  stopBots?.toggleAttribute("hidden", !story.querySelector("progress"));
  byId("steps").hidden = story.children.length < 2;
  document.getElementById("naming")?.toggleAttribute("hidden", !document.getElementById("choices"));
}

/** @param {number} by */
function step(by) {
  if (by > 0 && devices?.reveal()) return show();
  const slides = [...story.children];
  const next = slides[slides.indexOf(current()) + by];
  if (next) location.hash = next.id;
  return undefined;
}

addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  menu.removeAttribute("open");
  heading(current()).focus({ preventScroll: true }); // where a screen reader then starts
});

addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const within = (/** @type {string} */ parts) =>
    event.target instanceof Element && event.target.closest(parts);
  // Where the slide is taller than the window, as when zoomed in, the page keys must scroll it.
  const tall = document.documentElement.scrollHeight > innerHeight * 1.25;
  const scrolls = event.key.startsWith("Page") ? tall : within(".scroll-x");
  if (!(event.key in KEYS) || modified || scrolls || within("dialog")) return;
  event.preventDefault();
  step(KEYS[event.key]);
});

story.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-next]")) step(1);
});

byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
takePart?.addEventListener("change", show);

/** @param {boolean} wanted every fetch of the page asks for its bot games, unless it says not to */
function wantBots(wanted) {
  const address = new URL(location.href);
  address.searchParams.set("bots", String(wanted));
  history.replaceState(null, "", address);
}

stopBots?.addEventListener("click", async () => {
  wantBots(false);
  await remove(`/api/debriefs/${stopBots.dataset.debrief}/bot-games`).catch((error) => {
    wantBots(true);
    throw error;
  });
  location.reload();
});
document.getElementById("start-bots")?.addEventListener("click", () => {
  wantBots(true);
  location.reload();
});

keepFresh(story, show, () => (devices?.leading() ? current() : null));
story.classList.add("one-at-a-time");
show();
