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

/** @param {() => void} giveUp */
export function confirmGivingUp(giveUp) {
  const agree = () => {
    dialog.close();
    giveUp();
  };
  const dialog = openDialog(
    "See the answers?",
    html("p", {}, "This ends the puzzle. Your words and your score stay as they are."),
    html(
      "div",
      { class: "row" },
      button({}, () => dialog.close(), "Not yet"),
      button({ class: "primary" }, agree, "Show them"),
    ),
  );
}
