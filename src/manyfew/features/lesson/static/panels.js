// What other features add to a lesson's pages. A feature's record names the script for each page,
// the server lists those in the page's head, and each exports its panel as, say, `consolePanel`.

/** @import { Common, ConsolePanel, SetUpPanel, StudentPanel } from "./types.js" */

/** This page's panels, once `loadPanels` has run. @type {any[]} */
export const PANELS = [];

/** @param {"console" | "projector" | "setUp" | "student"} page */
export async function loadPanels(page) {
  const links = [...document.head.querySelectorAll("link")].filter((one) => "panel" in one.dataset);
  const modules = await Promise.all(links.map(({ href }) => import(href)));
  PANELS.push(...modules.map((module) => module[`${page}Panel`]));
}

/**
 * What each panel has for one place on the page. All are asked, so that all follow their rooms.
 * @type {(name: keyof (ConsolePanel & SetUpPanel & StudentPanel), ...given: unknown[]) => any[]}
 */
export function slot(name, ...given) {
  return PANELS.map((panel) => panel[name]?.(...given));
}

/**
 * The panel of the game that the class is at.
 * @param {Common} view
 */
export function gameOf(view) {
  return PANELS.find((panel) => panel.game === view.present_game);
}
