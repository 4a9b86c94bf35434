import { draft, expect, found, named, sharedText, swipe, test, type } from "./support.js";

const SMALL = "board qie/ltx/zbk";
const pressed = (page) => page.locator(".tile[aria-pressed=true] bdi");
const tile = (page, face) => page.locator(".tile", { has: page.getByText(face, { exact: true }) });
const cells = (text) => text.split(" ").map((point) => point.split(",").map(Number));

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}

test("a board is played through overtime by touch", async ({ page, open, engine }) => {
  await stopTime(page);
  await open(`${SMALL}; export page.html`);
  await named(page, "Start").tap();
  await swipe(page, cells("0,0 0,1 1,0 1,1"));
  await expect(page.getByRole("status")).toHaveText("quilt +2 a goal word");
  await page.clock.fastForward("02:59");
  for (const face of ["T", "I", "E"]) await tile(page, face).tap();
  await named(page, "Enter").tap();
  await page.clock.fastForward("00:01");
  await expect(page.getByRole("status")).toHaveText("Time is up!");
  await expect(page.locator(".tile")).toHaveCount(0);
  await type(page, "quit");
  await expect(found(page)).toHaveText(["quilt", "tie"]);
  expect(await page.locator("body").innerHTML()).not.toContain("blitz");

  await named(page, "Overtime").tap();
  await page.clock.fastForward("00:20");
  await expect(page.locator(".clock")).toContainText("+0:20");
  const paths = [
    "0,0 0,1 1,1",
    "0,0 0,1 1,1 0,2",
    "0,0 0,1 0,2 1,1",
    "0,2 1,2 0,1 1,1",
    "2,1 1,0 0,1 1,1 2,0",
  ];
  for (const path of paths) await swipe(page, cells(path));
  await expect(page.getByRole("status")).toContainText("the whole goal");
  const script = "guess quilt tie; clock 0 extra=20; overtime; guess quit quite quiet exit blitz";
  expect(await sharedText(page)).toBe(engine(`${SMALL}; ${script}; share`).text);
  await page.getByText("Short and rare words").tap();
  await named(page, "lite").tap();
  await expect(pressed(page)).toHaveText(["I", "E", "L", "T"]);
});

test("a path grows, shrinks and turns corners", async ({ page, open }) => {
  await open("boggle rules time=0; board pers/latg/sine/ters; export page.html");
  const whileDown = (path, text) =>
    swipe(page, cells(path), () => expect(draft(page)).toHaveText(text));
  await whileDown("0,0 0,1 0,2 0,1 1,1", "PEA");
  // This diagonal cuts well into the corners of the tiles beside it.
  await whileDown("0,0 0.3,0.7 1,1 1.7,1.3 2,2", "PAN");
  await whileDown("0,0 0,3", "PERS");
  await whileDown("0,0 0,1 0,0", "P");
  await expect(draft(page)).toHaveText("");

  for (const face of ["P", "L", "A", "G"]) await tile(page, face).tap();
  await expect(draft(page)).toHaveText("G");
  for (const face of ["P", "L", "A", "N", "N"]) await tile(page, face).tap();
  await expect(draft(page)).toHaveText("PLA");
  await tile(page, "L").tap();
  await named(page, "Turn the board").tap();
  await expect(page.locator(".tile bdi")).toHaveText([..."TSLPEIAERNTRSEGS"]);
  await expect(pressed(page)).toHaveText(["L", "P"]);
  await named(page, "Delete").tap();
  await named(page, "Delete").tap();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await whileDown("0,3 0,2 1,2 2,1", "PLAN");

  await page.getByLabel("Found words").getByText("plan").tap();
  await expect(pressed(page)).toHaveCount(4);
  await tile(page, "I").tap();
  await expect(draft(page)).toHaveText("I");
});

test("a board with a clock is covered whenever that stands", async ({ page, open }) => {
  await stopTime(page);
  await open(`${SMALL}; export page.html`);
  await page.clock.fastForward("01:00");
  await expect(page.locator(".tile")).toHaveCount(0);
  await named(page, "Start").tap();
  const stops = [
    () => page.getByRole("button", { name: "Pause" }).tap(),
    () => page.evaluate(setHidden, true).then(() => page.evaluate(setHidden, false)),
    () => page.reload(),
  ];
  for (const [at, stop] of stops.entries()) {
    await page.clock.fastForward("00:10");
    await stop();
    await named(page, "Resume").waitFor();
    await page.clock.fastForward("10:00");
    await expect(page.locator(".tile")).toHaveCount(0);
    await expect(page.locator(".clock")).toContainText(`2:${50 - 10 * at}`);
    await named(page, "Resume").tap();
  }
});

test("time that was played without a clock is not taken off a later limit", async ({
  page,
  open,
}) => {
  await stopTime(page);
  await open(`boggle rules time=0; ${SMALL}; export page.html`);
  await type(page, "quit");
  await page.clock.fastForward("07:00");
  await open(`${SMALL}; export page.html`);
  await expect(page.locator(".clock")).toContainText("3:00");
  await expect(found(page)).toHaveText(["quit"]);
});

test("a tile takes a screen reader's click after a touch", async ({ page, open }) => {
  await stopTime(page);
  await open(`boggle rules time=0; ${SMALL}; export page.html`);
  for (const face of ["T", "I"]) await tile(page, face).tap();
  await page.clock.fastForward("00:01");
  await tile(page, "T").dispatchEvent("click");
  await expect(draft(page)).toHaveText("T");
});

test("a board without a clock is never covered", async ({ page, open }) => {
  await open(`boggle rules time=0; ${SMALL}; export page.html`);
  await page.evaluate(setHidden, true);
  await expect(page.locator(".tile")).toHaveCount(9);
  await expect(page.locator(".clock")).toBeHidden();
});

test("the largest board, and one of a single letter, stay in hand", async ({ page, open }) => {
  const rows = ["eeeeeeeeez", ...Array(9).fill("eeeeeeeeee")].join("/").replace(/ee$/, "zs");
  await open(`boggle rules time=0; allow ezs; board ${rows}; export page.html`);
  await type(page, `${"e".repeat(30)}x`);
  await expect(page.getByRole("status")).toContainText("not in the word list");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a board is played by keys alone @keyboard", async ({ page, open }) => {
  await open(`${SMALL}; export page.html`);
  await page.keyboard.type("\nq");
  await expect(pressed(page)).toHaveText(["Qu"]);
  await type(page, "uit");
  for (const key of [
    "Tab",
    "ArrowDown",
    "Space",
    "ArrowRight",
    "ArrowUp",
    "Enter",
    "ArrowDown",
    "Space",
  ]) {
    await page.keyboard.press(key);
  }
  await expect(draft(page)).toHaveText("LIT");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(found(page)).toHaveText(["lit", "quit"]);
});
