// Keeps a story up to date: shows the bots' progress, and brings in sections that have changed.

import { ApiError, get, sleep } from "../../../web/static/js/api.js";
import { fetchDocument } from "../../../web/static/js/served.js";

const PROGRESS_MS = 1500;
const GROWING_MS = 15_000;

/** Each section as it came, before any script added to it. @type {WeakMap<Element, Node>} */
const served = new WeakMap();

/**
 * @param {HTMLElement} story
 * @param {() => void} [changed]
 * @param {() => Element | null} [held] a section that must stay as it is for now
 */
export async function keepFresh(story, changed, held) {
  for (const section of story.children) served.set(section, section.cloneNode(true));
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
    swap(story, fresh, held?.());
    growing = fresh.hasAttribute("data-growing");
    changed?.();
  }
}

/**
 * Sections that are as before stay in place, with their focus, charts and open tables.
 * @param {Element} story
 * @param {Element} fresh
 * @param {Element | null} [held]
 */
function swap(story, fresh, held) {
  const shown = [...story.children];
  const next = [...fresh.children].map((section) => {
    served.set(section, section.cloneNode(true));
    if (section.id === held?.id) return held;
    return shown.find((old) => served.get(old)?.isEqualNode(section)) ?? section;
  });
  for (const old of shown) if (old !== held && !next.includes(old)) old.remove();
  next.forEach((section, index) => {
    if (!shown.includes(section)) story.insertBefore(section, story.children[index] ?? null);
  });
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
