// Result codes are written and read here, in the format of docs/formats.md. Bits are a text of 0 and 1.

/** @import { Puzzle } from "./table.js" */
import { daysBetween } from "./calendar.js";

const CODE_DIGITS = "0123456789bcdfghjklmnpqrstvwxz";
const CODE_LETTERS = "abcdefghijklmnopqrstuvwxyz/ _";
const OTHER_CHARACTER = 30;
const END_OF_TEXT = 31;
const HELP_BITS = ["hints", "undo", "a restart", "another time limit", "no clock", "a late start"];
const DAMAGED = "The code is damaged, since some of it is missing or has been changed.";

/**
 * @typedef {object} Result
 * @property {string[]} help These are among `HELP_BITS`.
 * @property {number[]} words These are places among the answers, in ascending order.
 * @property {number[]} overtime
 * @property {number} revealed
 * @property {number} seconds The whole goal took so long, or this is 0.
 */

/** @param {number} value @param {number} width */
function fixedBits(value, width) {
  return value.toString(2).padStart(width, "0");
}

/** @param {number} value @param {number} order */
function numberBits(value, order) {
  const bits = (value + 2 ** order).toString(2);
  return "0".repeat(bits.length - 1 - order) + bits;
}

/** @param {number} members @param {number} places */
function orderOfGaps(members, places) {
  return 31 - Math.clz32(Math.max(places / (members + 1), 1));
}

/** @param {number[]} members @param {number} places */
function setBits(members, places) {
  const order = orderOfGaps(members.length, places);
  const gaps = members.map((member, at) => numberBits(member - (members[at - 1] ?? -1) - 1, order));
  return numberBits(members.length, 3) + gaps.join("");
}

/** @param {string} character */
function characterBits(character) {
  const place = CODE_LETTERS.indexOf(character);
  if (place >= 0) return fixedBits(place, 5);
  return fixedBits(OTHER_CHARACTER, 5) + numberBits(character.codePointAt(0) ?? 0, 10);
}

/** @param {number} group */
function groupDigits(group) {
  return [4, 3, 2, 1, 0].map((place) => CODE_DIGITS[Math.floor(group / 30 ** place) % 30]).join("");
}

/**
 * Gives the lowest 24 bits of the CRC-32, as digits.
 * @param {string} digits
 */
function checkDigits(digits) {
  let crc = -1;
  for (const digit of digits) {
    crc ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return groupDigits(~crc & 0xffffff);
}

/** @param {Puzzle} puzzle @param {Result} result */
export function writeCode({ code, daily, answers }, result) {
  const fields = [
    fixedBits(code.game, 4),
    ...HELP_BITS.map((help) => Number(result.help.includes(help))),
    daily ? `1${fixedBits(daysBetween("1000-01-01", daily), 22)}` : "0",
    ...[...code.puzzle].map(characterBits),
    fixedBits(END_OF_TEXT, 5),
    numberBits(answers.length, 6),
    fixedBits(code.checksum, 24),
    setBits(result.words, answers.length),
    setBits(result.overtime, answers.length),
    numberBits(result.revealed, 0),
    numberBits(result.seconds && result.seconds + 1, 0),
  ].join("");
  const groups = Math.ceil((12 + fields.length) / 24);
  const bits = (fixedBits(groups, 12) + fields).padEnd(24 * groups, "0");
  const digits = bits.replace(/.{24}/g, (group) => groupDigits(Number.parseInt(group, 2)));
  return `wg1${digits}${checkDigits(digits)}`;
}

class BitReader {
  at = 0;

  /** @param {string} digits */
  constructor(digits) {
    this.bits = digits.replace(/.{5}/g, (group) => {
      const values = [...group].map((digit) => CODE_DIGITS.indexOf(digit));
      const value = values.reduce((all, own) => 30 * all + own);
      if (values.includes(-1) || value >= 2 ** 24) throw new Error(DAMAGED);
      return fixedBits(value, 24);
    });
  }

  /** @param {number} width */
  take(width) {
    this.at += width;
    if (this.at > this.bits.length) throw new Error(DAMAGED);
    return Number.parseInt(this.bits.slice(this.at - width, this.at), 2);
  }

  /** @param {number} order */
  number(order) {
    const zeros = this.bits.indexOf("1", this.at) - this.at;
    if (zeros < 0 || zeros >= 32) throw new Error(DAMAGED);
    return this.take(2 * zeros + order + 1) - 2 ** order;
  }

  skipText() {
    for (let next = this.take(5); next !== END_OF_TEXT; next = this.take(5)) {
      if (next === OTHER_CHARACTER) this.number(10);
    }
  }

  /** @param {number} places */
  set(places) {
    const size = this.number(3);
    /** @type {number[]} */
    const members = [];
    while (members.length < size) {
      const member = (members.at(-1) ?? -1) + 1 + this.number(orderOfGaps(size, places));
      if (member >= places) throw new Error(DAMAGED);
      members.push(member);
    }
    return members;
  }
}

/**
 * Finds the codes in a message, whatever spaces and punctuation have got into them.
 * @param {string} message
 */
export function codesIn(message) {
  const text = message.replace(/[^a-z0-9]/gi, "").toLowerCase();
  const codes = [];
  for (let at = text.indexOf("wg1"); at >= 0; at = text.indexOf("wg1", at)) {
    const length = 5 * new BitReader(text.slice(at + 3, at + 8)).take(12);
    const digits = text.slice(at + 3, at + 3 + length);
    const code = `wg1${digits}${checkDigits(digits)}`;
    if (!text.startsWith(code, at)) throw new Error(DAMAGED);
    codes.push(code);
    at += code.length;
  }
  if (codes.length > 0) return codes;
  if (/wg[2-9]/.test(text)) throw new Error("The code is of a later version than this page.");
  throw new Error("This is not a result code. A code begins with wg1.");
}

/**
 * Gives null if the code is of another puzzle or list. The answers tell that, however it is turned.
 * @param {Puzzle} puzzle @param {string} code It has come from `codesIn`.
 * @returns {Result | null}
 */
export function readCode(puzzle, code) {
  const reader = new BitReader(code.slice(3, -5));
  const places = puzzle.answers.length;
  reader.take(12);
  if (reader.take(4) !== puzzle.code.game) return null;
  const help = HELP_BITS.filter(() => reader.take(1));
  if (reader.take(1)) reader.take(22);
  reader.skipText();
  if (reader.number(6) !== places || reader.take(24) !== puzzle.code.checksum) return null;
  const [words, overtime] = [reader.set(places), reader.set(places)];
  return {
    help,
    words,
    overtime,
    revealed: reader.number(0),
    seconds: Math.max(reader.number(0) - 1, 0),
  };
}
