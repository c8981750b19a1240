// Pictures from the sprite. They are decoration: put the meaning in words beside them.
import { h, svg } from "../js/dom.js";

/**
 * @param {string} name as in templates/sprite.svg, after "art-"
 * @param {string} [style] a class for it
 */
export function icon(name, style = "") {
  const picture = svg("use", { href: `#art-${name}` });
  return svg("svg", { class: `icon ${style}`, "aria-hidden": "true" }, picture);
}

/** @typedef {{name: string, colour: string, colour_soft?: string, emblem: string}} EraLook */

/**
 * The attributes that give an element, and all inside it, an era's colours.
 * @param {EraLook} era
 */
export function theme({ name, colour, colour_soft: soft = `${colour}22` }) {
  return { "data-era": name, style: `--era: ${colour}; --era-soft: ${soft}` };
}

/** @param {EraLook} era */
export function emblem(era) {
  return h("span", { class: "emblem", ...theme(era) }, icon(era.emblem));
}

/** @param {number} seat counted from 0 */
export function token(seat) {
  return h("span", { class: "token", "data-seat": seat }, icon(`token-${seat}`));
}
