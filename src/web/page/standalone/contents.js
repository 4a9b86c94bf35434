// The contents list a booklet's puzzles, and how far each has come.

/** @import { Puzzle, Table } from "./table.js" */
import { count } from "../phrases.js";
import { button, html, meter, native } from "../views/dom.js";
import { titleBar } from "../views/frame.js";
import { boardRound } from "./board-round.js";
import { dayAfter, dayInWords, daysBetween, today } from "./calendar.js";
import { hiveRound } from "./hive-round.js";
import { streak } from "./streak.js";

/** @param {Table} table @param {Puzzle} puzzle */
export function gameOf(table, puzzle) {
  const { figure } = puzzle;
  return figure.kind === "hive"
    ? hiveRound(table, puzzle, figure)
    : boardRound(table, puzzle, figure);
}

/**
 * Tells how many puzzles have opened by today.
 * @param {Table} table
 */
export function openPuzzles({ start, puzzles }) {
  return start
    ? Math.min(Math.max(daysBetween(start, today()) + 1, 0), puzzles.length)
    : puzzles.length;
}

/** @param {Table} table @param {number} place */
export function labelOf({ start, puzzles }, place) {
  const label = puzzles[place]?.[0] ?? "";
  if (start) return [dayInWords(dayAfter(start, place)), label].filter(Boolean).join(" · ");
  if (puzzles.length === 1) return label;
  return label ? `${place + 1}. ${label}` : `Puzzle ${place + 1}`;
}

/** @param {Table} table @param {(place: number) => void} open @param {string} news */
export function contentsScreen(table, open, news) {
  const { start, puzzles } = table;
  const games = puzzles.slice(0, openPuzzles(table)).map(([, puzzle]) => gameOf(table, puzzle));
  const rows = games.map(({ round, standing }, place) => {
    const { text, part, whole } = standing();
    const isOver = round.rules.isOver();
    const state = isOver ? `Finished: ${text}` : round.progress.begun ? text : "Not begun";
    const isToday = start && dayAfter(start, place) === today();
    const row = button(
      { class: `of-${round.puzzle.figure.kind}` },
      () => open(place),
      html(
        "b",
        {},
        native(labelOf(table, place)),
        isToday && html("span", { class: "today" }, " Today"),
      ),
      html("small", {}, ` ${round.puzzle.name} · ${state}`),
      meter(part, whole),
    );
    return html("li", {}, row);
  });

  const closed = puzzles.length - games.length;
  const next = start && closed > 0 && dayInWords(dayAfter(start, games.length));
  return html(
    "div",
    { class: "screen contents" },
    titleBar(table.title, "", null),
    html(
      "main",
      {},
      html("p", { class: "notice", role: "alert" }, news),
      start &&
        games.length > 0 &&
        html(
          "p",
          { class: "streak" },
          "Your streak is ",
          html("b", {}, count(streak(), "day")),
          ".",
        ),
      next &&
        html(
          "p",
          { class: "faint" },
          `The ${games.length > 0 ? "next" : "first"} puzzle opens on `,
          native(next),
          ".",
        ),
      html("ol", { "aria-label": "Puzzles" }, ...(start ? rows.reverse() : rows)),
    ),
  );
}
