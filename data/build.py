#!/usr/bin/env python3
"""Rebuilds the latest word lists, the definitions and the notices in this folder from `labels`.

Needs Debian's `scowl` (2020.12.07) and `wordnet-base` (3.0) packages.
The earlier editions keep their words, and daily-hives.txt is left alone.
"""

import gzip
import shutil
from collections.abc import Iterable
from pathlib import Path

from builder import british, definitions, lists

HERE = Path(__file__).resolve().parent
DOCS = Path("/usr/share/doc")
SIZES = ("common", "standard", "large")


def as_bytes(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def lines_of(name: str) -> list[str]:
    return (HERE / name).read_text(encoding="utf-8").split()


def edition(number: int) -> lists.Lists:
    """Reads an earlier edition, which is kept as its differences from the latest."""
    return {
        size: set(lines_of(f"{size}.txt")) ^ {line[1:] for line in lines_of(f"{size}-{number}.diff")}
        for size in SIZES
    }


def differences(other: set[str], latest: set[str]) -> bytes:
    return as_bytes(("+" if word in other else "-") + word for word in sorted(other ^ latest))


def main() -> None:
    first, second = edition(1), edition(2)
    hives = lines_of("daily-hives.txt")
    latest = lists.third_edition(second, hives)
    spelling = british.Spelling(latest["large"])
    table = list(definitions.table(latest, spelling.american_of))
    in_british = spelling.respelled(latest, defined={line.split("\t")[0] for line in table})
    lists.keep_pangrams(in_british, latest, hives)

    for size, words in latest.items():
        (HERE / f"{size}.txt").write_bytes(as_bytes(sorted(words)))
    for name, others in (("1", first), ("2", second), ("british", in_british)):
        for size, words in others.items():
            (HERE / f"{size}-{name}.diff").write_bytes(differences(words, latest[size]))
    (HERE / "definitions.tsv.gz").write_bytes(gzip.compress(as_bytes(table), mtime=0))

    shutil.copyfile(DOCS / "scowl/copyright", HERE / "licenses/SCOWL.txt")
    shutil.copyfile(DOCS / "wordnet-base/copyright", HERE / "licenses/WordNet.txt")


if __name__ == "__main__":
    main()
