// This is the screen of Boggle.

/** @import { BoardView, Heading, Phase, Source } from "./types.js" */
import { count, lengthOf, minutes } from "../phrases.js";
import { findPath } from "../trace.js";
import {
  animate,
  button,
  dataTable,
  html,
  icon,
  iconButton,
  meter,
  redrawing,
  spoken,
} from "./dom.js";
import { Entry } from "./entry.js";
import { gameFrame } from "./frame.js";
import { Tiles } from "./tiles.js";
import { WordLists } from "./words.js";

const BOARD_HOW_TO = [
  "Swipe across the tiles and let go. Or tap them one by one, or type, and press Enter. Go back along the path to take letters off.",
  "The goal is the board's everyday words of four letters or more. When the time is up your score stands, and you may finish the goal in overtime.",
  "Tap a word in a list for its path and its meaning. Your result will say if you took a clue or the tile counts.",
];

/** @type {Partial<Record<Phase, string>>} */
const COVER_TEXTS = {
  ready: "Swipe across tiles that touch, or tap them.",
  paused: "The clock is stopped.",
  choice: "Your score stands. Finish the goal in overtime, or review what you missed.",
};

/** @type {Partial<Record<Phase, string>>} */
const PHASE_NEWS = {
  choice: "Time is up!",
  overtime: "Overtime: your score stands",
  over: "Tap a word for its path",
};

/** Further players' lists are folded. */
const OPEN_LISTS = 4;
const BEST_MISSED = 12;

const COUNTS_LEGEND = "On each tile: how many goal words can start there / how many can use it.";

