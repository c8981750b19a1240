// For pages that their templates draw: parts that are drawn again, and controls that call a route.
import { address } from "./addresses.js";
import { post, remove, sleep } from "./api.js";
import { confirmed } from "./dialog.js";
import { render } from "./dom.js";

let asked = 0;

/**
 * @param {string} path
 * @returns {Promise<Document | null>} that page as the server has it now
 */
export function fetchDocument(path) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("GET", address(path));
    request.responseType = "document";
    request.timeout = 60_000;
    request.onloadend = () => resolve(request.status === 200 ? request.response : null);
    request.send();
  });
}

/** Bring each element that has an id and `data-live` in line with the server's present page. */
export async function refresh() {
  const turn = ++asked;
  const parts = document.querySelectorAll("[data-live]");
  const fresh = parts.length > 0 && (await fetchDocument(location.href));
  if (!fresh || turn !== asked) return;
  for (const part of parts) render(part, ...(fresh.getElementById(part.id) ?? part).childNodes);
}

/** @param {number} everyMs */
export async function keepRefreshing(everyMs) {
  for (;;) await sleep(everyMs).then(refresh);
}

/**
 * Have each control with `data-delete`, or `data-post` and any `data-body`, call that route. With
 * `data-ask`, `data-yes` and `data-why` it asks first. Then the page is refreshed, even after a
 * refusal, which may be due to a change in another tab.
 * @param {Record<string, (reply: any, data: DOMStringMap) => unknown>} [afterwards] by `data-then`
 */
export function callRoutes(afterwards = {}) {
  addEventListener("click", async ({ target }) => {
    const control = target instanceof Element && target.closest("[data-post], [data-delete]");
    if (!(control instanceof HTMLElement)) return;
    const data = { ...control.dataset };
    if (data.ask && !(await confirmed(data.ask, data.yes ?? "", data.why))) return;
    control.toggleAttribute("data-waiting", true);
    const body = JSON.parse(data.body ?? "{}");
    const call = data.delete ? remove(data.delete) : post(data.post ?? "", body);
    const reply = await call.finally(() => {
      control.removeAttribute("data-waiting");
      refresh();
    });
    if (data.then) await afterwards[data.then](reply, data);
  });
}
