"""Finds the word that another is inflected from."""

import re
from collections.abc import Iterator

# The regular endings of each part of speech, and what they replace. As in WordNet's morphy(7WN),
# a base in -e is tried first, so that "dines" comes from "dine" and not from "din".
ENDINGS = {
    "noun": [("s", ""), ("ies", "y"), ("es", ""), ("men", "man")],
    "verb": [("s", ""), ("ies", "y"), ("es", ""), ("ied", "y")]
    + [("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")],
}
TAKES_ES = re.compile("(s|x|z|ch|sh|o)$")
# One syllable with a short vowel doubles its last letter, so "hoped" is not from "hop".
MUST_DOUBLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def regular_bases(word: str, part: str) -> Iterator[str]:
    """What the word could be a regular form of, whether or not those are words."""
    for ending, replaced in ENDINGS.get(part, []):
        if not word.endswith(ending) or word.endswith("ss"):
            continue
        base = word.removesuffix(ending) + replaced
        if replaced or ending == "s":
            yield base
        elif ending == "es":
            if TAKES_ES.search(base):
                yield base
        else:
            if not MUST_DOUBLE.fullmatch(base):
                yield base
            if base[-1:] == base[-2:-1]:
                yield base[:-1]


def name_of_form(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "-ing form"
    if word in ("am", "are") or (word.endswith("s") and word != "was"):
        return "present tense"
    return "past form"
