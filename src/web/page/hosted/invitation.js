// A link is shown as a QR code, and as text that can be selected.

/** @import { Connection } from "./connection.js" */
/** @import { Invitation } from "./types.js" */
import { html, svg } from "../views/dom.js";

const LOCAL_ONLY =
  "Only this computer can connect. For phones, press Ctrl-C in the terminal, and run host again with lan=true.";

/** @param {Invitation} invitation @param {string} label */
export function codeAndLink({ link, code: { width, path } }, label) {
  // A reader needs four light squares around the code.
  const viewBox = `-4 -4 ${width + 8} ${width + 8}`;
  const code = svg(
    "svg",
    { class: "code", viewBox, role: "img", "aria-label": label },
    svg("path", { d: path }),
  );
  return [code, html("p", { class: "copy link" }, link)];
}

/** @param {Connection} connection */
export function invitationCard({ welcome }) {
  return html(
    "section",
    { class: "card invitation" },
    html("h2", {}, "Scan to join"),
    ...(welcome ? codeAndLink(welcome.guests, "QR code of the guests' link") : []),
    welcome?.isLocal && html("p", { class: "faint" }, LOCAL_ONLY),
  );
}
