// Pages describe what they show with `h` and `svg`, and `render` patches the document to match.
// Strings always become text nodes, so nothing that a user typed can turn into markup.

import { address } from "./addresses.js";
import { holdOff, holdOffWeighty, holdsControl } from "./gestures.js";

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, any>} Attributes */
/** @typedef {Record<string, (event: any) => unknown>} Listeners by the event's type */

const ADDRESSES = ["href", "src", "action"];
const WAITING = "data-waiting";

/** @type {WeakMap<EventTarget, Listeners>} */
const handlers = new WeakMap();

/**
 * An HTML element. `onclick` and the like take functions; `false` and `null` leave an attribute
 * out (`aria-*` keeps "false"). `key` keeps an element's identity among its siblings, and
 * `data-keep` leaves what is inside it to other code.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes ?? {}, children);
}

/**
 * An SVG element, as `h`.
 * @param {string} tag
 * @param {Attributes | null} [attributes]
 * @param {Children} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(element, attributes ?? {}, children);
}

/**
 * Make `parent` hold `children`, reusing the elements already there, so that focus, scrolling,
 * half-typed input, open dialogs and running transitions survive a push from the server.
 * A handler should therefore reach its element through the event, not through a variable.
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, ...children) {
  const wanted = nodes(children);
  const spare = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((old) => old === node || alike(old, node));
    return index < 0 ? node : patch(spare.splice(index, 1)[0], node);
  });
  for (const node of spare) node.remove();
  kept.forEach((node, index) => {
    // An element that is moved loses the focus, so a template's white space makes way for it.
    const stays = node instanceof Element && node.parentNode === parent;
    while (stays && parent.childNodes[index] instanceof Text)
      parent.append(parent.childNodes[index]);
    const there = parent.childNodes[index] ?? null;
    if (there !== node) holdOffWeighty(parent.insertBefore(node, there));
  });
  // Where one control has gone, another may have taken its place under a finger.
  if (spare.some(holdsControl)) holdOff(parent);
}

/**
 * The element with this id, which the template is known to hold.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Children} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  /** @type {Listeners | undefined} */
  let listeners;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      if (value) (listeners ??= {})[name.slice(2)] = value;
    } else if (ADDRESSES.includes(name) && typeof value === "string") {
      element.setAttribute(name, address(value));
    } else if (name.startsWith("aria-") || typeof value !== "boolean") {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  listen(element, listeners);
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Children} children
 * @returns {Node[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === false || child === null || child === undefined || child === "") return [];
    return child instanceof Node ? [child] : [document.createTextNode(String(child))];
  });
}

/**
 * @param {Element} element
 * @param {Listeners | undefined} listeners in place of any that it had
 */
function listen(element, listeners) {
  if (!listeners) {
    handlers.delete(element);
    return;
  }
  handlers.set(element, listeners);
  for (const type of Object.keys(listeners)) element.addEventListener(type, dispatch);
}

/**
 * Call an element's handler. A button shows that it was pressed until its handler has finished.
 * @param {Event} event
 */
function dispatch(event) {
  const element = event.currentTarget;
  const result = element && handlers.get(element)?.[event.type]?.(event);
  if (!(result instanceof Promise && element instanceof HTMLButtonElement)) return;
  element.setAttribute(WAITING, "");
  result.finally(() => element.removeAttribute(WAITING));
}

/**
 * @param {Node} old
 * @param {Node} node
 */
function alike(old, node) {
  /** @param {Node} one */
  const key = (one) => (one instanceof Element ? (one.getAttribute("key") ?? one.id) : "");
  return old.nodeName === node.nodeName && key(old) === key(node);
}

/**
 * @param {Node} old
 * @param {Node} node
 * @returns {Node} `old`, made to look like `node`
 */
function patch(old, node) {
  if (old === node) return old;
  if (old.isEqualNode(node)) return takeListeners(old, node);
  if (!(old instanceof Element && node instanceof Element)) {
    old.nodeValue = node.nodeValue;
    if (old.parentElement?.matches("button, a")) holdOff(old.parentElement);
    return old;
  }
  const opensItself = old instanceof HTMLDialogElement || old instanceof HTMLDetailsElement;
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    const value = node.getAttribute(name);
    const isItsOwn = name === WAITING || (name === "open" && opensItself);
    if (value === old.getAttribute(name) || isItsOwn) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    // Once touched, a field ignores these attributes; a changed one must still show.
    if (name === "value" && old instanceof HTMLInputElement && old.value !== value) {
      old.value = value ?? "";
    }
    if (name === "checked" && old instanceof HTMLInputElement) old.checked = value !== null;
    if (name === "selected" && old instanceof HTMLOptionElement) old.selected = value !== null;
  }
  listen(old, handlers.get(node));
  if (!node.hasAttribute("data-keep")) render(old, ...node.childNodes);
  return old;
}

/**
 * Most of a page looks as it did, and then only its handlers are new.
 * @param {Node} old
 * @param {Node} node its equal
 * @returns {Node} `old`
 */
function takeListeners(old, node) {
  if (!(old instanceof Element && node instanceof Element)) return old;
  listen(old, handlers.get(node));
  if (node.hasAttribute("data-keep")) return old;
  let twin = old.firstElementChild;
  for (let child = node.firstElementChild; child && twin; child = child.nextElementSibling) {
    takeListeners(twin, child);
    twin = twin.nextElementSibling;
  }
  return old;
}
