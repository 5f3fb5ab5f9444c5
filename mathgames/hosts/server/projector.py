"""A class's answers to one question, counted and laid over one another. It tells no name."""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from mathgames.classroom.report.showing import Showing
from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.exercises.attempts import Answer
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.hosts.server.pace import Standing
from mathgames.language.catalogue import say
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.names import words

VERSIONS_AT_ONCE = 6
#: The opacity of what only one pupil of many has drawn.
FAINTEST = 0.35
_SHORTEST_NAME = 3  # or "Le Gall" would take the articles out of a sentence


class Wanted(NamedTuple):
    """What the teacher has asked to see."""

    first: bool = False  # first tries, in place of the latest
    marked: bool = False
    only: str = ""  # the id of the one row to draw
    page: int = 0  # of versions


class AnswerCount(NamedTuple):
    id: str
    words: Markup  # empty for an answer that is only drawn
    pupils: int
    verdict: str = ""  # "right", "half" or "wrong", if it was asked for and is known


class Variant(NamedTuple):
    """A question as some of the pupils had it."""

    asked: Markup
    rows: list[AnswerCount]
    figures: dict[str, Markup]  # by verdict
    key: Markup


class Projection(NamedTuple):
    versions: list[Variant]
    pages: int
    answered: int
    right: int | None


def project(step: Step, standings: Collection[Standing], voice: Voice, asked: Wanted) -> Projection:
    names = {word for one in standings for word in words(one.name) if len(word) >= _SHORTEST_NAME}
    by_version = _by_version(step, standings, asked.first)
    answers = [answer for _, given in by_version for answer in given]
    pages = (len(by_version) - 1) // VERSIONS_AT_ONCE + 1
    shown = by_version[asked.page % pages * VERSIONS_AT_ONCE :][:VERSIONS_AT_ONCE]
    versions = [_version(step, question, given, voice, asked, names) for question, given in shown]
    is_marked = asked.marked and not all(one.mark.fault for one in answers)
    right = sum(one.mark.correct for one in answers) if is_marked else None
    return Projection(versions, pages, len(answers), right)


def _by_version(
    step: Step, standings: Collection[Standing], first: bool
) -> list[tuple[Question, list[Answer]]]:
    """The commonest first. Choices that are only shuffled make one version."""
    versions: dict[str, tuple[Question, list[Answer]]] = {}
    for answered in filter(None, (one.answers.get(step.id) for one in standings)):
        question = step.question if step.is_worded else answered.question
        _, given = versions.setdefault(json.dumps(question.posed, sort_keys=True), (question, []))
        text, mark = answered.first if first else answered.last
        given.append(Answer(question.without_working(text), mark))
    return sorted(versions.values(), key=lambda one: -len(one[1])) or [(step.question, [])]


def _version(
    step: Step,
    question: Question,
    answers: Sequence[Answer],
    voice: Voice,
    asked: Wanted,
    names: Collection[str],
) -> Variant:
    showing, counts = Showing(voice), Counter(one.text for one in answers)
    rows: dict[str, AnswerCount] = {}
    # Not in the order of arrival, which tells who gave which.
    for answer in sorted(answers, key=lambda one: (-counts[one.text], one.text)):
        if (text := answer.text) not in rows:
            said = showing.answer(question, _unsigned(text, names) if answer.mark.fault else text)
            verdict = _verdict(answer) if asked.marked else ""
            rows[text] = AnswerCount(fingerprint(question.posed, text), said, counts[text], verdict)

    picked = [text for text, row in rows.items() if row.id == asked.only]
    groups = defaultdict[str, Counter[str]](Counter)
    for text in picked or rows:
        verdict = rows[text].verdict
        groups["wrong" if verdict == "half" else verdict][text] = counts[text]
    reveal = Reveal(marked=asked.marked and bool(picked))
    figures = {
        verdict: _overlaid(step, question, groups[verdict], voice, reveal)
        for verdict in sorted(groups) or [""]
    }
    drawn = {verdict: figure for verdict, figure in figures.items() if figure}
    if len(set(drawn.values())) < len(drawn):  # a picture that no answer changes
        drawn = {"": next(iter(drawn.values()))}
    options = [showing.words(text, question) for text, _ in question.on_paper(voice, False).options]
    key = showing.key(question) if asked.marked else Markup()
    return Variant(showing.asked(step, question), _among(options, rows.values()), drawn, key)


def _verdict(answer: Answer) -> str:
    mark = answer.mark
    return "" if mark.fault else "right" if mark.correct else "half" if mark.credit else "wrong"


def _unsigned(text: str, names: Collection[str]) -> str:
    """An answer that the kit cannot mark is in a pupil's own words, which may name somebody."""
    return re.sub(r"[^\W_]+", lambda word: "…" if words(word[0])[0] in names else word[0], text)


def _among(options: Sequence[Markup], rows: Collection[AnswerCount]) -> list[AnswerCount]:
    """Where each answer is one of the options, they all show, and keep their order."""
    by_words = {row.words: row for row in rows}
    if len(by_words) < len(rows) or not by_words.keys() <= set(options):
        return list(rows)
    return [by_words.get(option, AnswerCount("", option, 0)) for option in options]


def _overlaid(
    step: Step, question: Question, counts: Counter[str], voice: Voice, reveal: Reveal
) -> Markup:
    blank = _scene(step, question, "", voice, Reveal())
    if not blank.name:
        return Markup()
    ground = _marks(step, question, "", voice, Reveal())
    pictures = [(_marks(step, question, text, voice, reveal), n) for text, n in counts.items()]
    return Markup(
        '<svg role="img" aria-label="{}" viewBox="{}"><g transform="scale(1 -1)">{}</g></svg>'
    ).format(
        say(blank.name, voice.lang),
        svg.view_box(blank.extent),
        Markup("".join(_layered(ground, pictures) if pictures else ground)),
    )


def _layered(ground: Sequence[str], pictures: Sequence[tuple[Sequence[str], int]]) -> Iterator[str]:
    """Each mark once, as strong as the share of pupils who drew it, and as deep as they drew it.

    What a picture adds to the blank one is the answer, so no kind need say what that is.
    """
    depths = {mark: depth for depth, mark in reversed(list(enumerate(ground)))}
    pupils, added = Counter[str](), defaultdict[int, dict[str, None]](dict)
    for marks, count in pictures:
        depth = 0
        for mark in dict.fromkeys(marks):
            if mark in depths:
                depth = max(depth, depths[mark])
            elif mark not in pupils:
                added[depth][mark] = None
            pupils[mark] += count
    total = sum(count for _, count in pictures)
    for depth, base in enumerate(ground):
        if base in pupils:
            yield base
        for mark in sorted(added[depth], key=pupils.__getitem__):
            opacity = FAINTEST + (1 - FAINTEST) * pupils[mark] / total
            yield f'<g opacity="{opacity:.2f}">{mark}</g>'


def _scene(step: Step, question: Question, text: str, voice: Voice, reveal: Reveal) -> Scene:
    editor = question.pose(text, voice)
    return ExerciseScreen(step, question, voice, editor, reveal=reveal).view().scene


@lru_cache(maxsize=512)
def _marks(
    step: Step, question: Question, text: str, voice: Voice, reveal: Reveal
) -> tuple[str, ...]:
    """As SVG. Each answer is drawn once, however often the projector asks."""
    picture = _scene(step, question, text, voice, reveal).at_rest()
    return tuple(sys.intern(svg.fragment((mark,), voice.lang)) for mark in picture)
