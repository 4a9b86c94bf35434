// A day is written as 2027-01-31, and is that of the reader's own calendar.

const DAY = 86_400_000;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} first @param {string} last */
export function daysBetween(first, last) {
  return (Date.parse(last) - Date.parse(first)) / DAY;
}

/** @param {string} day @param {number} days */
export function dayAfter(day, days) {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

const DAY_FORMAT = new Intl.DateTimeFormat(
  document.documentElement.lang.replace(/^(en|und)$/, "en-GB"),
  { weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC" },
);

/** @param {string} day */
export function dayInWords(day) {
  return DAY_FORMAT.format(Date.parse(day));
}
