// Three browsers play each game to its end, through a reload and a restart.

import { atTable, confirm, joinAs, playTurn, standings, status, test } from "./hosting.js";
import { expect, found, named, swipe, type } from "./support.js";

/** Kills the server, does what a player would meanwhile, and starts it again. */
async function restart(host, script, pages, meanwhile = async () => {}) {
  const links = [host.guestLink, host.ownerLink];
  await host.kill();
  for (const page of pages) await expect(page.locator(".banner")).toContainText("Cut off");
  await meanwhile();
  await host.start(script);
  expect([host.guestLink, host.ownerLink]).toEqual(links);
  for (const page of pages) await expect(page.locator(".banner")).toBeEmpty({ timeout: 15_000 });
}

async function threeAt(host, visit) {
  return [
    await visit(host.ownerLink, "Ann"),
    await visit(host.guestLink, "Bob"),
    await visit(host.guestLink, "<b>Cy"),
  ];
}

test("Boggle", async ({ host, visit }) => {
  await host.start("board pers/latg/sine/ters; rules time=25; host");
  const pages = await threeAt(host, visit);
  const [ann, bob, cy] = pages;
  await expect(standings(bob)).toHaveText(["Ann", "Bob you", "<b>Cy"]);
  expect(ann.url()).toBe(host.guestLink);
  await named(ann, "Start the round").click();

  await type(ann, "plate", "rating");
  await type(bob, "plate", "pelat");
  await expect(status(bob)).toHaveText("pelat: not in the word list");
  await swipe(cy, [
    [0, 0],
    [0, 1],
    [1, 1],
  ]);
  await expect(status(cy)).toContainText("pea +1");
  await expect(standings(cy)).toHaveText(["Ann2", "Bob1", "<b>Cy you1"]);
  await bob.reload();
  await expect(found(bob)).toHaveText(["plate"]);
  await restart(host, "host boggle; totals", pages, () => type(bob, "stain"));
  await expect(found(bob)).toHaveText(["plate", "stain"]);

  await expect(cy.locator(".verdict")).toHaveText("Ann wins, with 3 points", { timeout: 40_000 });
  await expect(bob.locator(".struck bdi")).toHaveText("plate");
  await expect(cy.getByLabel("Only Ann found").locator("bdi")).toHaveText(["rating"]);
  await cy.getByLabel("The best that all missed").getByText("plastering", { exact: true }).click();
  await expect(cy.locator(".meaning p > span")).not.toBeEmpty();
  await expect(cy.getByText("Allow a word")).toHaveCount(0);
  await ann.getByText("Allow a word").click();
  await confirm(ann, "pelat", "Allow");
  await expect(cy.locator(".verdict")).toHaveText("Bob wins, with 4 points");

  await named(ann, "Table").click();
  await ann.getByRole("combobox", { name: "Board" }).selectOption("5 × 5");
  await ann.getByLabel("Computer rival").selectOption("Easy");
  await named(ann, "Close").click();
  await named(ann, "Next round").click();
  await expect(cy.locator(".tile")).toHaveCount(25);
  await expect(standings(cy).filter({ hasText: "cpu" })).toHaveCount(1);
  await atTable(ann, "End the round");
  await expect(standings(bob).filter({ hasText: "Bob" })).toHaveText("Bob you04");
  await atTable(ann, "End the table");
  await expect(cy.getByRole("heading")).toHaveText(["The table has ended", "Boggle"]);
  const [table, totals] = await host.results();
  expect(table.rounds).toBe(2);
  expect(table.players).toEqual(totals.players);
});

test("Spelling Bee", async ({ host, visit, engine }) => {
  const answers = engine("puzzle LYCENTX; solve").words.filter(
    (word) => !["cell", "lynx"].includes(word),
  );
  await host.start("puzzle LYCENTX; solve; host");
  const pages = await threeAt(host, visit);
  const [ann, bob, cy] = pages;
  await type(bob, "cell");
  await expect(ann.getByLabel("Found words")).toHaveText("cell, found by Bob");
  await type(cy, "cell");
  await expect(status(cy)).toHaveText("cell: already found by Bob");
  await named(cy, "Clue").click();
  await expect(bob.locator(".clue")).toBeVisible();
  await named(cy, "Hint grid").click();
  await expect(cy.locator(".hints h2")).toContainText(`${answers.length + 1} words`);
  await expect(bob.locator(".hints")).toHaveCount(0);

  await restart(host, "host bee; review", pages, async () => {
    await type(cy, "lynx");
    await expect(cy.locator(".banner")).toContainText("1 move will be sent");
  });
  await cy.reload();
  await expect(found(cy)).toHaveText(["cell", "lynx"]);
  for (const [at, word] of answers.entries()) await type(pages[at % 3], word);
  await expect(named(ann, "New hive")).toBeVisible();
  await expect(bob.locator(".rank b")).toHaveText("Queen Bee");
  await atTable(ann, "End the table");
  const [table, review] = await host.results();
  expect(review.missed).toEqual([]);
  const points = table.players.reduce((sum, player) => sum + player.score, 0);
  expect(points).toBe(engine("puzzle LYCENTX; solve").score);
});

