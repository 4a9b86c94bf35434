// Elements are built here. Text only ever becomes a text node, so it cannot be markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (typeof child === "number" ? String(child) : child || []));
}

/**
 * @template {Element} Made
 * @param {Made} made @param {Attributes} attributes @param {Child[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, String(value));
  }
  made.append(...nodes(children));
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Marks text as being in the language of the word list, since the controls are in English.
 * @param {Child[]} children
 */
export function native(...children) {
  return html("bdi", { lang: document.documentElement.lang }, ...children);
}

/** @param {string} text Only a screen reader tells it. */
export function spoken(text) {
  return html("span", { class: "spoken" }, text);
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  help: "M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.1M12 17.5v.01M12 2a10 10 0 1 0 .01 0",
  pause: "M9 6v12M15 6v12",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M4 10a8 8 0 0 1 15-2M19 3v5h-5M20 14a8 8 0 0 1-15 2M5 21v-5h5",
  turn: "M20 12a8 8 0 1 1-2.5-5.8M18 2v5h-5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {Attributes} attributes @param {() => void} act @param {Child[]} children */
export function button(attributes, act, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  return made;
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} act */
export function iconButton(name, label, act) {
  return button({ class: "round", "aria-label": label, title: label }, act, icon(name));
}

/**
 * Acts as soon as a finger lands, since quick taps of two thumbs overlap and then make no clicks.
 * A keyboard or a screen reader sends a click alone.
 * @param {HTMLElement} target @param {(pointer: PointerEvent | null) => void} act
 */
export function onPress(target, act) {
  let wasPressed = false;
  let timer = 0;
  const forget = () => {
    wasPressed = false;
  };
  // A swipe ends without a click.
  target.addEventListener("pointerleave", () => {
    timer = setTimeout(forget, 500);
  });
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    clearTimeout(timer);
    wasPressed = true;
    act(event);
  });
  // The focus stays on the word, so that Enter plays it.
  target.addEventListener("mousedown", (event) => event.preventDefault());
  target.addEventListener("keydown", forget);
  target.addEventListener("click", () => {
    if (!wasPressed) act(null);
    forget();
  });
}

/**
 * Gives a function that draws data into `parent` whenever it differs from the last.
 * @template Data
 * @param {HTMLElement} parent @param {(data: Data) => Child[]} draw
 * @returns {(data: Data) => void}
 */
export function redrawing(parent, draw) {
  let drawn = "";
  return (data) => {
    const text = JSON.stringify(data);
    if (text === drawn) return;
    drawn = text;
    const buttons = () => [
      .../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll("button, select")),
    ];
    const focused = buttons().findIndex((own) => own.matches(":focus"));
    parent.replaceChildren(...nodes(draw(data)));
    buttons()[focused]?.focus({ preventScroll: true });
  };
}

/** @param {Element} target @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(target, frames, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  target.animate(frames, { easing: "ease-out", ...timing });
}

/** @param {number} part @param {number} whole The text beside the bar must give the figures. */
export function meter(part, whole) {
  const bar = html("span", { class: "meter" });
  bar.style.setProperty("--filled", `${(100 * part) / Math.max(whole, 1)}%`);
  return bar;
}

/** @param {string} label @param {Child[]} head @param {Child[][]} rows Each begins with its heading. */
export function dataTable(label, head, rows) {
  const top = head.map((cell) => html("th", { scope: "col" }, cell));
  const body = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const parts = [html("thead", {}, html("tr", {}, ...top)), html("tbody", {}, ...body)];
  return html("table", { "aria-label": label }, ...parts);
}
