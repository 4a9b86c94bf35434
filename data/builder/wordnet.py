"""Reads WordNet's senses, how often each was seen, and its irregular forms."""

import collections
import re
from dataclasses import dataclass
from pathlib import Path

from builder.labels import PLAIN_WORD, is_blocked

WORDNET = Path("/usr/share/wordnet")

# WordNet's name for each part of speech, and ours.
PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PART_IN_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

OFFENSIVE = re.compile(
    r"offensive (term|name|word|slang)|(derogatory|disparaging|pejorative) (term|name|word)"
    r"|\((often |sometimes |usually )?(offensive|derogatory|disparaging|pejorative)[^)]*\)"
    r"|(considered|regarded as) (offensive|derogatory|disparaging)|derogatorily|disparagingly"
    r"|ethnic slur\)|obscene term|vulgar slang|(vulgar|obscene) (term|word|slang)"
    r"|\bNegro|\bBlacks?\b(?! (Sea|Hills|Death|Forest))|melanin pigments|dark-skinned race"
    r"|(black|yellow|red|white) (race|person)|subnormal intelligence|mental(ly)? retard"
)
# The usage domains "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_DOMAIN = re.compile(r";u (06717170|06718862|07124340) n")


@dataclass(frozen=True)
class Sense:
    part: str
    meaning: str
    # How often it occurs in WordNet's sample of texts.
    seen: int = 0


def records(name: str) -> list[str]:
    lines = (WORDNET / name).read_text(encoding="latin-1").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def inoffensive_synsets(part: str) -> dict[str, tuple[set[str], str]]:
    """Maps each synset's offset to its words, as spelled, and its definition."""
    synsets = {}
    for line in records(f"data.{part}"):
        head, gloss = line.split(" | ", 1)
        definition = gloss.split('"')[0].rstrip(" ;:,(").lstrip()
        if OFFENSIVE_DOMAIN.search(head) or OFFENSIVE.search(definition):
            continue
        if not definition or any(map(is_blocked, PLAIN_WORD.findall(definition.lower()))):
            continue
        fields = head.split()
        spelled = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        synsets[fields[0]] = (
            {word.split("(")[0] for word in spelled},
            definition.replace("`", "'"),
        )
    return synsets


def sense_counts() -> dict[tuple[str, str], list[int]]:
    """Maps a word and part of speech to its senses' counts, in the index's order: highest first."""
    counts = collections.defaultdict(list)
    for line in records("cntlist.rev"):
        key, _, count = line.split()
        word, kind = key.split("%")
        counts[word, PART_IN_SENSE_KEY[kind[0]]].append(int(count))
    return {key: sorted(seen, reverse=True) for key, seen in counts.items()}


def senses() -> dict[str, list[Sense]]:
    """Maps each word of letters alone to its senses, the commonest first."""
    counts = sense_counts()
    found = collections.defaultdict(list)
    for part, our_name in PARTS_OF_SPEECH.items():
        synsets = inoffensive_synsets(part)
        for line in records(f"index.{part}"):
            word, _, size, *rest = line.split()
            seen = counts.get((word, part), []) + [0] * int(size)
            for offset, count in zip(rest[-int(size) :], seen):
                words, definition = synsets.get(offset, (set(), ""))
                # The index is in lower case; a name is capitalised in its synset.
                if word in words and PLAIN_WORD.fullmatch(word) and not is_blocked(word):
                    found[word].append(Sense(our_name, definition, count))
    return {word: sorted(all_, key=lambda sense: -sense.seen) for word, all_ in found.items()}


def irregular_forms() -> dict[tuple[str, str], list[str]]:
    """Maps a form and part of speech to its bases."""
    return {
        (form, our_name): bases
        for part, our_name in PARTS_OF_SPEECH.items()
        for form, *bases in map(str.split, records(f"{part}.exc"))
    }
