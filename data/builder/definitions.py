"""Makes the table that `define` and the clues are read from."""

import collections
import re
from collections.abc import Iterator
from dataclasses import dataclass

from builder import labels, wordnet
from builder.forms import name_of_form, regular_bases
from builder.wordnet import Sense

# A sense that is about sex. A word that has an innocent sense loses it.
SEXUAL = re.compile(
    r"sexual(ly)? (intercourse|activit|act\b|acts\b|desire|arous|excit|attract|relation|partner"
    r"|favor|pleasure|gratif|promisc|stimul|advance|perver|encounter|urge|passion|appetite"
    r"|interest|allur|suggest|provoc|unrestr|immoral|assault|abus|union|feeling|affair|conduct"
    r"|behavior|love|manner|practice|satisf|indulg|explicit|climax|drive|appeal|nature|impulse)"
    r"|\bha(ve|s|ving) sex|\b(oral|anal|engage in|to) sex\b|sex (act|appeal|partner)|\bsexy"
    r"|copulat|prostitut|\bwhor|brothel|\bpimp|genital(s|ia)?\b|penis|vagina|vulva|clitor"
    r"|orgasm|\bsemen\b|seminal fluid|masturbat|\berotic|pornogra|foreplay|\bcoit|fornicat"
    r"|promiscu|adulter(y|er|ess|ous)|\brap(e|ed|ing|ist)\b|sodom|\blewd|lasciv|lecher|\blustful"
    r"|slang for a homosexual|homosexual (man|male|charac)|effeminate|\bintercourse"
)
# Any other mention may be innocent biology. It stays in `define`, but is no clue.
DELICATE = re.compile(r"(?<![a-z])(homo|hetero|bi|trans)?sex(?!t|ag)|testi(s|cle)|\btestes|scrotum")

# The share of a word's uses that one of its inflected forms is taken to have.
SHARE_OF_A_FORM = 0.25

# A regular derivation: its pattern, its base's spelling and part of speech, its own part of
# speech, and its meaning.
DERIVATIONS = [
    ("(.+)ily", r"\1y", "adjective", "adverb", "in a way that is {}"),
    ("(.+)ly", r"\1", "adjective", "adverb", "in a way that is {}"),
    ("(.+l)y", r"\1e", "adjective", "adverb", "in a way that is {}"),
    ("(.+ic)ally", r"\1", "adjective", "adverb", "in a way that is {}"),
    ("(.+)iness", r"\1y", "adjective", "noun", "the state of being {}"),
    ("(.+)ness", r"\1", "adjective", "noun", "the state of being {}"),
    ("(?:un|non)(.{3,})", r"\1", "adjective", "adjective", "not {}"),
    ("re(.{4,})", r"\1", "verb", "verb", "once again, {}"),
]
# These read badly after "not" or "that is".
NO_PREDICATE = re.compile(r"\(|of\b|relating|pertaining|not\b|used\b|being\b")


@dataclass(frozen=True)
class Link:
    """Stands for all the senses of `base` as this part of speech."""

    part: str
    base: str
    seen: float = 0


Entry = Sense | Link


def is_no_clue(meaning: str) -> bool:
    return bool(SEXUAL.search(meaning) or DELICATE.search(meaning))


def read_written() -> dict[str, list[Entry]]:
    written: dict[str, list[Entry]] = collections.defaultdict(list)
    for word, part, meaning in labels.rows("definitions.tsv"):
        is_form = meaning.startswith("=")
        written[word].append(Link(part, meaning[1:]) if is_form else Sense(part, meaning))
    return dict(written)


