import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "line",
  timeout: 120_000,
  workers: 2,
  fullyParallel: true,
  use: { launchOptions, timezoneId: "America/Los_Angeles", actionTimeout: 15_000 },
  projects: [
    { name: "phone", use: PHONE, grepInvert: /@keyboard/ },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grep: /@keyboard/ },
  ],
});