test("Yahtzee", async ({ host, visit }) => {
  test.slow();
  await host.start("host yahtzee");
  const pages = await threeAt(host, visit);
  const [ann, bob, cy] = pages;
  await ann.getByLabel("Coach").selectOption("Allowed");
  await ann.getByLabel("Computer 1").selectOption("Champion");
  await named(ann, "Start the game").click();
  const faces = (page) =>
    page.locator(".die").evaluateAll((dice) => dice.map((die) => die.dataset.face));

  await expect(named(bob, "Roll")).toHaveCount(0);
  await named(ann, "Roll").click();
  await expect(status(cy)).toContainText("Ann rolled");
  const before = await faces(ann);
  expect(await faces(cy)).toEqual(before);
  await ann.locator(".die").nth(3).click();
  await named(ann, "Why").click();
  await expect(ann.getByRole("dialog")).toContainText(`keep ${before[3]}`, { timeout: 60_000 });
  await expect(cy.getByRole("dialog")).toHaveCount(0);
  await named(ann, "Close").click();
  await named(ann, "Roll 4 dice").click();
  await expect(status(ann)).toContainText("1 roll left");
  expect((await faces(ann))[3]).toBe(before[3]);
  const rolled = (await faces(ann)).sort();
  await restart(host, "host yahtzee; card", pages);
  await ann.reload();
  await named(ann, "Hint").click();
  await expect(status(ann)).toContainText("Best: ", { timeout: 60_000 });
  expect((await faces(ann)).sort()).toEqual(rolled);
  await ann.keyboard.type("cha\n");
  await expect(status(bob)).toHaveText(/^Ann: \d+ in chance\. Your turn!$/);

  const late = await visit(host.guestLink, "Di");
  await expect(late.getByText("You are watching")).toBeVisible();
  await expect(named(late, "Let the computer play this turn")).toHaveCount(0);
  await confirm(ann, "Let the computer play this turn", "Play it");
  await playTurn(cy);
  await expect(status(late)).toContainText("cpu:champion rolled", { timeout: 60_000 });
  for (let turn = 1; turn < 13; turn++) for (const page of pages) await playTurn(page);
  await expect(late.getByLabel("Luck and skill").locator("tbody tr")).toHaveCount(4, {
    timeout: 60_000,
  });
  await expect(bob.getByText("Your costliest moves")).toBeVisible();
  const shown = await late
    .getByLabel("Score cards")
    .locator("tr")
    .last()
    .locator("td")
    .allTextContents();
  await atTable(ann, "End the table");
  const [table, card] = await host.results();
  expect(card.players.map((player) => String(player.total))).toEqual(shown);
  expect(table.players[0]).toMatchObject({ name: "cpu:champion", score: Number(shown[3]) });
});

test("the day's puzzles, with the record of the terminal", async ({ host, visit, engine }) => {
  const [inHive, onBoard] = ["bee", "boggle"].map((game) =>
    engine(`${game} daily; solve`).words.slice(0, 2),
  );
  await host.start("host daily");
  const page = await visit(host.ownerLink);
  const open = (title) => page.getByRole("button", { name: title }).click();
  await open("Spelling Bee");
  await type(page, ...inHive);
  await expect(found(page)).toHaveText(inHive);
  await confirm(page, "Give up", "Show them");
  await named(page, "Today's puzzles").click();

  await open("Boggle");
  await expect(page.locator(".tile")).toHaveCount(0);
  await named(page, "Start").click();
  await page.locator(".tiles").waitFor();
  await type(page, onBoard[0]);
  await expect(found(page)).toHaveText([onBoard[0]]);
  await restart(host, "host daily; today; share today", [page]);
  await named(page, "Resume").click();
  await page.locator(".tiles").waitFor();
  await type(page, onBoard[1]);
  await expect(found(page)).toHaveText(onBoard);
  await confirm(page, "Give up", "Show them");
  await named(page, "Today's puzzles").click();

  await open("Yahtzee");
  for (let turn = 0; turn < 13; turn++) await playTurn(page);
  await expect(page.getByText("Perfect play scored")).toBeVisible();
  await named(page, "Today's puzzles").click();
  await expect(page.locator(".streak b")).toHaveText("1 day");
  await named(page, "Share the day").click();
  const text = await page.locator(".result").textContent();
  await named(page, "Close").click();
  await confirm(page, "End the table");
  const [, today, share] = await host.results();
  expect(Object.values(today.games).map((game) => game.state)).toEqual(["over", "over", "over"]);
  expect(share.text).toBe(text);
  expect(text).not.toContain("With ");
});

test("the door, a removal and the big screen", async ({ host, visit }) => {
  await host.start("puzzle GENITAL; host");
  const [owner, bob] = [await visit(host.ownerLink), await visit(host.guestLink, "Bob")];
  await type(bob, "genital", "gale");
  await expect(found(bob)).toHaveText(["gale", "genital"]);
  await expect(owner.locator(".listed")).toHaveText("Longest found gale");
  await named(owner, "Close the door").click();
  const late = await visit(host.guestLink);
  await expect(late.getByText("The door is closed")).toBeVisible();
  await confirm(owner, "Remove Bob", "Remove");
  await expect(bob.getByRole("heading")).toHaveText("You have left the table");
  await named(owner, "Open the door").click();
  await joinAs(late, "Cy");
  await expect(late.getByLabel("Found words")).toContainText("gale, found by (removed)");
  await named(owner, "Big screen").click();
  await owner.reload();
  await expect(standings(owner)).toHaveText([/^Cy/]);
  expect(owner.url() + (await owner.content())).not.toContain(host.ownerLink.split("#")[1]);
  const stranger = await visit(host.guestLink.replace(/#.*/, "#0"));
  await expect(stranger.getByRole("heading")).toHaveText("This link opens no table");
});
