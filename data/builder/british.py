"""Respells the lists as SCOWL's British lists do."""

import re
import unicodedata
from pathlib import Path

from builder.labels import is_for_adults

SCOWL = Path("/usr/share/dict/scowl")

# A word with no American twin joins a list up to this SCOWL size.
LARGEST_SIZE = {"common": 35, "standard": 60}

# The two spellings of a word are the same once these have been replaced.
DIFFERENCES = [
    ("ou", "o"),
    ("(?<=[iy])z", "s"),
    ("[ao]e", "e"),
    ("(?<=[tbgcv])e?re?", "r"),
    (r"(.)\1", r"\1"),
    ("(?<=en)c|(?<=ti)c", "s"),
    ("gue?", "g"),
    ("grey", "gray"),
    ("e(?=a?ble|ment|ing)", ""),
    ("^sc", "sk"),
]


def fold_accents(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl_words(spelling: str, largest_size: int = 95) -> set[str]:
    """SCOWL keeps names, abbreviations and contractions in files other than `words`."""
    paths = [p for p in SCOWL.glob(f"{spelling}-words.*") if int(p.suffix[1:]) <= largest_size]
    return {fold_accents(w) for path in paths for w in path.read_text(encoding="utf-8").split()}


def skeleton(word: str) -> str:
    for pattern, replacement in reversed(DIFFERENCES):
        word = re.sub(pattern, replacement, word)
    return word


class Spelling:
    def __init__(self, words: set[str]) -> None:
        american, self.british = scowl_words("american") & words, scowl_words("british") & words
        # Oxford's -ize is British too, so "organize" stays beside "organise".
        accepted = self.british.union(*map(scowl_words, ["english", "british_z", "british_variant_1"]))
        self.only_american = (american | scowl_words("variant_1")) - accepted
        by_skeleton = {skeleton(word): word for word in sorted(american, reverse=True)}
        twins = {word: by_skeleton.get(skeleton(word)) for word in self.british - american}
        self.american_of = {word: twin for word, twin in twins.items() if twin}

    def respelled(self, lists: dict[str, set[str]], defined: set[str]) -> dict[str, set[str]]:
        """A British word is judged as its American twin was."""
        british = {}
        for size, largest in LARGEST_SIZE.items():
            with_twin = {word for word, twin in self.american_of.items() if twin in lists[size]}
            alone = (scowl_words("british", largest) & self.british) - self.american_of.keys()
            fit = {word for word in alone & defined if size != "common" or not is_for_adults(word)}
            british[size] = (lists[size] - self.only_american) | with_twin | fit
        return british
