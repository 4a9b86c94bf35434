// These controls are on the owner's page alone. The server would refuse them from any other.

/** @import { Connection } from "./connection.js" */
/** @import { OwnerAction, Setting, View } from "./types.js" */
import { count } from "../phrases.js";
import { openDialog } from "../views/dialog.js";
import { button, html, native } from "../views/dom.js";
import { codeAndLink } from "./invitation.js";
import { live } from "./live.js";
import { attempt, confirmFirst } from "./notices.js";

/** @type {Record<string, { start: string, again: string, finish: string, warning: string }>} */
const ROUND_WORDS = {
  boggle: {
    start: "Start the round",
    again: "Next round",
    finish: "End the round",
    warning: "This stops the clock for everyone, and shows the words.",
  },
  bee: {
    start: "Start the hive",
    again: "New hive",
    finish: "Show the answers",
    warning: "This ends the hive for everyone.",
  },
  yahtzee: {
    start: "Start the game",
    again: "Play again",
    finish: "End the game",
    warning: "This ends the game for everyone, with the cards as they are.",
  },
};

/** @param {Connection} connection @param {OwnerAction} owner */
export function order(connection, owner) {
  return attempt(connection, { owner });
}

/** @param {Connection} connection @param {string} warning */
export function endButton(connection, warning) {
  const end = () => order(connection, "end");
  return button(
    {},
    () => confirmFirst("End the table?", warning, "End the table", end),
    "End the table",
  );
}

/** @param {string} label The button turns to the big screen, or back from it. */
export function bigScreenButton(label) {
  return button({ class: "to-table" }, () => dispatchEvent(new Event("big-screen")), label);
}

/**
 * Makes the button that starts the next round, or ends this one.
 * @param {Connection} connection
 */
export function roundButton(connection) {
  const { game, stage } = connection.view.table;
  const { start = "", again = "", finish = "", warning = "" } = ROUND_WORDS[game] ?? {};
  if (stage === "playing")
    return button(
      {},
      () => confirmFirst(`${finish}?`, warning, finish, () => order(connection, "finish")),
      finish,
    );
  const begin = async () => {
    made.disabled = true;
    await order(connection, "start");
    made.disabled = false;
  };
  const made = button({ class: "primary" }, begin, stage === "lobby" ? start : again);
  return made;
}

/** @param {Connection} connection @param {Setting} setting */
function settingField(connection, { key, label, choices, value }) {
  const options = choices.map(([own, text]) =>
    html("option", { value: own, selected: own === value }, text),
  );
  const field = html("select", {}, ...options);
  field.addEventListener("change", () => order(connection, { choose: [key, field.value] }));
  return html("label", {}, label, field);
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function gameCard(connection, signal) {
  const card = html("section", { class: "card choices" });
  /** @param {[string, string]} game */
  const chooser = ([game, title]) => {
    const isCurrent = game === connection.view.table.game;
    const turn = () => order(connection, { game });
    const warning = "The game that is being played waits as it is.";
    const choose = () =>
      isCurrent ||
      (connection.view.table.stage === "playing"
        ? confirmFirst(`Change to ${title}?`, warning, "Change", turn)
        : turn());
    return button({ "aria-pressed": String(isCurrent) }, choose, title);
  };
  const part = (/** @type {View} */ { settings = [], table }) => ({
    settings,
    isLobby: table.stage === "lobby",
  });
  return live(connection, signal, card, part, ({ settings, isLobby }) => [
    html("h2", {}, "Game", !isLobby && html("span", {}, "Rules change with the next round")),
    html("div", { class: "tabs" }, ...connection.view.table.games.map(chooser)),
    html("div", { class: "settings" }, ...settings.map((own) => settingField(connection, own))),
  ]);
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function doorCard(connection, signal) {
  const card = html("section", { class: "card" });
  const remove = (/** @type {string} */ name) =>
    confirmFirst(
      "Remove this guest?",
      html(
        "span",
        {},
        html("bdi", {}, name),
        " loses their seat. They can join again, unless you close the door.",
      ),
      "Remove",
      () => order(connection, { remove: name }),
    );
  const showOwnLink = () => {
    const { owner } = connection.welcome ?? {};
    const warning = html(
      "p",
      {},
      "Scan this to run the table from your phone. Whoever has it is the owner.",
    );
    if (owner)
      openDialog("Your own link", warning, ...codeAndLink(owner, "QR code of your own link"));
  };
  const part = (/** @type {View} */ { table }) => ({
    names: table.players.flatMap((own) => (own.presence ? own.name : [])).sort(),
    isClosed: table.isDoorClosed,
  });
  return live(connection, signal, card, part, ({ names, isClosed }) => [
    html(
      "h2",
      {},
      isClosed ? "The door is closed" : "The door is open",
      names.length > 0 && html("span", {}, "Tap a name to remove it"),
    ),
    html(
      "div",
      { class: "chips" },
      ...names.map((name) =>
        button({ "aria-label": `Remove ${name}` }, () => remove(name), html("bdi", {}, name), " ×"),
      ),
    ),
    html(
      "div",
      { class: "chips plain" },
      button(
        {},
        () => order(connection, { "close-door": !isClosed }),
        isClosed ? "Open the door" : "Close the door",
      ),
      button({}, showOwnLink, "Your own link"),
      endButton(connection, "Its links stop working, and the games go back to your terminal."),
    ),
  ]);
}

/**
 * Lists the words that are on the board and did not count, of which the owner may allow any.
 * @param {Connection} connection @param {AbortSignal} signal
 */
export function disputesCard(connection, signal) {
  const [number, lists] = [html("span", {}), html("div", {})];
  const card = html(
    "details",
    { class: "card" },
    html("summary", {}, "Allow a word", number),
    lists,
  );
  const allow = (/** @type {string} */ word) =>
    confirmFirst(
      "Allow this word?",
      html(
        "span",
        {},
        html("b", {}, native(word)),
        " will count for all who played it, and in later rounds too.",
      ),
      "Allow",
      () => attempt(connection, { play: { kind: "allow", word } }),
    );
  /** @type {(view: View) => [string, string[]][]} */
  const part = (view) => view.own?.disputes ?? [];
  live(connection, signal, lists, part, (disputes) => {
    card.hidden = disputes.length === 0;
    number.textContent = `${count(new Set(disputes.flatMap(([, words]) => words)).size, "word")} did not count`;
    return disputes.flatMap(([name, words]) => [
      html("h3", {}, html("bdi", {}, name)),
      html(
        "ul",
        { class: "words" },
        ...words.map((word) =>
          html(
            "li",
            {},
            button({}, () => allow(word), native(word)),
          ),
        ),
      ),
    ]);
  });
  return card;
}
