// One who plays alone chooses among the day's puzzles here.

/** @import { Connection } from "./connection.js" */
/** @import { View } from "./types.js" */
import { count } from "../phrases.js";
import { button, html } from "../views/dom.js";
import { titleBar } from "../views/frame.js";
import { openSharing } from "../views/share.js";
import { live } from "./live.js";
import { endButton, order } from "./owner.js";
import { hostedSource } from "./word-games.js";

/** @param {Connection} connection @param {AbortSignal} signal */
export function dayScreen(connection, signal) {
  const titles = Object.fromEntries(connection.view.table.games);
  const warning = "Your games are in the record, and this link stops working.";
  const main = live(
    connection,
    signal,
    html("main", {}),
    (/** @type {View} */ view) => view.table.day,
    (day) => {
      const rows = Object.entries(day?.today?.games ?? {}).map(([game, { state, score }]) => {
        const text =
          state === "new"
            ? "Not begun"
            : `${state === "over" ? "Finished" : "Begun"}: ${count(score, "point")}`;
        return html(
          "li",
          {},
          button(
            {},
            () => order(connection, { game }),
            html("b", {}, titles[game]),
            html("small", {}, ` ${text}`),
          ),
        );
      });
      const source = hostedSource(
        connection,
        signal,
        () => null,
        () => false,
      );
      const share = () =>
        openSharing({ ...source, share: () => ({ text: day?.results ?? "", link: null }) });
      return [
        html(
          "p",
          { class: "streak" },
          `${day?.today?.date ?? ""} · Your streak is `,
          html("b", {}, count(day?.today?.streak ?? 0, "day")),
          ".",
        ),
        html("ol", { "aria-label": "Puzzles" }, ...rows),
        html(
          "div",
          { class: "row" },
          day?.results && button({ class: "primary" }, share, "Share the day"),
          endButton(connection, warning),
        ),
      ];
    },
  );
  return html("div", { class: "screen contents" }, titleBar("Today's puzzles", "", null), main);
}
