"""Makes the latest edition of the word lists from the one before it and our judgments."""

from builder import labels
from builder.british import scowl_words
from builder.labels import is_blocked, is_for_adults

# These are the marks in the files of labels.
EVERYDAY, ORDINARY, ON_THE_LINE, RARE, OFFENSIVE = 4, 3, 2, 1, -1

Lists = dict[str, set[str]]


def marks_in(name: str) -> dict[str, list[int]]:
    return {
        word: [OFFENSIVE if mark == "X" else int(mark) for mark in marks]
        for word, *marks in labels.rows(name)
    }


def verdict(marks: list[int]) -> int:
    """Gives the third mark if there is one, and otherwise the lowest."""
    return marks[2] if len(marks) > 2 else min(marks)


def fits_hives(word: str) -> bool:
    """A newspaper's hive never has an S."""
    return len(word) >= 4 and len(set(word)) <= 7 and "s" not in word


def is_sure(marks: list[int], earlier: list[int] | None) -> bool:
    """Tells whether all the marks and the earlier verdict put a word on one side of the line."""
    opinions = marks + ([verdict(earlier)] if earlier else [])
    return min(opinions) >= ORDINARY or max(opinions) <= RARE or verdict(marks) == OFFENSIVE


def keep_pangrams(lists: Lists, spares: Lists, hives: list[str]) -> None:
    """Gives a list the shortest spare pangram of each hive that has none there."""
    for size in ("standard", "common"):
        lacking = set(map(frozenset, hives)) - set(map(frozenset, lists[size]))
        fit = {w for w in spares["standard"] if size == "standard" or not is_for_adults(w)}
        best_last = sorted(fit, key=lambda w: (w not in spares[size], len(w), w), reverse=True)
        lists[size] |= set({frozenset(w): w for w in best_last if frozenset(w) in lacking}.values())
    lists["standard"] |= lists["common"]


def third_edition(second: Lists, daily_hives: list[str]) -> Lists:
    earlier, marks = marks_in("hive-words.tsv"), marks_in("board-words.tsv")
    verdicts = {word: verdict(own) for word, own in marks.items()}

    def at_least(least: int) -> set[str]:
        return {word for word, mark in verdicts.items() if mark >= least and not is_blocked(word)}

    settled = {w for w, own in marks.items() if not fits_hives(w) or is_sure(own, earlier.get(w))}
    standard = (second["standard"] - settled) | (at_least(ORDINARY) & settled)

    # A child is not asked for grey as well as gray.
    newly_everyday = at_least(EVERYDAY) - (scowl_words("british") - second["common"])
    everyday = ((second["common"] - marks.keys()) | newly_everyday) & standard
    common = {word for word in everyday if not is_for_adults(word) and not labels.is_screened(word)}

    lists = {"common": common, "standard": standard}
    keep_pangrams(lists, second, daily_hives)
    return lists | {"large": second["large"] | standard}