/** @param {Source<BoardView>} source @param {Heading} heading @param {AbortSignal} signal */
export function boardScreen(source, heading, signal) {
  let view = source.view();
  /** @type {Tiles | undefined} The tiles are not known until the board is first uncovered. */
  let tiles;
  const isOpen = () => view.phase === "running" || view.phase === "overtime";
  const lettersOf = (/** @type {number[]} */ path) =>
    path.map((cell) => tiles?.grid.tiles[cell]?.letters).join("");
  /** @param {string} letters @param {boolean} isDraft */
  const trace = (letters, isDraft) => {
    // Of several paths, the one that the player has touched must stay.
    if (tiles && lettersOf(tiles.path) !== letters)
      tiles.showPath(findPath(tiles.grid, letters, isDraft) ?? []);
  };
  const words = new WordLists(
    source,
    heading.company ? "everyday word" : "goal word",
    (letters) => {
      if (!entry.letters) trace(letters, false);
    },
  );
  const start = async () => {
    await source.play({ kind: "start" });
    entry.focus();
  };
  const entry = new Entry(
    source,
    {
      prompt: "Swipe, tap or type",
      isOpen,
      classOf: () => "",
      onChange: (letters) => {
        words.closeMeaning();
        trace(letters, true);
        entry.field.classList.toggle("stray", letters !== "" && tiles?.path.length === 0);
      },
      onEmptyEnter: () => (view.phase === "ready" || view.phase === "paused") && start(),
      onFeat: () => {
        for (const [at, tile] of figure.querySelectorAll(".tile").entries()) {
          animate(tile, [{ translate: "0 -18%", offset: 0.4 }], { duration: 500, delay: 30 * at });
        }
      },
    },
    signal,
  );
  /** @param {number[]} path @param {boolean} isByPointer */
  const onPath = (path, isByPointer) => {
    tiles?.showPath(path);
    entry.set(lettersOf(path));
    if (isByPointer) entry.focus();
  };
  // A path that only shows a word from a list is no start for a new one.
  const dropShownPath = () => entry.letters || !isOpen() || tiles?.showPath([]);
  const deleteLast = () =>
    entry.letters && tiles?.path.length
      ? onPath(tiles.path.slice(0, -1), false)
      : entry.deleteLetter();
  const turn = () => {
    tiles?.turn();
    drawFigure();
  };
  const overtime = async () => {
    await source.play({ kind: "overtime" });
    entry.focus();
  };

  const cover = html("div", { class: "cover" });
  const figure = html("div", { class: "figure board" });
  for (const type of ["pointerdown", "click"]) figure.addEventListener(type, dropShownPath, true);
  const controls = entry.controls(iconButton("turn", "Turn the board", turn), deleteLast);
  const choice = html(
    "div",
    { class: "row controls" },
    button({}, () => frame.giveUp(), "Review"),
    button({ class: "primary" }, overtime, "Overtime"),
  );
  const time = html("span", {});
  const clock = button(
    { class: "clock" },
    () => source.play({ kind: "pause" }),
    icon("pause"),
    source.offers("pause") && spoken("Pause at "),
    time,
  );
  const standing = html("div", { class: "standing" });
  const countdown = html("div", { class: "countdown" });
  const progress = html("div", { class: "progress" }, clock, standing, countdown);
  const hints = html("div", { class: "cards" });
  const review = html("div", { class: "cards" });
  const frame = gameFrame(source, {
    ...{ heading, entry, words, progress, figure, hints, review },
    howTo: BOARD_HOW_TO,
    controls: [controls, choice],
    foundLabel: "Your words",
    hintsLabel: "Tile counts",
  });
  frame.screen.classList.add("of-board");

  const drawCover = redrawing(cover, (/** @type {Phase} */ phase) => [
    html("p", {}, COVER_TEXTS[phase]),
    phase !== "choice" &&
      button({ class: "primary" }, start, phase === "ready" ? "Start" : "Resume"),
  ]);
  const drawFigure = () => {
    if (view.grid)
      tiles ??= new Tiles(view.grid, { isOpen, onPath, onSwipeEnd: () => entry.submit() }, signal);
    const face = view.grid && tiles ? tiles.element : cover;
    if (face.parentNode !== figure) figure.replaceChildren(face);
    figure.style.setProperty("--columns", String(tiles?.columns ?? view.columns));
    figure.style.setProperty("--rows", String(tiles?.rows ?? view.rows));
    drawCover(view.phase);
    tiles?.showCounts(view.counts);
  };
  const drawLegend = redrawing(hints, (/** @type {boolean} */ hasCounts) => [
    hasCounts && html("p", { class: "faint legend" }, COUNTS_LEGEND),
  ]);
  const drawReview = redrawing(
    review,
    (/** @type {Pick<BoardView, "missed" | "lists">} */ { missed, lists = [] }) => {
      const longestFirst = [...missed].sort((a, b) => lengthOf(b.letters) - lengthOf(a.letters));
      const inGoal = longestFirst.filter((word) => word.isMarked);
      const first = new Set(heading.company ? inGoal.slice(0, BEST_MISSED) : inGoal);
      const [top, rest] = heading.company
        ? ["The best that all missed", "Other missed words"]
        : ["Goal words you missed", "Short and rare words"];
      return [
        ...lists.map(([label, own], place) => words.missedCard(label, own, place >= OPEN_LISTS)),
        words.missedCard(top, [...first], false),
        words.missedCard(
          rest,
          longestFirst.filter((word) => !first.has(word)),
          true,
        ),
      ];
    },
  );
  const draw = () => {
    const before = figure.hasChildNodes() ? view.phase : null;
    view = source.view();
    frame.screen.dataset.phase = view.phase;
    clock.hidden = view.seconds === null || view.isOver;
    clock.disabled = !isOpen() || !source.offers("pause");
    clock.classList.toggle("low", view.phase === "running" && (view.seconds ?? 0) <= 10);
    const sign = (view.seconds ?? 0) < 0 || view.phase === "overtime" ? "+" : "";
    time.textContent = sign + minutes(Math.abs(view.seconds ?? 0));
    controls.hidden = view.isOver || view.phase === "choice";
    for (const control of controls.querySelectorAll("button")) control.disabled = !isOpen();
    choice.hidden = view.phase !== "choice";
    standing.replaceChildren(...goalBar(view));
    countdown.replaceChildren(lengthsLeft(view));
    drawFigure();
    drawLegend(view.counts !== null);
    drawReview({ missed: view.missed, lists: view.lists });
    frame.draw(view, isOpen(), view.counts !== null);
    if (view.phase === before) return;
    words.closeMeaning();
    tiles?.showPath([]);
    entry.say(PHASE_NEWS[view.phase] ?? "");
    if (view.phase === "choice" && before) entry.focus();
    if (view.phase === "paused" && before)
      cover.querySelector("button")?.focus({ preventScroll: true });
  };
  draw();
  source.watch(draw);
  return frame.screen;
}

/** @param {BoardView} view */
function goalBar({ goal, score }) {
  const points = html("b", {}, count(score, "point"));
  if (goal.words === 0) return [points];
  const time = goal.seconds > 0 ? ` in ${minutes(goal.seconds)}` : "";
  const text = html("span", {}, `Goal ${goal.found} of ${goal.words}${time}`);
  return [text, points, meter(goal.found, goal.words)];
}

/** @param {BoardView} view */
function lengthsLeft({ goal: { left }, isOver }) {
  if (left.length === 0 || isOver) return "";
  // Longer words share a column, so that the table fits the narrowest screen.
  const longer = left.reduce((sum, [length, words]) => sum + (length >= 10 ? words : 0), 0);
  const columns = [...left.filter(([length]) => length < 10), ...(longer ? [["10+", longer]] : [])];
  const row = (/** @type {number} */ at) => columns.map((column) => column[at]);
  return dataTable("Goal words left, by length", ["Letters", ...row(0)], [["Left", ...row(1)]]);
}
