#!/usr/bin/env python3
"""Rebuilds the word lists, definitions, daily hives and notices in this folder.

Needs Debian's `scowl` (2020.12.07) and `wordnet-base` (3.0) packages.
"""

import collections
import fnmatch
import gzip
import hashlib
import itertools
import re
import shutil
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
DOCS = Path("/usr/share/doc")

AMERICAN = ("english", "american", "variant_1")
# name: (largest SCOWL size, spellings or None for all)
LISTS = {
    "common": (35, ("english", "american")),
    "standard": (60, AMERICAN),
    "large": (80, None),
}

# The daily hives repeat after so many days. Changing it would move every day.
CALENDAR_DAYS = 1900

PLAIN_WORD = re.compile("[a-z]+")
OFFENSIVE_SENSE = re.compile(
    r"offensive (term|name|word|slang)|(derogatory|disparaging|pejorative) (term|name|word)"
    r"|ethnic slur\)|\((offensive|derogatory|disparaging|pejorative)\)|obscene term|vulgar slang"
)
# WordNet's usage domains "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_DOMAIN = re.compile(r";u (06717170|06718862|07124340) n")


def patterns(name):
    """Returns a test for the words that a file of patterns names."""
    text = re.sub("#.*", "", (HERE / name).read_text(encoding="utf-8"))
    wild = [fnmatch.translate(word) for word in text.split() if "*" in word]
    exact = set(text.split())
    matches = re.compile("|".join(wild) or "(?!)").match
    return lambda word: word in exact or matches(word) is not None


is_blocked = patterns("blocklist.txt")
is_abbreviation = patterns("abbreviations.txt")


def fold_accents(word):
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl_words(largest_size, spellings):
    """SCOWL keeps names, abbreviations and contractions in files other than `words`."""
    words = set()
    for path in SCOWL.glob("*-words.*"):
        spelling, size = path.name.split("-words.")
        if int(size) <= largest_size and (spellings is None or spelling in spellings):
            words.update(map(fold_accents, path.read_text(encoding="utf-8").split()))
    return sorted(
        word
        for word in words
        if PLAIN_WORD.fullmatch(word) and not is_blocked(word) and not is_abbreviation(word)
    )


def records(name):
    lines = (WORDNET / name).read_text(encoding="latin-1").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def inoffensive_senses(part_of_speech):
    """Maps each synset's offset to its words, as spelled, and its definition."""
    senses = {}
    for line in records(f"data.{part_of_speech}"):
        head, gloss = line.split(" | ", 1)
        definition = gloss.split('"')[0].rstrip(" ;:,(").lstrip()
        if OFFENSIVE_DOMAIN.search(head) or OFFENSIVE_SENSE.search(definition):
            continue
        if not definition or any(map(is_blocked, PLAIN_WORD.findall(definition.lower()))):
            continue
        fields = head.split()
        spelled = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        words = {word.split("(")[0] for word in spelled}
        senses[fields[0]] = (words, definition.replace("`", "'"))
    return senses


def definition_rows():
    """Yields (word, part of speech, definition), or `=base` for an irregular form."""
    for part_of_speech in ("noun", "verb", "adj", "adv"):
        senses = inoffensive_senses(part_of_speech)
        for line in records(f"index.{part_of_speech}"):
            word, _, count, *rest = line.split()
            for offset in rest[-int(count) :]:
                words, definition = senses.get(offset, ((), ""))
                # The index is in lower case; a name is capitalised in its synset.
                if word in words:
                    yield word, part_of_speech, definition
        for line in records(f"{part_of_speech}.exc"):
            form, *bases = line.split()
            for base in bases:
                yield form, part_of_speech, f"={base}"


def usual_hives(standard, common):
    """Maps each set of letters to its hives that have no S, 20 to 65 words and an everyday pangram."""
    words_with = collections.Counter(frozenset(word) for word in standard if len(word) >= 4)
    hives = collections.defaultdict(list)
    for letters in {frozenset(word) for word in common if len(set(word)) == 7 and "s" not in word}:
        for center in letters:
            outer = sorted(letters - {center})
            choices = (c for size in range(7) for c in itertools.combinations(outer, size))
            if 20 <= sum(words_with[frozenset((center, *choice))] for choice in choices) <= 65:
                hives[letters].append(center + "".join(outer))
    return hives


def daily_calendar(standard, common, published):
    """A published day keeps its hive for as long as that qualifies; otherwise it gets a spare."""

    def scrambled(hive):
        return hashlib.sha256(hive.encode()).digest()

    hives = usual_hives(standard, common)
    days = [hive if hive in hives.get(frozenset(hive), ()) else None for hive in published]
    days += [None] * (CALENDAR_DAYS - len(days))
    unused = hives.keys() - {frozenset(hive) for hive in days if hive}
    chosen = (min(hives[letters], key=scrambled) for letters in unused)
    spares = iter(sorted(chosen, key=lambda hive: scrambled(hive[::-1])))
    return [hive or next(spares) for hive in days]


def write_lines(name, lines):
    (HERE / name).write_bytes("".join(f"{line}\n" for line in lines).encode())


def main():
    lists = {name: scowl_words(*recipe) for name, recipe in LISTS.items()}
    for name, words in lists.items():
        write_lines(f"{name}.txt", words)

    calendar = HERE / "daily-hives.txt"
    published = calendar.read_text().split() if calendar.exists() else []
    write_lines(calendar.name, daily_calendar(lists["standard"], lists["common"], published))

    rows = [r for r in definition_rows() if PLAIN_WORD.fullmatch(r[0]) and not is_blocked(r[0])]
    rows.sort(key=lambda row: row[0])  # Stable, so the commonest sense stays first.
    table = "".join("\t".join(row) + "\n" for row in rows)
    (HERE / "definitions.tsv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))

    shutil.copyfile(DOCS / "scowl/copyright", HERE / "licenses/SCOWL.txt")
    shutil.copyfile(DOCS / "wordnet-base/copyright", HERE / "licenses/WordNet.txt")


if __name__ == "__main__":
    main()
