"""Reads the model-labelled files in `data/labels`."""

import fnmatch
import re
from collections.abc import Callable
from pathlib import Path

LABELS = Path(__file__).resolve().parent.parent / "labels"
PLAIN_WORD = re.compile("[a-z]+")


def rows(name: str) -> list[list[str]]:
    """The tab-separated lines of a file, without its comments."""
    lines = (LABELS / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def patterns(name: str) -> Callable[[str], bool]:
    """A test for the words that a file names. In it, `*` stands for any letters."""
    entries = {entry for (line,) in rows(name) for entry in line.split()}
    wild = [fnmatch.translate(entry) for entry in entries if "*" in entry]
    matches = re.compile("|".join(wild) or "(?!)").match
    return lambda word: word in entries or matches(word) is not None


is_blocked = patterns("blocklist.txt")
is_for_adults = patterns("adult.txt")
is_slur = patterns("slurs.txt")
is_rude = patterns("rude.txt")


def is_screened(word: str) -> bool:
    return is_slur(word) or is_rude(word)
