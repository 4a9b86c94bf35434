// A dialog lies over the game until it is closed.

/** @import { Child } from "./dom.js" */
import { button, html, iconButton } from "./dom.js";

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = iconButton("close", "Close", () => dialog.close());
  const top = html("div", { class: "top" }, html("h2", {}, title), close);
  const dialog = html("dialog", { "aria-label": title }, html("div", {}, top, ...children));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before an act, and gives the button that agrees to it.
 * @param {string} question @param {Child} text @param {[string, string]} answers @param {() => void} act
 */
export function openQuestion(question, text, [no, yes], act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const agreement = button({ class: "primary" }, agree, yes);
  const row = html(
    "div",
    { class: "row" },
    button({}, () => dialog.close(), no),
    agreement,
  );
  const dialog = openDialog(question, html("p", {}, text), row);
  return agreement;
}

/** @param {() => void} giveUp */
export function confirmGivingUp(giveUp) {
  const text = "This ends the puzzle. Your words and your score stay as they are.";
  openQuestion("See the answers?", text, ["Not yet", "Show them"], giveUp);
}
