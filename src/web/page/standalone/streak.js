// The days on which a daily puzzle was played are kept for the whole site, so a streak outlasts a new upload.

import { dayAfter, today } from "./calendar.js";

const DAYS_KEY = "wordgames:days";

/** @returns {unknown[]} */
function playedDays() {
  try {
    const { days } = JSON.parse(localStorage.getItem(DAYS_KEY) ?? "{}");
    return Array.isArray(days) ? days : [];
  } catch {
    return [];
  }
}

/** @param {string} day */
export function notePlayedDay(day) {
  const days = playedDays();
  try {
    if (!days.includes(day))
      localStorage.setItem(DAYS_KEY, JSON.stringify({ version: 1, days: [...days, day] }));
  } catch {
    // The puzzle's own notice tells that nothing is kept.
  }
}

/** Today does not break the streak before it is over. */
export function streak() {
  const days = new Set(playedDays());
  const last = days.has(today()) ? today() : dayAfter(today(), -1);
  let length = 0;
  while (days.has(dayAfter(last, -length))) length++;
  return length;
}
