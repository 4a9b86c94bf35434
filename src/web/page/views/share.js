// A result is sent from here, and somebody else's is set beside it.

/** @import { Comparison, Source } from "./types.js" */
/** @import { WordLists } from "./words.js" */
import { openDialog } from "./dialog.js";
import { button, dataTable, html } from "./dom.js";

/** @param {Source<unknown>} source */
export function openSharing(source) {
  const { text, link } = source.share();
  const news = html(
    "p",
    { class: "faint news", "aria-live": "polite" },
    "It gives no answer away.",
  );
  /** @param {string} label @param {HTMLElement} box */
  const copier = (label, box) => {
    const copy = async () => {
      // There is no clipboard on plain HTTP or in some frames, but the text can still be selected.
      getSelection()?.selectAllChildren(box);
      try {
        await navigator.clipboard.writeText(box.textContent ?? "");
        news.textContent = "Copied.";
      } catch {
        news.textContent = "The text is selected, so that you can copy it.";
      }
    };
    return button({}, copy, label);
  };
  const send = async () => {
    try {
      await navigator.share(link ? { text, url: link } : { text });
    } catch {
      news.textContent = "It was not sent. You can copy it instead.";
    }
  };
  const result = html("p", { class: "copy result" }, text);
  const address = link && html("p", { class: "copy link" }, link);
  const buttons = html(
    "div",
    { class: "row" },
    copier("Copy result", result),
    address && copier("Copy link", address),
    "share" in navigator && button({ class: "primary" }, send, "Send"),
  );
  const form = source.offers("code") && codeForm(source, () => dialog.close());
  const dialog = openDialog("Your result", result, address, buttons, news, form);
}

/** @param {Source<unknown>} source @param {() => void} onTaken */
function codeForm(source, onTaken) {
  const message = html("textarea", { rows: 2, autocapitalize: "none", spellcheck: "false" });
  const name = html("input", { maxlength: 40, autocomplete: "off" });
  const refusal = html("p", { class: "refusal", "aria-live": "polite" });
  const take = async () => {
    try {
      await source.play({ kind: "code", message: message.value, name: name.value.trim() });
    } catch (error) {
      refusal.textContent = error instanceof Error ? error.message : "";
      return;
    }
    onTaken();
    document.querySelector(".comparisons")?.scrollIntoView({ block: "nearest" });
  };
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    take();
  });
  return html(
    "details",
    {},
    html("summary", {}, "Compare with a friend"),
    html("label", {}, "Their result, code or link", message),
    html("label", {}, "Their name", name),
    refusal,
    html("div", { class: "row" }, button({ class: "primary" }, take, "Compare")),
  );
}

/** @param {WordLists} words @param {Comparison} comparison */
export function comparisonCard(words, { name, rows, lists }) {
  const head = [html("span", { class: "spoken" }, "Result"), "You", html("bdi", {}, name)];
  const parts = lists?.flatMap(([label, own]) =>
    own.length === 0 ? [] : [html("h3", {}, label), words.list(label, own)],
  );
  return html(
    "section",
    { class: "card comparison" },
    html("h2", {}, "Side by side"),
    dataTable(`You and ${name}`, head, rows),
    ...(parts ?? [html("p", { class: "faint" }, "Their words appear when you have finished.")]),
  );
}
