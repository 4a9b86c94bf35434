// The fragment of the address is the link's secret. The page shows whichever screen the table calls for.

import { html } from "../views/dom.js";
import { Connection } from "./connection.js";
import { dayScreen } from "./day.js";
import { yahtzeeScreen } from "./dice-game.js";
import { doorScreen } from "./door.js";
import { banner, farewellScreen, noteScreen } from "./notices.js";
import { overviewScreen } from "./overview.js";
import { standingsTable } from "./standings.js";
import { recall, remember } from "./storage.js";
import { hostedBoard, hostedHive } from "./word-games.js";

/** @type {Record<string, (connection: Connection, signal: AbortSignal) => HTMLElement>} */
const GAME_SCREENS = { boggle: hostedBoard, bee: hostedHive, yahtzee: yahtzeeScreen };

/**
 * Gives a name that changes whenever another screen is needed, and what makes that screen.
 * @param {Connection} connection @param {boolean} isBig
 * @returns {[string, (signal: AbortSignal) => HTMLElement]}
 */
function chooseScreen(connection, isBig) {
  const { latest, door, farewell, isFinal } = connection;
  if (latest?.table.isEnded) {
    const { players, day, title } = latest.table;
    const standings =
      !day &&
      players.length > 0 &&
      html(
        "section",
        { class: "card" },
        html("h2", {}, title),
        standingsTable({ players, name: latest.name }),
      );
    return ["ended", () => noteScreen("The table has ended", "Thank you for playing.", standings)];
  }
  if (isFinal) return [farewell, () => farewellScreen(farewell)];
  if (door) return [`door ${door.isClosed}`, () => doorScreen(connection, door)];
  if (!latest) return ["connecting", () => noteScreen("wordgames", "Connecting…")];
  const { table, name, game } = latest;
  const key = JSON.stringify([table.epoch, name, isBig, game === null]);
  if (table.day && game === null) return [key, (signal) => dayScreen(connection, signal)];
  // Anyone may watch the dice, but a board or a hive is for those who have joined.
  const gameScreen =
    game && !isBig && (name !== null || table.game === "yahtzee") && GAME_SCREENS[table.game];
  return [
    key,
    (signal) =>
      gameScreen ? gameScreen(connection, signal) : overviewScreen(connection, signal, isBig),
  ];
}

/**
 * The owner's address becomes the guests' link, so that no projector or copied address gives it away.
 * @param {Connection} connection
 */
function hideOwnerLink({ welcome, latest, key }) {
  const guestKey = latest?.isOwner && !latest.table.day && welcome?.guests.link.split("#")[1];
  if (
    guestKey &&
    location.hash.slice(1) === key &&
    remember("sessionStorage", `owner:${guestKey}`, key)
  )
    history.replaceState(null, "", `#${guestKey}`);
}

function runTable() {
  const linked = location.hash.slice(1);
  const connection = new Connection(recall("sessionStorage", `owner:${linked}`) ?? linked);
  const place = html("div", {});
  let [life, shown] = [new AbortController(), ""];
  let isBig = recall("sessionStorage", `${connection.name}:big`) === true;
  const show = () => {
    hideOwnerLink(connection);
    const [name, make] = chooseScreen(connection, isBig);
    if (name === shown) return;
    life.abort();
    [life, shown] = [new AbortController(), name];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const isFromRight = /[\u0590-\u08ff]/.test(
      JSON.stringify(connection.latest?.game?.letters ?? connection.latest?.game?.grid ?? ""),
    );
    Object.assign(document.documentElement, {
      lang: connection.welcome?.lettering.language ?? "en",
      dir: isFromRight ? "rtl" : "ltr",
    });
    document.title = connection.latest?.table.title ?? connection.door?.title ?? "wordgames";
    place.replaceChildren(make(life.signal));
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */
    const first = place.querySelector(".note input") ?? place.querySelector("h1");
    first?.focus({ preventScroll: true });
  };
  // This listener comes first, so a screen that has been replaced is never drawn again.
  connection.watch(show);
  addEventListener("big-screen", () => {
    isBig = !isBig;
    remember("sessionStorage", `${connection.name}:big`, isBig);
    show();
  });
  addEventListener("hashchange", () => location.reload());
  document.body.replaceChildren(banner(connection), place);
  show();
}

runTable();
