// A guest gives a name here, and nothing else.

/** @import { Connection } from "./connection.js" */
import { html } from "../views/dom.js";
import { capitalized, causeOf, noteScreen } from "./notices.js";

/** @param {Connection} connection */
export function joinForm(connection) {
  const name = html("input", { maxlength: 24, autocomplete: "off", enterkeyhint: "go" });
  const refusal = html("p", { class: "refusal", role: "alert" });
  const join = html("button", { class: "primary" }, "Join");
  const form = html("form", { class: "join" }, html("label", {}, "Name", name), join, refusal);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    join.disabled = true;
    try {
      await connection.send({ join: name.value });
    } catch (error) {
      refusal.textContent = `${capitalized(causeOf(error))}.`;
    }
    join.disabled = false;
  });
  return form;
}

/** @param {Connection} connection @param {{ title: string, isClosed: boolean }} door */
export function doorScreen(connection, { title, isClosed }) {
  if (isClosed)
    return noteScreen(
      title,
      "The door is closed. This page goes on when the table's owner opens it.",
    );
  return noteScreen(
    title,
    "You are invited to play. What shall the others call you?",
    joinForm(connection),
  );
}
