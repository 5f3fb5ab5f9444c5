"""The answers that the teacher marks by hand, a question at a time."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from mathgames.classroom.marking.queries import as_posed
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase
from mathgames.language.french import unaccented
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint

MOST_REUSED = 6


class GivenMark(NamedTuple):
    points: Fraction
    comment: str


@dataclass(frozen=True)
class WrittenAnswer:
    """One text, and all who wrote it to the same wording and stand alike."""

    id: str
    cell: Cell  # that of any of them
    rows: Sequence[Row]

    @property
    def text(self) -> str:
        """Empty if it was marked, and then rubbed out."""
        return self.cell.written

    @property
    def given(self) -> GivenMark | None:
        return (
            None if self.cell.override is None else GivenMark(self.cell.override, self.cell.comment)
        )

    def earlier_wording(self, voice: Voice) -> str:
        """What these pupils were asked, if the question has changed since."""
        change = self.cell.outcome.change
        return as_posed(change.earlier, voice).text if change else ""


@dataclass(frozen=True)
class Pile:
    """All the answers to one question."""

    step: Step
    answers: Sequence[WrittenAnswer]

    @cached_property
    def waiting(self) -> list[WrittenAnswer]:
        return [one for one in self.answers if not one.given]

    @cached_property
    def marked(self) -> list[WrittenAnswer]:
        """The best first."""
        marked = (one for one in self.answers if one.given)
        return sorted(marked, key=lambda one: one.given or (), reverse=True)

    @cached_property
    def groups(self) -> list[list[WrittenAnswer]]:
        """Those that wait, the like ones together."""
        by_text = defaultdict(list)
        for one in self.waiting:
            by_text[one.text].append(one)
        groups = alike(one.text for one in self.waiting for _ in one.rows)
        return [[one for text in group for one in by_text[text]] for group in groups]

    @cached_property
    def used(self) -> list[GivenMark]:
        """The commonest first."""
        counts = Counter(one.given for one in self.marked for _ in one.rows if one.given)
        return [given for given, _ in counts.most_common()]

    @property
    def comments(self) -> list[str]:
        return list(dict.fromkeys(given.comment for given in self.used if given.comment))

    @cached_property
    def offered(self) -> list[GivenMark]:
        """What one press gives: all, nothing, or what other answers got."""
        plain = [GivenMark(self.step.points, ""), GivenMark(Fraction(0), "")]
        again = [one for one in self.used if one not in plain][:MOST_REUSED]
        return list(dict.fromkeys([*plain, *sorted(again, reverse=True)]))


def piles(results: Results) -> list[Pile]:
    steps = enumerate(results.lesson.graded)
    found = (_pile(results, at, step) for at, step in steps if step.question.IS_WRITTEN)
    return [pile for pile in found if pile.answers]


def pupils_of(answers: Sequence[WrittenAnswer]) -> list[str]:
    return [row.label for one in answers for row in one.rows]


def _pile(results: Results, place: int, step: Step) -> Pile:
    """Where a pupil's files disagree, the teacher first says which one counts."""
    by_id = defaultdict(list)
    for row in (row for row in results.worked if row.override is None):
        cell, conflict = row.cells[place], row.conflict
        is_disputed = conflict and place in conflict.places and conflict.id not in results.decided
        if (cell.written or cell.former) and cell.flag != "omitted" and not is_disputed:
            by_id[_id(cell)].append(row)
    answers = [WrittenAnswer(name, rows[0].cells[place], rows) for name, rows in by_id.items()]
    return Pile(step, answers)


def _id(cell: Cell) -> str:
    change, former = cell.outcome.change, cell.former
    marks = (cell.override, cell.comment, former and (former.points, former.comment))
    return fingerprint(
        cell.step.id, str(cell.step.points), change and change.id, cell.written, repr(marks)
    )


# Which answers say the same. This only sorts them: the teacher still sees every one.

#: A number, an elided word, a word or a name with its primes, or a sign of mathematics.
_TOKEN = re.compile(
    r"\d+(?:[.,]\d+)?|[^\W\d_]+(?='[a-z])|[A-Z]+'+(?![a-z])|[^\W\d_]+"
    r"|-(?= ?\d)|[^\w\s.,;:!?'\"«»“”-]"
)
_SHORTEST_MENDED, _MOST_COMPARED, _NEAR = 5, 50, 0.85


def alike(texts: Iterable[str]) -> list[list[str]]:
    """Texts with the same words in the same order, but for spelling and words that only link.

    The largest groups come first, and those that share the commonest words are neighbours.
    """
    counts = Counter(texts)
    words = {text: _words(text) for text, _ in counts.most_common()}
    uses = Counter(word for some in words.values() for word in some)
    usual, groups = _usual_spellings(uses), defaultdict(list)
    for text, some in words.items():
        groups[tuple(usual[word] for word in some) or (text,)].append(text)

    def rank(said: tuple[str, ...]) -> tuple[int, list[tuple[int, str]]]:
        size = sum(counts[text] for text in groups[said])
        return -size, sorted((-uses[word], word) for word in set(said))

    return [groups[said] for said in sorted(groups, key=rank)]


def _words(text: str) -> list[str]:
    plain = unaccented(re.sub("[’\u2032]", "'", text))
    # A lone capital is most often a point, as A and L are.
    tokens = _TOKEN.findall(re.sub(r"\b[A-Z](?='[a-z])", lambda one: one[0].lower(), plain))
    told = (
        one for one in tokens if one.lower() not in _filler() or (one.isupper() and not one[1:])
    )
    return [re.sub(r"(?<=\w{3})s$", "", one.lower()) for one in told]


@cache
def _filler() -> frozenset[str]:
    return frozenset(x for lang in LANGUAGES for x in Phrase("written.filler").say(lang).split())


def _usual_spellings(uses: Counter[str]) -> dict[str, str]:
    """A slip keeps its first letter, which "possible" and "impossible" do not share."""
    usual, by_initial = {}, defaultdict[str, list[str]](list)
    for word, _ in uses.most_common():
        is_long = word.isalpha() and len(word) >= _SHORTEST_MENDED
        known = by_initial[word[0]] if is_long else []
        usual[word] = next(iter(get_close_matches(word, known[:_MOST_COMPARED], 1, _NEAR)), word)
        if usual[word] == word:
            known.append(word)
    return usual
