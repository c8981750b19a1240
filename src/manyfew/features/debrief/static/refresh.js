// Keeps a story up to date: shows the bots' progress, and brings in what has changed.

import { ApiError, get, sleep } from "../../../web/static/js/api.js";
import { render } from "../../../web/static/js/dom.js";
import { fetchDocument } from "../../../web/static/js/served.js";

const PROGRESS_MS = 1500;
const GROWING_MS = 15_000;

/**
 * @param {HTMLElement} story
 * @param {() => void} [changed]
 * @param {() => Element | null} [held] a section that must stay as it is for now
 */
export async function keepFresh(story, changed, held) {
  let growing = story.hasAttribute("data-growing");
  let loaded = Date.now();
  while (bars(story).length || growing) {
    await sleep(bars(story).length ? PROGRESS_MS : GROWING_MS);
    const stale = growing && Date.now() - loaded >= GROWING_MS;
    if (document.hidden || !(stale || (await worthReloading(story)))) continue;
    loaded = Date.now();
    const fresh = (await fetchDocument(location.href))?.getElementById(story.id);
    if (!fresh) {
      await sleep(GROWING_MS);
      continue;
    }
    const [kept, sections] = [held?.(), [...fresh.children]];
    render(story, ...sections.map((section) => (section.id === kept?.id ? kept : section)));
    growing = fresh.hasAttribute("data-growing");
    changed?.();
    await worthReloading(story); // a bar comes from the server empty
  }
}

/** @param {Element} story */
function bars(story) {
  return [...story.querySelectorAll("progress")];
}

/**
 * Moves each progress bar on. A bar that has filled is news.
 * @param {Element} story
 */
async function worthReloading(story) {
  const filled = bars(story).map(async (bar) => {
    const jobs = (bar.dataset.jobs ?? "").split(" ").map((id) => ["job", id]);
    const { share, done } = await get(`/api/lab/progress?${new URLSearchParams(jobs)}`);
    bar.value = share;
    return done;
  });
  try {
    return !filled.length || (await Promise.all(filled)).includes(true);
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}