class Definer:
    def __init__(self, lists: dict[str, set[str]], american_of: dict[str, str]) -> None:
        self.lists = lists
        self.irregular = wordnet.irregular_forms()
        self.written = read_written()
        self.senses = wordnet.senses()
        for word, twin in american_of.items():
            # The British form of an inflected word finds its own base.
            own: list[Entry] = [e for e in self.written.get(twin, []) if isinstance(e, Sense)]
            self.senses[word] = self.senses.get(word) or list(self.senses.get(twin, []))
            self.written[word] = self.written.get(word) or own
        for word, entries in self.written.items():
            self.put_first(word, [entry for entry in entries if isinstance(entry, Sense)])
        for word in sorted(lists["large"]):
            if not self.senses.get(word) and not any(self.links(word)):
                self.senses[word] = self.derived(word)

    def put_first(self, word: str, written: list[Sense]) -> None:
        theirs = self.senses.get(word, [])
        first = []
        for sense in written:
            alike = self.senses_as(word, sense.part)
            meaning = alike[0].meaning if sense.meaning == "*" else sense.meaning
            first.append(Sense(sense.part, meaning, alike[0].seen if alike else 0))
        self.senses[word] = first + [sense for sense in theirs if sense not in first]

    def senses_as(self, word: str, part: str) -> list[Sense]:
        return [sense for sense in self.senses.get(word, []) if sense.part == part]

    def derived(self, word: str) -> list[Sense]:
        for pattern, spelling, base_part, part, wording in DERIVATIONS:
            match = re.fullmatch(pattern, word)
            if not match or (base := match.expand(spelling)) not in self.lists["standard"]:
                continue
            for sense in self.senses_as(base, base_part)[:1]:
                if not NO_PREDICATE.match(sense.meaning):
                    return [Sense(part, wording.format(sense.meaning.split(";")[0]))]
        return []

    def links(self, word: str) -> Iterator[Link]:
        for part in wordnet.PARTS_OF_SPEECH.values():
            # WordNet lists "seed" as a form of "seed", to keep it from being one of "see".
            bases = self.irregular.get((word, part)) or regular_bases(word, part)
            defined = [b for b in bases if b != word and len(b) > 1 and self.senses_as(b, part)]
            if defined:
                base = max(defined, key=self.familiarity)
                yield Link(part, base, SHARE_OF_A_FORM * self.senses_as(base, part)[0].seen)

    def familiarity(self, word: str) -> int:
        return sum(word in words for words in self.lists.values())

    def entries(self, word: str) -> list[Entry]:
        """The word's senses and bases, the everyday one first."""
        own = list(self.senses.get(word, []))
        written = self.written.get(word, [])
        chosen = [entry for entry in written if isinstance(entry, Link)]
        links = list(self.links(word)) if word in self.lists["large"] else []
        links = [link for link in links if all(link.part != ours.part for ours in chosen)]
        if own and not self.senses_as(word, "adjective"):
            # "number" and "flatter" are hardly ever comparatives.
            links = [
                Link(link.part, link.base) if link.part == "adjective" else link for link in links
            ]
        first = [entry if isinstance(entry, Link) else own.pop(0) for entry in written]
        rest: list[Entry] = [*own, *links]
        rest.sort(key=lambda entry: (-entry.seen, self.is_remote(entry)))
        innocent = [entry for entry in rest if not self.is_sexual(entry)]
        return [*first, *innocent] or rest

    def is_remote(self, entry: Entry) -> bool:
        return isinstance(entry, Link) and entry.base not in self.lists["standard"]

    def is_sexual(self, entry: Entry) -> bool:
        senses = self.senses_as(entry.base, entry.part) if isinstance(entry, Link) else [entry]
        return all(SEXUAL.search(sense.meaning) for sense in senses)


def table(lists: dict[str, set[str]], american_of: dict[str, str]) -> Iterator[str]:
    """The lines that src/words/definitions.rs describes."""
    definer = Definer(lists, american_of)
    for word in sorted(definer.senses.keys() | lists["large"]):
        for entry in definer.entries(word) or definer.entries(american_of.get(word, word)):
            if isinstance(entry, Link):
                yield f"{word}\t{entry.part}\t={entry.base}\t{name_of_form(word, entry.part)}"
            else:
                mark = "!" if is_no_clue(entry.meaning) else ""
                yield f"{word}\t{entry.part}\t{mark}{entry.meaning}"
