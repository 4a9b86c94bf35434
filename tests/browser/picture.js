// This script makes the README's picture from the real pages, as three phones show them.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { joinAs } from "./hosting.js";
import { launchOptions, PHONE } from "./playwright.config.js";
import { named, PROGRAM, runIn, swipe, type } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "picture-"));
const browser = await chromium.launch(launchOptions);
const viewport = { width: 375, height: 700 };

async function open(link) {
  const page = await browser.newPage({ ...PHONE, viewport, reducedMotion: "reduce" });
  await page.goto(link);
  return page;
}

/** Begins a round for three, and gives what `play` makes of their pages. */
async function atTable(script, play) {
  const env = { ...process.env, XDG_STATE_HOME: folder };
  const server = spawn(PROGRAM, ["--seed", "4", "-c", script], { env });
  try {
    const links = await new Promise((resolve) => {
      let told = "";
      server.stderr.on("data", (text) => {
        told += text;
        if (told.includes("can connect")) resolve(told.match(/http:\S+/g));
      });
    });
    const pages = [];
    for (const [place, name] of ["Ann", "Bob", "Cy"].entries()) {
      pages.push(await open(links[place === 0 ? 1 : 0]));
      await joinAs(pages[place], name);
    }
    await pages[0].getByRole("button", { name: /^Start/ }).click();
    return await play(pages);
  } finally {
    server.kill();
  }
}

const board = await atTable("board pers/latg/sine/ters; host", async ([ann, bob, cy]) => {
  await type(ann, "plate", "rating");
  await type(cy, "pea", "string", "tin");
  await type(bob, "stain", "later");
  let shot;
  const path = [0, 4, 5, 10, 6].map((cell) => [Math.floor(cell / 4), cell % 4]);
  await swipe(bob, path, async () => (shot = await bob.screenshot()));
  return shot;
});

const dice = await atTable("host yahtzee", async ([ann]) => {
  await named(ann, "Roll").click();
  await ann.locator(".offer:enabled").first().waitFor();
  return ann.screenshot({ animations: "disabled" });
});

runIn(folder, `puzzle RAEGINT; export hive.html title="Saturday's hive"`);
const hive = await open(pathToFileURL(join(folder, "hive.html")).href);
await type(hive, "rain", "train", "garage", "integer", "granite");
await hive.keyboard.type("trea");

const phones = [board, await hive.screenshot(), dice].map(
  (shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`,
);
const sheet = await browser.newPage({ viewport: { width: 1260, height: 740 } });
await sheet.setContent(`<style>
  body { margin: 0; height: 100vh; display: flex; justify-content: space-around; align-items: center }
  img { border: 12px solid #222; border-radius: 36px }
</style>${phones.join("")}`);
const path = fileURLToPath(new URL("../../docs/phones.png", import.meta.url));
await sheet.screenshot({ path, omitBackground: true });
await browser.close();
rmSync(folder, { recursive: true });
