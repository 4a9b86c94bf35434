// The tests make their pages with the real program, and compare them with its engine.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export const PROGRAM =
  process.env.WORDGAMES ?? fileURLToPath(new URL("../../target/debug/wordgames", import.meta.url));

/** Runs a script in the folder, and gives the result of each command that is not quiet. */
export function runIn(folder, script) {
  mkdirSync(folder, { recursive: true });
  const options = { cwd: folder, input: script, maxBuffer: 1 << 28, stdio: "pipe" };
  const lines = execFileSync(PROGRAM, ["--json"], options).toString().trim().split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export const test = base.extend({
  // No test passes with an error in the page, a breach of its policy, or a request for anything.
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
  folder: async ({ browserName }, use, info) => {
    mkdirSync(info.outputPath(browserName), { recursive: true });
    await use(info.outputPath(browserName));
  },
  /** Gives the result of a script's last command. */
  engine: async ({ folder }, use) => use((script) => runIn(folder, script).at(-1)),
  /** Opens the `page.html` that a script writes. */
  open: async ({ page, folder, engine }, use) =>
    use(async (script) => {
      engine(`${script} force=true`);
      await page.goto("about:blank");
      await page.goto(pathToFileURL(join(folder, "page.html")).href);
      await page.locator(".screen").waitFor();
    }),
  /** Gives the address of a static server of the folder. */
  site: async ({ folder }, use) => {
    const server = createServer((request, response) => {
      const isKnown = /^\/\w+\.html$/.test(request.url);
      response.writeHead(isKnown ? 200 : 204, { "content-type": "text/html" });
      response.end(isKnown ? readFileSync(join(folder, request.url)) : "");
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use(`http://127.0.0.1:${server.address().port}`);
    server.close().closeAllConnections();
  },
});

export const named = (page, name) => page.getByRole("button", { name, exact: true });
export const found = (page) => page.getByLabel("Found words").locator("bdi");
export const draft = (page) => page.getByLabel("Your word");

export async function type(page, ...words) {
  await page.locator(".game").waitFor();
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export async function giveUp(page) {
  await named(page, "Give up").click();
  await named(page, "Show them").click();
}

export async function sharedText(page) {
  await named(page, "Share").click();
  const text = await page.locator(".result").textContent();
  await named(page, "Close").click();
  return text;
}

export async function takeCode(page, message, name) {
  await named(page, "Share").click();
  await page.getByText("Compare with a friend").click();
  await page.getByLabel("Their result").fill(message);
  await page.getByLabel("Their name").fill(name);
  await named(page, "Compare").click();
}

/** Moves a finger through points, which are counted in tiles from the middle of the first. */
export async function swipe(page, points, beforeLifting = async () => {}) {
  const { x, y, width } = await page.locator(".tile").first().boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [at, [row, column]] of points.entries()) {
    const touchPoints = [{ x: x + (column + 0.5) * width, y: y + (row + 0.5) * width }];
    await touch.send("Input.dispatchTouchEvent", {
      type: at ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await beforeLifting();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touch.detach();
}

export { expect };
