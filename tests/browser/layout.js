// A state is checked for its layout and, in both themes, by axe. With SHOTS=FOLDER it leaves screenshots there.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "./support.js";

export const SCREENS = {
  narrow: [320, 568],
  phone: [390, 844],
  turned: [568, 320],
  desktop: [1280, 800],
};

/** Gives what sticks out of the screen, is too small to touch, or lies over another part. */
function layoutFaults() {
  const faults = [];
  const scope = document.querySelector("dialog") ?? document.documentElement;
  if (scope.scrollWidth > scope.clientWidth) faults.push("it scrolls sideways");
  for (const target of scope.querySelectorAll("button, summary, input, select, textarea")) {
    const { width, height } = target.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.99) faults.push(`${target.outerHTML} is small`);
  }
  const parts = [
    ...document.querySelectorAll(".bar, .progress, .entry, .figure, .controls, .side"),
  ];
  const boxes = scrollY > 0 ? [] : parts.map((part) => part.getBoundingClientRect());
  for (const [at, a] of boxes.entries()) {
    const isOver = (b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    if (boxes.slice(at + 1).some(isOver)) faults.push(`${parts[at].className} overlaps`);
  }
  return faults;
}

/** Gives a function that checks a page as it is now. Its screenshots are numbered under the name. */
export function checker(usualPage, name) {
  let number = 10;
  return async (state, page = usualPage) => {
    number++;
    expect.soft(await page.evaluate(layoutFaults), state).toEqual([]);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const path = `${process.env.SHOTS}/${colorScheme}-${name}-${number}.png`;
      if (process.env.SHOTS) await page.screenshot({ path });
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await (colorScheme === "dark"
        ? axe.withRules("color-contrast")
        : axe
      ).analyze();
      const told = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(told, `${state}, ${colorScheme}`).toEqual([]);
    }
  };
}
