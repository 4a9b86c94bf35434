// This is the screen of Yahtzee, for those who play and those who watch.

/** @import { Connection } from "./connection.js" */
/** @import { CardLine, SentYahtzee } from "./types.js" */
import { count } from "../phrases.js";
import { openDialog } from "../views/dialog.js";
import { button, html, iconButton, redrawing } from "../views/dom.js";
import { titleBar } from "../views/frame.js";
import { openSharing } from "../views/share.js";
import { headingOf } from "./company.js";
import { DiceRow } from "./dice.js";
import { capitalized, causeOf, confirmFirst } from "./notices.js";
import { allCards, inWords, luckAndSkill, moveInWords, oneCard } from "./score-card.js";

import { hostedSource } from "./word-games.js";

const YAHTZEE_HOW_TO = [
  "Roll, tap the dice that you want to hold, and roll the others up to twice more. Then tap a box.",
  "On a keyboard, a digit holds a die, letters pick a box, Backspace takes them back, and Enter plays.",
];

/**
 * Tells what has just happened, and who is to move.
 * @param {SentYahtzee} game @param {boolean} isOwnTurn
 */
export function turnInWords(
  { names, seat, scored, kept, dice, rollsLeft, isJoker, isWaiting },
  isOwnTurn,
) {
  if (kept === null) {
    const bonus = scored?.bonus ? `, and ${scored.bonus} more` : "";
    const news = scored
      ? `${names[scored.seat]}: ${scored.points} in ${inWords(scored.box)}${bonus}. `
      : "";
    return news + (isOwnTurn ? "Your turn!" : isWaiting ? `${names[seat]} is next.` : "");
  }
  const left =
    rollsLeft > 0
      ? `${count(rollsLeft, "roll")} left.${isOwnTurn ? " Tap dice to hold them, or tap a box." : ""}`
      : isOwnTurn
        ? "Choose a box."
        : "";
  return `${isOwnTurn ? "You" : names[seat]} rolled ${dice?.join(" ")}. ${isJoker ? "A joker! " : ""}${left}`;
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function yahtzeeScreen(connection, signal) {
  /** @type {SentYahtzee} */
  let game = connection.view.game;
  let [step, typed, hinted, news, isBusy] = [-1, "", "", "", false];
  /** @type {number | null} The viewer has turned to this card, away from the mover's. */
  let peeked = null;
  const { day } = connection.view.table;
  const seat = day
    ? 0
    : game.names.findIndex((name) => name.toLowerCase() === connection.view.name?.toLowerCase());
  const isOwnTurn = () => game.isWaiting && game.seat === seat;
  const mayHold = () => isOwnTurn() && game.kept !== null && game.rollsLeft > 0;
  const keeping = () => ["keep", ...row.heldFaces].join(" ");
  const typedLine = () => {
    const begins = (/** @type {string} */ name) => name.replaceAll(/\W/g, "").startsWith(typed);
    return game.lines.find((line) => typed && line.offer && begins(line.label));
  };

  /** @param {"play" | "hint" | "why" | "stand-in"} kind @param {string | null} play */
  const send = async (kind, play) => {
    if (isBusy) return null;
    isBusy = true;
    draw();
    const reply = await connection.send({ play: { step, kind, play } }).catch((error) => {
      news = `${capitalized(causeOf(error))}.`;
    });
    isBusy = false;
    if (!signal.aborted) draw();
    return reply;
  };
  const roll = () => !rollButton.disabled && send("play", game.kept === null ? null : keeping());
  const fill = (/** @type {CardLine} */ { label, offer }) => {
    if (!offer) return;
    const left = game.rollsLeft > 0 ? ` You have ${count(game.rollsLeft, "roll")} left.` : "";
    const write = () => send("play", offer.play);
    if (offer.points + offer.bonus > 0) write();
    else
      confirmFirst(
        "Score a zero?",
        `These dice score nothing in ${inWords(label)}.${left}`,
        "Score 0",
        write,
      );
  };
  const hint = async () => {
    const best = await send("hint", null);
    if (!best || signal.aborted) return;
    [hinted, news] = [best, `Best: ${moveInWords(best)}`];
    if (best.startsWith("keep")) row.hold(best.split(" ").slice(1).map(Number));
    draw();
  };
  const why = async () => {
    const isKeep = mayHold() && row.heldFaces.length % 5 > 0;
    /** @type {string | null} */
    const text = await send("why", typedLine()?.offer?.play ?? (isKeep ? keeping() : null));
    // The server has each move between backticks.
    const parts = text
      ?.split("`")
      .map((part, at) => (at % 2 ? html("b", {}, moveInWords(part)) : inWords(part)));
    if (parts) openDialog("Why", html("p", {}, ...parts));
  };
  const takeKey = (/** @type {KeyboardEvent} */ event) => {
    const isOnControl = event.target instanceof Element && event.target.closest("button, summary");
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !isOwnTurn() ||
      document.querySelector("dialog[open]")
    )
      return;
    const line = typedLine();
    if (event.key === "Enter" && !isOnControl)
      !event.repeat && (line ? fill(line) : typed || roll());
    else if (event.key === "Backspace" && typed) typed = typed.slice(0, -1);
    else if (event.key === "Backspace") row.hold(row.heldFaces.slice(0, -1));
    else if (/^[a-z]$/i.test(event.key)) typed += event.key.toLowerCase();
    else if (/^[1-6]$/.test(event.key) && mayHold())
      row.hold([...row.heldFaces, Number(event.key)]);
    else return;
    event.preventDefault();
    status.focus({ preventScroll: true });
    draw();
  };
  document.addEventListener("keydown", takeKey, { signal });

  const row = new DiceRow(() => draw());
  const status = html("p", { role: "status", class: "turn", tabindex: -1 });
  const rollButton = button({ class: "primary roll" }, roll);
  const coach = [button({}, hint, "Hint"), button({}, why, "Why")];
  const passOn = () => {
    const seen = step;
    const text = `The computer plays for ${game.names[game.seat]}: this turn, and later ones while their page is closed.`;
    confirmFirst(
      "Go on without them?",
      text,
      "Play it",
      () => seen === step && send("stand-in", null),
    );
  };
  const standIn = button({}, passOn, "Let the computer play this turn");
  const controls = html("div", { class: "row controls" }, coach[0], rollButton, coach[1], standIn);
  const dice = html("div", { class: "dice", role: "group", "aria-label": "Dice" }, ...row.dice);
  const tabs = html("div", { class: "seats" });
  const card = html("div", { class: "score-card" });
  const ending = html("div", { class: "cards" });

  const drawStatus = redrawing(status, (/** @type {string} */ text) => [text]);
  const drawTabs = redrawing(
    tabs,
    (/** @type {[string[], (number | null)[], number, number]} */ [names, totals, shown, mover]) =>
      names.map((name, own) => {
        const turnTo = () => {
          peeked = own;
          draw();
        };
        const looks = {
          class: own === mover ? "mover" : "",
          "aria-pressed": String(own === shown),
        };
        return button(looks, turnTo, html("bdi", {}, name), " ", html("b", {}, totals[own]));
      }),
  );
  const drawCard = redrawing(
    card,
    (/** @type {[CardLine[], number, boolean, string]} */ [lines, shown, mayFill, picked]) =>
      oneCard(lines, shown, mayFill ? fill : null, { hasOffers: shown === game.seat, picked }),
  );
  const drawEnding = redrawing(ending, (/** @type {SentYahtzee | null} */ over) =>
    over ? [...luckAndSkill(over, seat), html("section", { class: "card" }, allCards(over))] : [],
  );
  const draw = () => {
    const { table, isOwner } = connection.view;
    const isOver = table.stage === "over";
    game = connection.view.game;
    if (game.step !== step) {
      row.lay(game.dice ?? [], game.kept ?? [], step >= 0 && game.kept !== null);
      [step, typed, hinted, news, peeked] = [game.step, "", "", "", null];
    }
    row.draw(mayHold());
    dice.classList.toggle("spent", game.kept === null);
    const ended = day
      ? `Game over, with ${count(table.players[0]?.score ?? 0, "point")}`
      : "Game over";
    const draft =
      typed && `${capitalized(inWords(typedLine()?.label ?? `No open box begins with ${typed}`))}?`;
    drawStatus(isOver ? ended : draft || news || turnInWords(game, isOwnTurn()));
    status.classList.toggle("own", isOwnTurn() || isOver);
    document.title = isOwnTurn() && !day ? `Your turn · ${table.title}` : table.title;
    rollButton.textContent =
      game.kept === null
        ? "Roll"
        : game.rollsLeft > 0
          ? `Roll ${count(5 - row.heldFaces.length, "die").replace("dies", "dice")}`
          : "No rolls left";
    rollButton.disabled =
      isBusy || !isOwnTurn() || game.rollsLeft === 0 || row.heldFaces.length === 5;
    standIn.hidden = !game.isWaiting || isOwnTurn() || !(game.isOverdue || isOwner);
    rollButton.hidden = !isOwnTurn();
    for (const own of coach) {
      own.hidden = !game.allowsCoach || !isOwnTurn();
      own.disabled = isBusy || game.kept === null;
    }
    for (const part of [dice, controls, tabs, card]) part.hidden = isOver;
    sharing.hidden = !day || !isOver;
    progress.textContent = isOver
      ? heading.label
      : `${heading.label} · Turn ${game.turn} of ${game.turns}`;
    const shown = peeked ?? (game.scored && !isOwnTurn() ? game.scored.seat : game.seat);
    drawTabs([game.names, game.lines.at(-1)?.cells ?? [], shown, game.seat]);
    drawCard([game.lines, shown, isOwnTurn(), typedLine()?.offer?.play ?? hinted]);
    drawEnding(isOver ? game : null);
    screen.classList.toggle("over", isOver);
  };

  const heading = headingOf(connection, signal, YAHTZEE_HOW_TO);
  const share = () =>
    openSharing(
      hostedSource(
        connection,
        signal,
        () => null,
        () => false,
      ),
    );
  const sharing = html(
    "div",
    { class: "row" },
    button({ class: "primary" }, share, "Share your result"),
  );
  const help = () =>
    openDialog(
      "How to play",
      ...[...YAHTZEE_HOW_TO, game.rules.replaceAll("`", "")].map((text) => html("p", {}, text)),
    );
  const back = heading.leave && iconButton("back", "All puzzles", heading.leave);
  const bar = titleBar(
    heading.title,
    heading.label,
    back,
    iconButton("help", "How to play", help),
    heading.company?.button,
  );
  const progress = bar.querySelector("p") ?? html("p", {});
  const waiting =
    seat < 0 &&
    connection.view.name !== null &&
    html(
      "p",
      { class: "faint watching" },
      "You are watching, and have a seat in the next game if there is room.",
    );
  const throwing = html("div", { class: "throw" }, status, dice, controls, waiting);
  const after = html("div", { class: "cards after" }, sharing, ...(heading.cards ?? []), ending);
  const screen = html(
    "div",
    { class: "screen yahtzee" },
    bar,
    html("main", {}, throwing, html("div", { class: "pad" }, tabs, card, after)),
  );
  draw();
  connection.watch(draw, signal);
  return screen;
}
