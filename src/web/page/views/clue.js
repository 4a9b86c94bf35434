// A clue helps with one word, and gives more each time.

/** @import { Clue, Source } from "./types.js" */
import { count, lengthOf } from "../phrases.js";
import { button, html, native, spoken } from "./dom.js";

/** @param {Source<unknown>} source @param {Clue | null} clue */
export function clueCard(source, clue) {
  if (!clue) return null;
  const given = [...source.capitals(clue.first)];
  const blanks = Array.from({ length: clue.length }, (_, at) => html("span", {}, given[at]));
  const start = `${count(clue.length, "letter")}, starting with ${given.join(" ")}`;
  const isWhole = lengthOf(clue.first) >= clue.length;
  const isLast = lengthOf(clue.first) + 1 === clue.length;
  const more = () => source.play({ kind: isWhole ? "clue" : "more" });
  const { lang, dir } = document.documentElement;
  return html(
    "section",
    { class: "card clue" },
    html(
      "div",
      {},
      html("p", { class: "blanks", lang, dir, "aria-hidden": "true" }, ...blanks),
      spoken(start),
      ...clue.meanings.map((meaning) => html("p", {}, native(meaning))),
    ),
    button({}, more, isWhole ? "Next" : isLast ? "Reveal" : "More"),
  );
}
