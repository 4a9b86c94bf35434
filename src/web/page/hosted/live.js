// A live element follows one part of the table's view.

/** @import { Connection } from "./connection.js" */
/** @import { View } from "./types.js" */
import { redrawing } from "../views/dom.js";

/**
 * Draws a part of the view into an element, now and at each change.
 * @template Data
 * @param {Connection} connection @param {AbortSignal} signal @param {HTMLElement} element
 * @param {(view: View) => Data} part @param {(data: Data) => import("../views/dom.js").Child[]} draw
 */
export function live(connection, signal, element, part, draw) {
  const redraw = redrawing(element, draw);
  const update = () => redraw(part(connection.view));
  update();
  connection.watch(update, signal);
  return element;
}
