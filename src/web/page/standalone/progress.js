// A reader's progress is kept in the browser's storage. docs/formats.md has the format.

const STORAGE_VERSION = 1;

/**
 * Every field only grows, so that what two tabs have done can always be joined.
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} begun This is the day of the first move, or empty.
 * @property {string[]} words They are judged anew each time, since a later export may have another list.
 * @property {string[]} overtime
 * @property {string[]} shown Clues have given these away.
 * @property {string[]} sent The reader has shared these codes, which are therefore no friend's.
 * @property {number} milliseconds So much of the time limit has been used.
 * @property {number} extraMilliseconds These were played in overtime, or with no limit.
 * @property {number} goalSeconds
 * @property {boolean} isTimeUp
 * @property {boolean} isInOvertime
 * @property {boolean} hasGivenUp
 * @property {boolean} hasUsedHints
 * @property {[name: string, code: string][]} codes
 */

/**
 * Anything may be in storage, so only what has the right type is taken from either.
 * @param {Partial<Record<keyof Progress, unknown>>[]} both The later one's code for a name counts.
 * @returns {Progress}
 */
function joinProgress(...both) {
  const values = (/** @type {keyof Progress} */ field) => both.map((own) => own[field]);
  const items = (/** @type {keyof Progress} */ field) => values(field).filter(Array.isArray).flat();
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const texts = (/** @type {keyof Progress} */ field) =>
    [...new Set(items(field).filter(isText))].sort();
  const most = (/** @type {keyof Progress} */ field) =>
    Math.max(
      0,
      ...values(field).map((own) =>
        Number.isInteger(own) && Number(own) < 2 ** 31 ? Number(own) : 0,
      ),
    );
  const days = values("begun")
    .filter(isText)
    .filter((day) => /^\d{4}-\d\d-\d\d$/.test(day));
  const codes = items("codes").filter(
    (own) => Array.isArray(own) && isText(own[0]) && isText(own[1]),
  );
  return {
    version: STORAGE_VERSION,
    begun: days.sort()[0] ?? "",
    words: texts("words"),
    overtime: texts("overtime"),
    shown: texts("shown"),
    sent: texts("sent"),
    milliseconds: most("milliseconds"),
    extraMilliseconds: most("extraMilliseconds"),
    goalSeconds: most("goalSeconds"),
    isTimeUp: values("isTimeUp").includes(true),
    isInOvertime: values("isInOvertime").includes(true),
    hasGivenUp: values("hasGivenUp").includes(true),
    hasUsedHints: values("hasUsedHints").includes(true),
    codes: [...new Map(codes)].sort(),
  };
}

/** @type {Map<string, Keeper>} Without storage, a puzzle's words still last while the page is open. */
const keepers = new Map();

/** @param {string} puzzleKey */
export function keeperOf(puzzleKey) {
  const keeper = keepers.get(puzzleKey) ?? new Keeper(puzzleKey);
  keepers.set(puzzleKey, keeper);
  keeper.load();
  return keeper;
}

class Keeper {
  progress = joinProgress();
  isKept = true;
  /** A later release has written the entry, which this one must not cut down. */
  isNewer = false;

  /** @param {string} puzzleKey */
  constructor(puzzleKey) {
    this.key = `wordgames:${puzzleKey}`;
  }

  /** Takes in what is stored, and gives it as text. */
  load() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      const stored = JSON.parse(text ?? "{}") ?? {};
      this.isNewer = stored.version > STORAGE_VERSION;
      if (this.isNewer) this.isKept = false;
      else this.progress = joinProgress(this.progress, stored);
    } catch (error) {
      if (!(error instanceof SyntaxError)) this.isKept = false;
    }
    return text;
  }

  /** @param {(progress: Progress) => void} change */
  update(change) {
    const stored = this.load();
    change(this.progress);
    this.progress = joinProgress(this.progress);
    const text = JSON.stringify(this.progress);
    if (this.isNewer || text === stored) return;
    try {
      localStorage.setItem(this.key, text);
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  /** @param {() => void} listener It is called when another tab has moved. @param {AbortSignal} signal */
  watch(listener, signal) {
    const takeIn = (/** @type {StorageEvent} */ event) => {
      if (event.key !== this.key) return;
      // Two tabs may have written at once, and then each puts back what the other lacked.
      this.update(() => {});
      listener();
    };
    addEventListener("storage", takeIn, { signal });
  }
}
