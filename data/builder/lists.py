"""Makes the word lists: the first edition from SCOWL, and the second from that and our judgments."""

import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from builder import labels, wordnet
from builder.forms import regular_bases
from builder.labels import PLAIN_WORD, is_abbreviation, is_blocked, is_for_adults

SCOWL = Path("/usr/share/dict/scowl")

# For each list, the largest SCOWL size, and the spellings or None for all.
FIRST_EDITION = {
    "common": (35, ("english", "american")),
    "standard": (60, ("english", "american", "variant_1")),
    "large": (80, None),
}

# The marks of labels/words.tsv.
EVERYDAY, ORDINARY, ON_THE_LINE, RARE = 4, 3, 2, 1

Lists = dict[str, set[str]]


def fold_accents(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl_words(largest_size: int, spellings: tuple[str, ...] | None) -> set[str]:
    """SCOWL keeps names, abbreviations and contractions in files other than `words`."""
    words: set[str] = set()
    for path in SCOWL.glob("*-words.*"):
        spelling, size = path.name.split("-words.")
        if int(size) <= largest_size and (spellings is None or spelling in spellings):
            words.update(map(fold_accents, path.read_text(encoding="utf-8").split()))
    plain = filter(PLAIN_WORD.fullmatch, words)
    return {word for word in plain if not is_blocked(word) and not is_abbreviation(word)}


def first_edition() -> Lists:
    return {name: scowl_words(*recipe) for name, recipe in FIRST_EDITION.items()}


def verdicts() -> Iterator[tuple[str, int]]:
    """The third mark if there is one, and otherwise the lower of two that agree."""
    for word, *marks in labels.rows("words.tsv"):
        numbers = [-1 if mark == "X" else int(mark) for mark in marks]
        if len(numbers) == 2 and min(numbers) < ORDINARY and max(numbers) >= ON_THE_LINE:
            raise SystemExit(f"words.tsv: {word} is a close call, and needs a third mark")
        yield word, numbers[2] if len(numbers) > 2 else min(numbers)


def plurals_of(bases: Collection[str], words: set[str]) -> dict[str, str]:
    """Maps those of `words` that can only be a base with -s to that base."""
    plurals = {}
    for word in words:
        own = [base for base in regular_bases(word, "verb") if word.endswith("s") and base in words]
        if own and all(base in bases for base in own):
            plurals[word] = own[0]
    return plurals


def with_forms(marks: dict[str, int], first: Lists) -> dict[str, int]:
    """A form that was not judged follows its base into `standard`, or out of it."""
    moved = {w for w, mark in marks.items() if (mark >= ORDINARY) != (w in first["standard"])}
    senses, written = wordnet.senses(), labels.rows("definitions.tsv")
    parts = {(word, sense.part) for word in moved for sense in senses.get(word, [])}
    parts |= {(word, part) for word, part, meaning in written if not meaning.startswith("=")}
    forms = {
        plural: base
        for plural, base in plurals_of(moved, first["large"]).items()
        # "avionics" is a word in its own right, and nobody needs "gadzookses".
        if plural not in first["common"] and plural not in senses
        if marks[base] < ORDINARY or (base, "noun") in parts or (base, "verb") in parts
    }
    for word, _, meaning in written:
        if meaning.startswith("=") and meaning[1:] in marks and word not in first["large"]:
            forms[word] = meaning[1:]
    return {form: min(ORDINARY, marks[base]) for form, base in forms.items()} | marks


def missing_pangrams(words: set[str], spares: set[str], hives: list[str]) -> set[str]:
    """The shortest of `spares` for each hive that has no pangram among `words`."""
    lacking = set(map(frozenset, hives)) - set(map(frozenset, words))
    longest_first = sorted(spares, key=lambda word: (len(word), word), reverse=True)
    return set({frozenset(w): w for w in longest_first if frozenset(w) in lacking}.values())


def second_edition(first: Lists, daily_hives: list[str]) -> Lists:
    marks = with_forms(dict(verdicts()), first)

    def at_least(least: int) -> set[str]:
        return {word for word, mark in marks.items() if mark >= least and not is_blocked(word)}

    standard = (first["standard"] - marks.keys()) | at_least(ORDINARY)
    standard |= missing_pangrams(standard, first["common"], daily_hives)

    for_children = {word for word in standard if not is_for_adults(word)}
    everyday = at_least(EVERYDAY) - first["common"]
    common = (first["common"] | everyday | plurals_of(everyday, standard).keys()) & for_children
    common |= missing_pangrams(common, for_children, daily_hives)
    return {"common": common, "standard": standard, "large": first["large"] | at_least(RARE)}
