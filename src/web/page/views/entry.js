// The entry holds the word that is being made, and the ruling on the last one.

/** @import { Ruling, Source } from "./types.js" */
import { lengthOf } from "../phrases.js";
import { animate, button, html, native } from "./dom.js";

/** No word list has a longer word. */
const MOST_LETTERS = 250;

/**
 * @typedef {object} EntryOptions
 * @property {string} prompt
 * @property {() => boolean} isOpen
 * @property {(letter: string) => string} classOf
 * @property {(letters: string) => void} onChange
 * @property {() => void} onEmptyEnter
 * @property {() => void} onFeat
 */

export class Entry {
  letters = "";
  status = html("p", { role: "status", class: "status" });
  // A real text field would bring up the system's keyboard.
  field = html("div", { role: "textbox", class: "entry", tabindex: 0, "aria-label": "Your word" });

  /** @param {Source<unknown>} source @param {EntryOptions} options @param {AbortSignal} signal */
  constructor(source, options, signal) {
    this.source = source;
    this.options = options;
    this.field.setAttribute("aria-placeholder", options.prompt);
    document.addEventListener("keydown", (event) => this.takeKey(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    // Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
    // On a Mac, Alt alone types letters such as ß.
    const isMenuKey = event.altKey && !event.ctrlKey && /^[a-z]$/i.test(event.key);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || isMenuKey;
    if (isShortcut || document.querySelector("dialog[open]")) return;
    const isOnControl = event.target instanceof Element && event.target.closest("button, summary");
    if (event.key === "Enter" && !isOnControl) {
      if (!event.repeat) this.letters ? this.submit() : this.options.onEmptyEnter();
    } else if (!this.options.isOpen()) return;
    else if (event.key === "Backspace") this.deleteLetter();
    else if (event.key === "Escape" && this.letters) this.set("");
    else if (/^[\p{L}\p{M}]$/u.test(event.key))
      this.set(this.letters + this.source.spell(event.key));
    else return;
    event.preventDefault();
    this.focus();
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  deleteLetter() {
    this.set([...this.letters].slice(0, -1).join(""));
  }

  /** @param {string} letters */
  set(letters) {
    if (lengthOf(letters) > MOST_LETTERS) return;
    this.letters = letters;
    const draw = (/** @type {string} */ letter) =>
      html("span", { class: this.options.classOf(letter) }, this.source.capitals(letter));
    this.field.replaceChildren(letters && native(...[...letters].map(draw)));
    this.field.normalize();
    this.field.style.setProperty("--length", String(Math.max(lengthOf(letters), 1)));
    this.options.onChange(letters);
  }

  async submit() {
    const word = this.letters;
    if (!word) return;
    this.set("");
    const ruling = await this.source.play({ kind: "guess", word });
    if (ruling) this.announce(ruling);
  }

  /** @param {string} news */
  say(news) {
    this.status.replaceChildren(news && html("span", { class: "pill" }, news));
    delete this.status.dataset.ruling;
  }

  /** @param {Ruling} ruling */
  announce({ kind, word, points, remark, isFeat }) {
    const isRefused = kind !== "accepted" && kind !== "bonus";
    const clipped = lengthOf(word) > 20 ? `${[...word].slice(0, 19).join("")}…` : word;
    const pill = html(
      "span",
      { class: `pill ${isRefused ? "refused" : isFeat ? "feat" : kind}` },
      html("b", {}, native(clipped)),
      points > 0 ? ` +${points} ` : ": ",
      remark,
    );
    this.status.replaceChildren(pill);
    this.status.dataset.ruling = kind;
    const shake = [0, -6, 6, -3, 0].map((by) => ({ translate: `${by}px` }));
    const rise = [{ translate: "0 8px", scale: isFeat ? 0.6 : 1, opacity: 0 }, {}];
    animate(pill, isRefused ? shake : rise, { duration: 220 });
    if (isFeat) this.options.onFeat();
  }

  /**
   * Makes the row of Delete, one more button, and Enter.
   * @param {HTMLElement} middle @param {() => void} deleteLast
   */
  controls(middle, deleteLast) {
    const erase = button({}, deleteLast, "Delete");
    const enter = button({ class: "primary" }, () => this.submit(), "Enter");
    const row = html("div", { class: "row controls" }, erase, middle, enter);
    row.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    return row;
  }
}
