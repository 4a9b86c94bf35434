// These tests run the real `host` on loopback, and give each person a browser context of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test as base, expect, named, PROGRAM } from "./support.js";

class Host {
  constructor(folder) {
    this.folder = folder;
  }

  /** Runs a script, and waits until its `host` has told who can connect. */
  async start(script) {
    const env = { ...process.env, XDG_STATE_HOME: join(this.folder, "state") };
    this.process = spawn(PROGRAM, ["--json", "--seed", "7", "-c", script], {
      cwd: this.folder,
      env,
    });
    this.closed = once(this.process, "close");
    [this.told, this.printed] = ["", ""];
    this.process.stderr.on("data", (text) => (this.told += text));
    this.process.stdout.on("data", (text) => (this.printed += text));
    await expect.poll(() => this.told + this.printed, { timeout: 60_000 }).toMatch(/connect|proxy/);
    const links = this.told.match(/https?:\S+/g);
    [this.guestLink, this.ownerLink] = [links[0], links.at(-1)];
  }

  async kill() {
    this.process?.kill("SIGKILL");
    await this.closed;
  }

  /** Gives the result of each command that is not quiet, once the script has ended. */
  async results() {
    expect(await this.closed).toEqual([0, null]);
    return this.printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
}

export const test = base.extend({
  host: async ({ folder }, use) => {
    const host = new Host(folder);
    await use(host);
    await host.kill();
  },
  /** Opens a link in a browser of its own, and joins if there is a name. */
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (link, name, options = {}) => {
      const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      // A socket fails to connect whenever its server is down.
      const isFault = (line) => line.type() === "error" && !line.text().includes("WebSocket");
      context.on("console", (line) => isFault(line) && faults.push(line.text()));
      const page = await context.newPage();
      await page.goto(link);
      if (name) await joinAs(page, name);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export async function joinAs(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await named(page, "Join").click();
  await expect(page.locator(".bar p")).toContainText(name);
}

/** Presses a button, and then the one of the same name in the dialog that asks. */
export async function confirm(page, name, answer = name) {
  await named(page, name).last().click();
  await page.locator("dialog").last().getByRole("button", { name: answer, exact: true }).click();
}

/** Presses one of the buttons in the dialog "The table". */
export async function atTable(page, name) {
  await named(page, "Table").click();
  await confirm(page, name);
}

export const status = (page) => page.getByRole("status");
export const standings = (page) => page.getByLabel("Standings").first().locator("tbody tr");

/** Rolls, and fills the first box on offer. */
export async function playTurn(page) {
  await named(page, "Roll").click();
  const box = page.locator(".offer:enabled").first();
  const isZero = (await box.getAttribute("class")).includes("zero");
  await box.click();
  if (isZero) await named(page, "Score 0").click();
  await expect(page.locator(".offer:enabled")).toHaveCount(0);
}
