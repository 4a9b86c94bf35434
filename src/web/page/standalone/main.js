// The page shows what the fragment of its address names: `#list`, a puzzle's number, or a result code.

/** @import { Table } from "./table.js" */
import { boardScreen } from "../views/board.js";
import { openDialog } from "../views/dialog.js";
import { html } from "../views/dom.js";
import { hiveScreen } from "../views/hive.js";
import { boardRound } from "./board-round.js";
import { daysBetween, today } from "./calendar.js";
import { codesIn, readCode, writeCode } from "./code.js";
import { contentsScreen, gameOf, labelOf, openPuzzles } from "./contents.js";
import { hiveRound } from "./hive-round.js";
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
    const known = [writeCode(puzzle, round.result()), ...round.progress.codes.flat()];
    if (known.includes(code)) return [place, ""];
    round.takeCode(code, "");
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
    return contentsScreen(
      table,
      (own) => go(own + 1),
      puzzle ? "That puzzle has not opened yet." : "",
    );
  }
  const hasContents = table.start || table.puzzles.length > 1;
  const leave = hasContents ? () => go("list") : null;
  const heading = { title: table.title, label: labelOf(table, place), rules: puzzle.rules, leave };
  const { figure } = puzzle;
  return figure.kind === "hive"
    ? hiveScreen(hiveRound(table, puzzle, figure).source(signal), heading, signal)
    : boardScreen(boardRound(table, puzzle, figure).source(signal), heading, signal);
}

/** @param {Table} table */
function run(table) {
  let life = new AbortController();
  const show = () => {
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
  // The contents catch up with other tabs, and with the calendar.
  document.addEventListener(
    "visibilitychange",
    () => document.querySelector(".contents") && show(),
  );
  show();
}

run(readTable());
