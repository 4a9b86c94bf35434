// The overview is the table as anyone may see it: the lobby, an owner who only watches, and the big screen.

/** @import { Connection } from "./connection.js" */
/** @import { SentBoard, SentHive, SentWord, SentYahtzee, View } from "./types.js" */
import { lengthOf, minutes, tally } from "../phrases.js";
import { html, meter, native } from "../views/dom.js";
import { titleBar } from "../views/frame.js";
import { nextStep, standingsCard } from "./company.js";
import { DiceRow } from "./dice.js";
import { turnInWords } from "./dice-game.js";
import { joinForm } from "./door.js";
import { invitationCard } from "./invitation.js";
import { live } from "./live.js";
import { bigScreenButton, disputesCard, doorCard, gameCard, roundButton } from "./owner.js";
import { allCards, luckAndSkill } from "./score-card.js";
import { capitalsOf } from "./word-games.js";

/** A list on the overview has so many words, and there are so many players' lists. */
const FEW = 8;

/** @param {string} heading @param {SentWord[]} words */
function longestWords(heading, words) {
  const longest = words
    .filter((word) => !word.isForAdults)
    .sort((a, b) => lengthOf(b.letters) - lengthOf(a.letters))
    .slice(0, FEW);
  const listed = longest.map((word) => word.spelling ?? word.letters).join(", ");
  return listed && html("p", { class: "listed" }, html("b", {}, heading), " ", native(listed));
}

/** @param {SentBoard} board */
function publicBoard({ grid, columns, rows, seconds, phase, missed = [], lists = [] }) {
  const tiles = (grid?.tiles ?? []).map((tile) =>
    html("span", { class: `tile ${tile ? "" : "blocked"}` }, tile && native(tile.face)),
  );
  const figure = html("div", { class: "figure board" }, html("div", { class: "tiles" }, ...tiles));
  figure.style.setProperty("--columns", String(columns));
  figure.style.setProperty("--rows", String(rows));
  const time = phase === "over" ? "Time is up" : seconds !== null && minutes(seconds);

  const everyday = missed.filter((word) => word.isMarked);
  return [
    time && html("p", { class: "headline" }, time),
    figure,
    longestWords("Everyone missed", everyday),
    ...lists.slice(0, FEW / 2).map(([name, words]) => longestWords(`Only ${name} found`, words)),
  ];
}

/** @param {Connection} connection @param {SentHive} hive */
function publicHive(connection, { letters, ranks, rank, words, score, found, missed }) {
  const cells = letters.map((letter) =>
    html("span", { class: "cell" }, native(capitalsOf(connection, letter))),
  );
  return [
    html("p", { class: "headline" }, ranks[rank]?.[0]),
    html("p", {}, tally(words, score), meter(score, ranks.at(-1)?.[1] ?? 0)),
    html("div", { class: "figure hive" }, ...cells),
    longestWords(
      "Longest found",
      found.filter((word) => !word.note),
    ),
    longestWords("Missed", missed),
  ];
}

/** @param {SentYahtzee} game */
function publicCards(game) {
  if (game.reports) return [...luckAndSkill(game, -1), allCards(game)];
  const row = new DiceRow(() => {});
  row.lay(game.dice ?? [], game.kept ?? [], false);
  row.draw(false);
  return [
    html("p", { class: "turn" }, turnInWords(game, false)),
    html("div", { class: "dice" }, ...row.dice),
    allCards(game),
  ];
}

/**
 * @param {Connection} connection @param {AbortSignal} signal
 * @param {boolean} isBig The big screen has nothing that only the owner may see.
 */
export function overviewScreen(connection, signal, isBig) {
  const { table, name, isOwner } = connection.view;
  const hasControls = isOwner && !isBig;
  const stage = live(
    connection,
    signal,
    html("div", { class: "public" }),
    (/** @type {View} */ view) => view.game,
    (game) => {
      if (!game) return [];
      return table.game === "boggle"
        ? publicBoard(game)
        : table.game === "bee"
          ? publicHive(connection, game)
          : publicCards(game);
    },
  );
  const isPlaying = (/** @type {View} */ view) => hasControls && view.table.stage === "playing";
  const finishing = live(connection, signal, html("div", { class: "next" }), isPlaying, (is) => [
    is && roundButton(connection),
  ]);
  const isOpen = (/** @type {View} */ view) => !view.table.isDoorClosed;
  const invitation = live(connection, signal, html("div", { class: "cards" }), isOpen, (is) => [
    is && invitationCard(connection),
  ]);
  const [standings, next] = [
    standingsCard(connection, signal, isBig ? 40 : Infinity, isBig),
    nextStep(connection, signal),
  ];
  const playToo =
    hasControls &&
    name === null &&
    html("section", { class: "card" }, html("h2", {}, "Play too"), joinForm(connection));
  const controls = hasControls
    ? [
        disputesCard(connection, signal),
        playToo,
        gameCard(connection, signal),
        doorCard(connection, signal),
      ]
    : [];
  const columns =
    table.stage === "lobby"
      ? isOwner
        ? [[invitation], [standings, next, ...controls]]
        : [[standings, next], [invitation]]
      : [
          [stage],
          isBig
            ? [invitation, standings, next]
            : [standings, next, finishing, ...controls, invitation],
        ];
  const leave = isOwner && bigScreenButton(isBig ? "Back" : "Big screen");
  return html(
    "div",
    {
      class: `screen overview ${table.stage} ${isBig ? "big" : ""} ${table.game === "boggle" ? "of-board" : ""}`,
    },
    titleBar(table.title, isBig ? "" : (name ?? "You are the owner"), null, leave),
    html("main", {}, ...columns.map((parts) => html("div", { class: "cards" }, ...parts))),
  );
}
