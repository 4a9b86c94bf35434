// This benchmark measures pages in Chromium with the processor slowed four times. The baseline is
// a page with nothing but a button.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "./playwright.config.js";
import { runIn } from "./support.js";

const ROUNDS = 7;
const today = new Date().toISOString().slice(0, 10);
const year = (game, field, more) => `let all = []
  for n in 0..364 { quiet ${game} daily (date("2027-01-01", $n)); let all += [.${field}] }
  boggle rules time=0; booklet page.html $all start=(date("${today}", -363))${more}`;
const PAGES = [
  ["a daily hive", "bee daily 2027-01-01; export page.html"],
  ["EAINRST with `large`", "load dictionary large; puzzle EAINRST; export page.html"],
  ["a daily board", "boggle rules time=0; boggle daily 2027-01-01; export page.html"],
  [
    "the best board with `large`",
    "load dictionary large; boggle rules time=0; board pers/latg/sine/ters; export page.html",
  ],
  ["a year of hives", year("bee", "letters", "")],
  ["its contents", year("bee", "letters", ""), "#list"],
  ["a year of boards", year("boggle", "board", "")],
];
const BASELINE = `<meta name="viewport" content="width=device-width"><main><button class="cell"
  onpointerdown="this.textContent += '.'">A</button></main>`;

/** Notes when the first frame with a button is done, and how long each touch takes to handle. */
function watch() {
  const afterFrame = (act) => requestAnimationFrame(() => setTimeout(act));
  window.ready = new Promise((resolve) => {
    const look = () =>
      document.querySelector("main button") && afterFrame(() => resolve(performance.now()));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  window.taps = [];
  const shown = () => document.querySelector(".stage, body > main").textContent;
  const time = (event) => {
    const isEnter = event.target.textContent === "Enter";
    if (isEnter !== (event.type === "click")) return;
    const [before, start] = [shown(), performance.now()];
    // A handler at the end of the event's way runs after the page's own, and after their promises.
    const end = () => {
      document.body.getBoundingClientRect();
      const work = performance.now() - start;
      requestAnimationFrame(() => window.taps.push({ work, isInNextFrame: shown() !== before }));
    };
    addEventListener(event.type, end, { once: true });
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, time, true);
}

async function measure(browser, url, words) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(watch);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const ready = await page.evaluate(() => window.ready);
  for (const targets of words) {
    for (const target of targets) await page.locator(target).tap();
  }
  await page.waitForTimeout(100);
  const taps = await page.evaluate(() => window.taps);
  await context.close();
  return { ready, taps };
}

/** Gives what to tap for some answers of the puzzle that opens first. */
function tapsFor(folder, script) {
  const setup = script.includes("$all")
    ? script.replace(/booklet.*/, script.includes("bee ") ? "puzzle $all[363]" : "board $all[363]")
    : script.replace(/; export.*/, "");
  const { words } = runIn(folder, `${setup}; solve`).at(-1);
  return words.slice(0, 6).map((word) => {
    if (!/board|boggle daily/.test(script))
      return [
        ...[...word].map((letter) => `.cell:has(bdi:text-is("${letter.toUpperCase()}"))`),
        ".controls .primary:visible",
      ];
    const { path } = runIn(folder, `${setup}; path ${word}`).at(-1);
    return [
      ...path.map(([row, column]) => `.tile >> nth=${4 * row + column - 5}`),
      ".controls .primary:visible",
    ];
  });
}

const browser = await chromium.launch(launchOptions);
const folder = mkdtempSync(join(tmpdir(), "pages-"));
const file = join(folder, "page.html");
let baseline;
for (const [name, script, fragment = ""] of [["a button alone"], ...PAGES]) {
  if (script) runIn(folder, `${script} force=true`);
  else writeFileSync(file, BASELINE);
  const words = fragment ? [] : script ? tapsFor(folder, script) : [Array(6).fill(".cell")];
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    runs.push(await measure(browser, pathToFileURL(file).href + fragment, round < 2 ? words : []));
  }
  const ready = runs.map((run) => run.ready).sort((a, b) => a - b)[ROUNDS >> 1];
  baseline ??= ready;
  const taps = runs.flatMap((run) => run.taps);
  const works = taps.map((tap) => tap.work).sort((a, b) => a - b);
  const figures = [
    `${Math.round(statSync(file).size / 1000)} KB`,
    `playable in ${Math.round(ready)} ms, ${(ready / baseline).toFixed(1)}× the button's`,
    taps.length > 0 &&
      `${taps.filter((tap) => tap.isInNextFrame).length} of ${taps.length} taps in the next frame`,
    taps.length > 0 &&
      `${works[works.length >> 1].toFixed(1)} ms a tap, at most ${works.at(-1).toFixed(1)}`,
  ];
  console.log(`${name.padEnd(28)} ${figures.filter(Boolean).join("; ")}`);
}
await browser.close();
rmSync(folder, { recursive: true });
