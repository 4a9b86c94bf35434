#!/usr/bin/env python3
"""Rebuilds the word lists, the definitions and the notices in this folder from `labels`.

Needs Debian's `scowl` (2020.12.07) and `wordnet-base` (3.0) packages.
It leaves daily-hives.txt alone: no day of that calendar ever moves.
"""

import gzip
import shutil
from collections.abc import Iterable
from pathlib import Path

from builder import definitions, lists

HERE = Path(__file__).resolve().parent
DOCS = Path("/usr/share/doc")


def as_bytes(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def differences(earlier: set[str], latest: set[str]) -> list[str]:
    """What turns the latest list into the earlier one."""
    return [("+" if word in earlier else "-") + word for word in sorted(earlier ^ latest)]


def main() -> None:
    first = lists.first_edition()
    latest = lists.second_edition(first, (HERE / "daily-hives.txt").read_text().split())
    for name, words in latest.items():
        (HERE / f"{name}.txt").write_bytes(as_bytes(sorted(words)))
        (HERE / f"{name}-1.diff").write_bytes(as_bytes(differences(first[name], words)))

    table = as_bytes(definitions.table(latest))
    (HERE / "definitions.tsv.gz").write_bytes(gzip.compress(table, mtime=0))

    shutil.copyfile(DOCS / "scowl/copyright", HERE / "licenses/SCOWL.txt")
    shutil.copyfile(DOCS / "wordnet-base/copyright", HERE / "licenses/WordNet.txt")


if __name__ == "__main__":
    main()
