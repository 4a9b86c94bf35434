// The page shows what the fragment of its address names: `#list`, a puzzle's number, or a result code.

/** @import { Source } from "../views/types.js" */
/** @import { Round } from "./round.js" */
/** @import { Table } from "./table.js" */
import { boardScreen } from "../views/board.js";
import { openDialog } from "../views/dialog.js";
import { html } from "../views/dom.js";
import { hiveScreen } from "../views/hive.js";
import { boardRound } from "./board-round.js";
import { dayAfter, daysBetween, today } from "./calendar.js";
import { codesIn, readCode } from "./code.js";
import { contentsScreen, gameOf, labelOf, openPuzzles } from "./contents.js";
import { hiveRound } from "./hive-round.js";

import { takeCode } from "./results.js";
import { notePlayedDay } from "./streak.js";
import { readTable } from "./table.js";

/**
 * Gives the place of the puzzle that opens first, or -1 for the contents.
 * @param {Table} table
 */
function firstPlace({ start, puzzles }) {
  return start ? daysBetween(start, today()) : puzzles.length === 1 ? 0 : -1;
}

/**
 * Takes the result in a link, and gives the place of its puzzle with what to tell the reader.
 * @param {Table} table @param {string} fragment
 * @returns {[number, string]}
 */
function followLink(table, fragment) {
  try {
    const [code = ""] = codesIn(fragment);
    const place = table.puzzles.findIndex(([, puzzle]) => readCode(puzzle, code));
    const puzzle = table.puzzles[place]?.[1];
    if (!puzzle)
      return [firstPlace(table), "The link is of another puzzle, or of another word list."];
    const { round } = gameOf(table, puzzle);
    const known = [...round.progress.sent, ...round.progress.codes.flat()];
    if (known.includes(code)) return [place, ""];
    takeCode(round, code, "");
    return [
      place,
      "A friend has sent you their result. Their words stay hidden until you have finished.",
    ];
  } catch (error) {
    return [firstPlace(table), error instanceof Error ? error.message : ""];
  }
}

/** @param {Table} table @param {number} place @param {AbortSignal} signal */
function screenAt(table, place, signal) {
  const go = (/** @type {string | number} */ fragment) => {
    location.hash = String(fragment);
  };
  const puzzle = table.puzzles[place]?.[1];
  if (!puzzle || place >= openPuzzles(table)) {
    // Today's has no number in its address, so that a bookmark of it stays today's.
    const open = (/** @type {number} */ own) =>
      go(table.start && own === firstPlace(table) ? "today" : own + 1);
    return contentsScreen(table, open, puzzle ? "That puzzle has not opened yet." : "");
  }
  const hasContents = table.start || table.puzzles.length > 1;
  const leave = hasContents ? () => go("list") : null;
  const heading = { title: table.title, label: labelOf(table, place), rules: puzzle.rules, leave };
  const { figure } = puzzle;

  /** @template View @param {{ round: Round, source: (signal: AbortSignal) => Source<View> }} game */
  const sourceOf = ({ round, source }) => {
    if (hasContents) round.caption = `${heading.title}: ${heading.label}`;
    const day = table.start && dayAfter(table.start, place);
    // A day counts if its puzzle was begun on it, or goes on from a game before it.
    round.listeners.push(() => {
      const { begun } = round.progress;
      if (day && begun && (begun === day || today() === day)) notePlayedDay(day);
    });
    return source(signal);
  };
  return figure.kind === "hive"
    ? hiveScreen(sourceOf(hiveRound(table, puzzle, figure)), heading, signal)
    : boardScreen(sourceOf(boardRound(table, puzzle, figure)), heading, signal);
}

/** @param {Table} table */
function run(table) {
  let life = new AbortController();
  let shownOn = today();
  const show = () => {
    shownOn = today();
    life.abort();
    life = new AbortController();
    const fragment = location.hash.slice(1);
    const named =
      fragment === "list" ? -1 : /^\d+$/.test(fragment) ? Number(fragment) - 1 : firstPlace(table);
    const [place, news] = /^wg/i.test(fragment) ? followLink(table, fragment) : [named, ""];
    document.body.replaceChildren(screenAt(table, place, life.signal));
    if (news) openDialog("A shared result", html("p", {}, news));
  };
  addEventListener("hashchange", () => {
    show();
    scrollTo(0, 0);
    if (!document.querySelector("dialog")) document.querySelector("h1")?.focus();
  });
  // A tab that is left open overnight has the new day's puzzle in the morning.
  document.addEventListener("visibilitychange", () => table.start && shownOn !== today() && show());
  addEventListener("storage", () => location.hash === "#list" && show());
  show();
}

run(readTable());
