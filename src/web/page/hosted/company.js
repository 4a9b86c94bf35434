// A game's screen gets these parts at a table: the standings, what comes next, and a dialog with the rest.

/** @import { Heading } from "../views/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { View } from "./types.js" */
import { count } from "../phrases.js";
import { openDialog } from "../views/dialog.js";
import { button, html } from "../views/dom.js";
import { joinForm } from "./door.js";
import { invitationCard } from "./invitation.js";
import { live } from "./live.js";
import { attempt } from "./notices.js";
import { bigScreenButton, disputesCard, doorCard, gameCard, order, roundButton } from "./owner.js";
import { standingsTable, verdict } from "./standings.js";

/** Beside a game, the standings have so many rows. */
const LEADERS = 5;

/** @param {Connection} connection @param {AbortSignal} signal @param {number} most */
export function standingsCard(connection, signal, most, isPublic = false) {
  const part = (/** @type {View} */ { name, table: { players, stage, game } }) => ({
    name: isPublic ? null : name,
    players,
    hasWinner: stage === "over" && game !== "bee",
  });
  return live(connection, signal, html("section", { class: "card" }), part, (data) => [
    data.hasWinner
      ? html("h2", { class: "verdict" }, verdict(data.players))
      : html("h2", {}, "At the table", html("span", {}, count(data.players.length, "player"))),
    data.players.length > 0
      ? standingsTable(data, most)
      : html("p", { class: "faint" }, "Nobody has joined yet."),
  ]);
}

/**
 * Offers the next round to whoever can bring it about.
 * @param {Connection} connection @param {AbortSignal} signal
 */
export function nextStep(connection, signal) {
  const part = (/** @type {View} */ { isOwner, name, table }) => ({
    isOwner,
    stage: table.stage,
    takesVotes: table.takesVotes,
    isReady: table.players.some((own) => own.name === name && own.presence === "ready"),
  });
  return live(connection, signal, html("div", { class: "next" }), part, (data) => {
    const say = (/** @type {string} */ text) => html("p", { class: "faint" }, text);
    if (data.stage === "playing") return [];
    if (connection.view.table.day)
      return [button({}, () => order(connection, "list"), "Today's puzzles")];
    if (data.isOwner) return [roundButton(connection)];
    if (!data.takesVotes) return [say("Waiting for the table's owner to start.")];
    const vote = button({ class: "primary" }, () => attempt(connection, "ready"), "Ready");
    return [
      !data.isReady && vote,
      say("The owner is away. The next round starts when all are ready."),
    ];
  });
}

/** @param {Connection} connection @param {AbortSignal} screen */
function openTable(connection, screen) {
  const life = new AbortController();
  const { signal } = life;
  const { isOwner, name, table } = connection.view;
  const dialog = openDialog(
    "The table",
    isOwner &&
      html(
        "div",
        { class: "row" },
        table.stage === "playing" && roundButton(connection),
        bigScreenButton("Big screen"),
      ),
    isOwner && name === null && joinForm(connection),
    isOwner && gameCard(connection, signal),
    isOwner && doorCard(connection, signal),
    standingsCard(connection, signal, Infinity),
    !table.isDoorClosed && invitationCard(connection),
  );
  connection.watch(() => connection.view.table.stage === table.stage || dialog.close(), signal);
  dialog.addEventListener("close", () => life.abort());
  screen.addEventListener("abort", () => life.abort(), { signal });
}

/** @param {Connection} connection @param {AbortSignal} signal */
function tableButton(connection, signal) {
  return button({ class: "to-table" }, () => openTable(connection, signal), "Table");
}

/**
 * @param {Connection} connection @param {AbortSignal} signal @param {string[]} howTo
 * @returns {Heading}
 */
export function headingOf(connection, signal, howTo) {
  const { table, game, name, isOwner } = connection.view;
  const common = { title: table.title, rules: game.rules };
  if (table.day) {
    const cards = [nextStep(connection, signal)];
    const leave = () => order(connection, "list");
    return { ...common, label: table.day.today?.date ?? "", leave, cards };
  }
  const cards = [
    standingsCard(connection, signal, LEADERS),
    nextStep(connection, signal),
    ...(isOwner ? [disputesCard(connection, signal)] : []),
  ];
  const company = { button: tableButton(connection, signal), howTo };
  return { ...common, label: name ?? "You are watching", leave: null, cards, company };
}
