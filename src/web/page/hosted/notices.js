// The page tells when it is cut off, when a move is refused, and when there is nothing more to play.

/** @import { Child } from "../views/dom.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Action } from "./types.js" */
import { count } from "../phrases.js";
import { openDialog, openQuestion } from "../views/dialog.js";
import { button, html, redrawing } from "../views/dom.js";
import { titleBar } from "../views/frame.js";

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : "";
}

/**
 * Sends a move whose refusal has no other place on the screen.
 * @param {Connection} connection @param {Action} action
 */
export async function attempt(connection, action) {
  try {
    return await connection.send(action);
  } catch (error) {
    openDialog("Not now", html("p", {}, `${capitalized(causeOf(error))}.`));
    return null;
  }
}

/** @param {string} question @param {Child} text @param {string} yes @param {() => void} act */
export function confirmFirst(question, text, yes, act) {
  openQuestion(question, text, ["Cancel", yes], act).focus();
}

/** @param {Connection} connection */
export function banner(connection) {
  const element = html("p", { class: "banner", role: "alert" });
  const draw = redrawing(element, (/** @type {string} */ text) => [text]);
  const text = () => {
    const { isCutOff, isFinal, trouble, farewell, queue } = connection;
    const kept = queue.length > 0 ? ` ${count(queue.length, "move")} will be sent.` : "";
    if (isFinal) return "";
    if (farewell === "full") return "The table has too many pages open. Trying again…";
    if (isCutOff) return `Cut off from the table. Trying again…${kept}`;
    if (trouble === null) return "";
    return `The game waits, since its computer cannot save: ${trouble}.`;
  };
  connection.watch(() => draw(text()));
  return element;
}

/** @param {string} title @param {Child[]} children */
export function noteScreen(title, ...children) {
  const main = html(
    "main",
    {},
    ...children.map((own) => (typeof own === "string" ? html("p", {}, own) : own)),
  );
  return html("div", { class: "screen note" }, titleBar(title, "", null), main);
}

/** @param {string} farewell */
export function farewellScreen(farewell) {
  if (farewell === "removed")
    return noteScreen("You have left the table", "Its owner has removed you.");
  if (farewell !== "replaced")
    return noteScreen(
      "This link opens no table",
      "Scan the table's code again, or ask for its whole link.",
    );
  const back = button({ class: "primary" }, () => location.reload(), "Play here");
  return noteScreen("You are playing elsewhere", "Your seat is open in several other tabs.", back);
}
