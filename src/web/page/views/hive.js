// This is the screen of Spelling Bee.

/** @import { Heading, HintGrid, HiveView, Source, Word } from "./types.js" */
import { count } from "../phrases.js";
import { openDialog } from "./dialog.js";
import {
  animate,
  button,
  dataTable,
  html,
  iconButton,
  native,
  onPress,
  redrawing,
  spoken,
} from "./dom.js";
import { Entry } from "./entry.js";
import { gameFrame } from "./frame.js";
import { hintCard } from "./hint-grid.js";
import { WordLists } from "./words.js";

const HIVE_HOW_TO = [
  "Tap the letters, or type them. Enter plays the word, and with no word it shuffles.",
  "Tap a word in a list for its meaning. Your result will say if you took a clue or the hint grid.",
];

/** @param {Source<HiveView>} source @param {Heading} heading @param {AbortSignal} signal */
export function hiveScreen(source, heading, signal) {
  let view = source.view();
  const letters = [...view.letters];
  const words = new WordLists(source, "pangram", () => {});
  const entry = new Entry(
    source,
    {
      prompt: "Tap or type",
      isOpen: () => !view.isOver,
      classOf: (own) => (own === letters[0] ? "center" : letters.includes(own) ? "" : "stray"),
      onChange: () => words.closeMeaning(),
      onEmptyEnter: () => shuffle(),
      onFeat: () => celebrate(cells),
    },
    signal,
  );
  const cells = letters.map((_, place) => {
    const cell = html("button", { type: "button", class: "cell" });
    onPress(cell, (pointer) => {
      if (view.isOver) return;
      entry.set(entry.letters + letters[place]);
      animate(cell, [{ scale: 0.86 }, {}], { duration: 180 });
      if (pointer) entry.focus();
    });
    // The finger has begun to scroll the page, and meant no letter.
    cell.addEventListener("pointercancel", () => entry.deleteLetter());
    return cell;
  });
  const drawCells = () => {
    for (const [place, cell] of cells.entries()) {
      const letter = native(source.capitals(letters[place] ?? ""));
      cell.replaceChildren(letter, place === 0 ? spoken(", center letter") : "");
    }
  };
  const shuffle = () => {
    const before = letters.join("");
    while (letters.join("") === before) {
      const outer = letters.splice(1);
      while (outer.length > 0) letters.push(...outer.splice(Math.random() * outer.length, 1));
    }
    drawCells();
    for (const letter of figure.querySelectorAll(".cell + .cell bdi")) {
      animate(letter, [{ opacity: 0, scale: 0.6 }, {}], { duration: 260 });
    }
  };
  const figure = html(
    "div",
    { class: "figure hive", role: "group", "aria-label": "Hive" },
    ...cells,
  );
  const controls = entry.controls(iconButton("shuffle", "Shuffle", shuffle), () =>
    entry.deleteLetter(),
  );
  const progress = button({ class: "progress ranks" }, () => openRanks(view));
  const hints = html("div", { class: "cards" });
  const review = html("div", { class: "cards" });
  const frame = gameFrame(source, {
    ...{ heading, entry, words, progress, figure, hints, review },
    howTo: HIVE_HOW_TO,
    controls: [controls],
    foundLabel: heading.company ? "Our words" : "Your words",
    hintsLabel: "Hint grid",
  });
  frame.screen.classList.add("of-hive");

  const drawHints = redrawing(hints, (/** @type {HintGrid | null} */ own) => [
    hintCard(source, own),
  ]);
  const drawReview = redrawing(review, (/** @type {Word[]} */ missed) => [
    words.missedCard("You missed", missed, false),
  ]);
  const draw = () => {
    const hasRisen = source.view().rank > view.rank;
    view = source.view();
    controls.hidden = view.isOver;
    progress.replaceChildren(...rankBar(view));
    const marker = progress.querySelector(".now");
    if (hasRisen && marker) animate(marker, [{ scale: 1.6 }, {}], { duration: 400 });
    drawHints(view.hints);
    drawReview(view.missed);
    frame.draw(view, !view.isOver, view.hints !== null);
    if (view.isOver)
      entry.say(view.missed.length > 0 ? "Tap a word for its meaning" : "You found every word!");
  };
  drawCells();
  draw();
  source.watch(draw);
  return frame.screen;
}

/** @param {HiveView} view */
function rankBar({ ranks, rank, score }) {
  const next = ranks[rank + 1];
  const way = next ? `${Math.max(next[1] - score, 1)} to ${next[0]}` : "Every word";
  const step = (/** @type {number} */ at) =>
    html("span", { class: at < rank ? "past" : at === rank ? "now" : "" }, at === rank && score);
  return [
    html("span", { class: "rank" }, html("b", {}, ranks[rank]?.[0]), " ", html("small", {}, way)),
    spoken(`, with ${count(score, "point")}. All ranks`),
    html("span", { class: "steps", "aria-hidden": "true" }, ...ranks.map((_, at) => step(at))),
  ];
}

/** @param {HiveView} view */
function openRanks({ ranks, rank }) {
  const table = dataTable("Ranks", ["Rank", "Points"], [...ranks].reverse());
  table.tBodies[0]?.rows[ranks.length - 1 - rank]?.setAttribute("aria-current", "true");
  openDialog("Ranks", table);
}

/**
 * A wave of honey runs around the hive.
 * @param {HTMLElement[]} cells
 */
function celebrate(cells) {
  const honey = { background: "var(--accent)", color: "var(--on-accent)", offset: 0.4 };
  for (const [place, cell] of cells.entries()) {
    const timing = { duration: 750, delay: 70 * place };
    animate(cell, [{ scale: 1.16, rotate: "8deg", ...honey }], timing);
  }
}
