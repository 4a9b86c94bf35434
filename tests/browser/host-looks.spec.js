// Every state of a hosted table fits every screen, in both themes.

import { atTable, confirm, joinAs, playTurn, status, test } from "./hosting.js";
import { checker, SCREENS } from "./layout.js";
import { expect, named, type } from "./support.js";

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  const options = { viewport: { width, height }, reducedMotion: "reduce" };

  test(`the word games at a table, on a ${screen} screen`, async ({ host, visit }) => {
    await host.start("puzzle LYCENTX; board pers/latg/sine/ters; host");
    const [ann, bob] = [
      await visit(host.ownerLink, null, options),
      await visit(host.guestLink, null, options),
    ];
    const check = checker(ann, `${screen}-table`);
    await named(bob, "Join").click();
    await expect(bob.locator(".refusal")).toBeVisible();
    await check("the door", bob);
    await joinAs(bob, "Bartholomew Featherstone");
    await check("a guest's lobby", bob);
    await check("the owner's lobby");
    await named(ann, "Start the round").click();
    await type(bob, "plate", "stranger", "pelat");
    await check("a round", bob);
    await check("an owner who watches");
    await joinAs(ann, "Ann");
    await type(ann, "plate", "rating");
    await named(ann, "Table").click();
    await check("the table's dialog");
    await confirm(ann, "End the round");
    await ann.getByText("Allow a word").click();
    await check("the reveal");
    await named(ann, "Table").click();
    await named(ann, "Big screen").click();
    await check("the reveal on the big screen");
    await named(ann, "Back").click();
    await named(ann, "Table").click();
    await named(ann, "Spelling Bee").click();
    await bob.locator(".hive").waitFor();
    await type(bob, "excellently", "cell");
    await type(ann, "lynx");
    await check("a hive");
    await atTable(ann, "Show the answers");
    await expect(bob.getByLabel("You missed")).toBeVisible();
    await check("its answers", bob);
    await host.kill();
    await expect(bob.locator(".banner")).toBeVisible();
    await check("cut off", bob);
  });

  test(`Yahtzee at a table, on a ${screen} screen`, async ({ host, visit }) => {
    const boxes =
      "ones twos threes fours fives sixes three-kind four-kind full-house large-straight".split(
        " ",
      );
    const turns = [...boxes, "small-straight"].map(
      (box) => `roll 12345; score ${box}; roll 33355; score ${box}`,
    );
    await host.start(`players Ann Bob; ${turns.join("; ")}; roll; score chance; host`);
    const [ann, bob] = [
      await visit(host.ownerLink, "Ann", options),
      await visit(host.guestLink, "Bob", options),
    ];
    const check = checker(bob, `${screen}-dice`);
    await ann.getByLabel("Coach").selectOption("Allowed");
    await named(ann, "Start the game").click();
    await expect(status(bob)).toContainText("Your turn");
    await check("before the roll");
    await named(bob, "Roll").click();
    await named(bob, "Hint").click();
    await expect(status(bob)).toContainText("Best", { timeout: 60_000 });
    await check("a hint");
    await check("watching", ann);
    await named(bob, "Why").click();
    await bob.getByRole("dialog").waitFor({ timeout: 60_000 });
    await check("why");
    await named(bob, "Close").click();
    await named(ann, "Table").click();
    await named(ann, "Big screen").click();
    await check("the big screen", ann);
    await named(ann, "Back").click();
    await bob.getByRole("button", { name: /^Yahtzee/ }).click();
    await check("a zero");
    await named(bob, "Score 0").click();
    await playTurn(ann);
    await playTurn(bob);
    await bob.getByLabel("Luck and skill").waitFor();
    await check("the end");
    await atTable(ann, "End the table");
    await bob.getByText("The table has ended").waitFor();
    await check("the table has ended");
  });
}
