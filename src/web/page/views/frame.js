// Both games stand in this frame: a bar, the progress, a stage, and cards beside or below it.

/** @import { Child } from "./dom.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Clue, Comparison, Heading, Move, RoundView, Source } from "./types.js" */
/** @import { WordLists } from "./words.js" */
import { clueCard } from "./clue.js";
import { confirmGivingUp, openDialog } from "./dialog.js";
import { button, html, iconButton, native, redrawing } from "./dom.js";
import { comparisonCard, openSharing } from "./share.js";

const NOT_KEPT =
  "This browser will not keep your words, so they will be lost when you close the page.";

/** @param {string} title @param {string} label @param {Child} before @param {Child[]} after */
export function titleBar(title, label, before, ...after) {
  const names = [
    html("h1", { tabindex: -1 }, native(title)),
    label && html("p", {}, native(label)),
  ];
  return html("header", { class: "bar" }, before, html("div", {}, ...names), ...after);
}

/**
 * @typedef {object} FrameParts
 * @property {Heading} heading
 * @property {string[]} howTo
 * @property {Entry} entry
 * @property {WordLists} words
 * @property {HTMLElement} progress
 * @property {HTMLElement} figure
 * @property {HTMLElement[]} controls
 * @property {string} foundLabel
 * @property {string} hintsLabel
 * @property {HTMLElement} hints
 * @property {HTMLElement} review
 */

/** @param {Source<RoundView>} source @param {FrameParts} parts */
export function gameFrame(source, parts) {
  const { heading, entry, words, hints } = parts;
  const help = () => {
    const texts = [native(heading.rules), ...(heading.company ?? parts).howTo];
    openDialog("How to play", ...texts.map((text) => html("p", {}, text)));
  };
  const clue = html("div", { class: "cards", "aria-live": "polite" });
  const comparisons = html("div", { class: "cards comparisons" });
  const others = html("div", { class: "cards" }, ...(heading.cards ?? [comparisons]));
  /** @param {"clue" | "hints"} kind @param {HTMLElement} place */
  const ask = (kind, place) => async () => {
    await source.play({ kind });
    if (place.hasChildNodes()) place.scrollIntoView({ block: "nearest" });
  };
  clue.addEventListener("click", () =>
    requestAnimationFrame(() => clue.scrollIntoView({ block: "nearest" })),
  );
  const giveUp = () => confirmGivingUp(() => source.play({ kind: "give-up" }));
  const hintsButton = button({}, ask("hints", hints), parts.hintsLabel);
  /** @type {[Move["kind"], HTMLButtonElement][]} */
  const offered = [
    ["clue", button({}, ask("clue", clue), "Clue")],
    ["hints", hintsButton],
    ["give-up", button({}, giveUp, "Give up")],
  ];
  const tools = html("div", { class: "row tools" }, ...offered.map(([, tool]) => tool));
  const sharing = button({ class: "primary" }, () => openSharing(source), "Share your result");
  const ending = html("div", { class: "row ending" }, sharing);
  const notice = html("p", { class: "notice", role: "alert" });
  const found = words.foundCard(parts.foundLabel);
  const screen = html(
    "div",
    { class: heading.company ? "screen game shared" : "screen game" },
    titleBar(
      heading.title,
      heading.label,
      heading.leave && iconButton("back", "All puzzles", heading.leave),
      iconButton("help", "How to play", help),
      source.offers("share") && iconButton("share", "Share", () => openSharing(source)),
      heading.company?.button,
    ),
    html(
      "main",
      {},
      notice,
      parts.progress,
      html("div", { class: "stage" }, entry.status, entry.field, parts.figure, ...parts.controls),
      html(
        "div",
        { class: "side" },
        tools,
        ending,
        clue,
        hints,

        ...(heading.company ? [found.card, parts.review] : [parts.review, found.card]),
        others,
      ),
      words.meaning,
    ),
  );
  const drawClue = redrawing(clue, (/** @type {Clue | null} */ own) => [clueCard(source, own)]);
  const drawComparisons = redrawing(comparisons, (/** @type {Comparison[]} */ all) =>
    all.map((own) => comparisonCard(words, own)),
  );
  const drawNotice = redrawing(notice, (/** @type {boolean} */ isKept) => [!isKept && NOT_KEPT]);

  /** @param {RoundView} view @param {boolean} isOpen @param {boolean} hasHints */
  const draw = (view, isOpen, hasHints) => {
    const hasJustEnded = view.isOver && !tools.hidden && screen.isConnected;
    if (!isOpen && entry.letters) entry.set("");
    for (const [kind, tool] of offered) {
      tool.disabled = !isOpen;
      tool.hidden = !source.offers(kind);
    }
    hintsButton.setAttribute("aria-pressed", String(hasHints));
    tools.hidden = view.isOver;
    entry.field.hidden = view.isOver;
    ending.hidden = !view.isOver || !source.offers("share");
    screen.classList.toggle("over", view.isOver);
    drawNotice(view.isKept);
    drawClue(view.clue);
    found.draw(view);
    drawComparisons(view.comparisons);
    // The review may be long, and would bury them.
    if (view.isOver && ending.nextSibling !== others) ending.after(others);
    if (hasJustEnded) sharing.focus({ preventScroll: true });
  };
  return { screen, draw, giveUp };
}
