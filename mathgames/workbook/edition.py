"""A lesson as it was posed, and how its steps stand to those of the lesson as it is now."""

import hashlib
import json
import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.picture import public_picture
from mathgames.exercises.picture_files import without_pixels
from mathgames.exercises.question import Keys
from mathgames.exercises.step import Step, UngradedStep, posed
from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Text
from mathgames.play.files import OWN_PREFIX, read_start, real_path

#: Beside a teacher's lessons, a line for each edition that was given out from there.
GIVEN_OUT = f"{OWN_PREFIX}editions"
_MOST_GIVEN_OUT_BYTES = 2_000_000

_ASKED = ("question", "draw", "vary")
_WORDING = ("title", "intro", "text", "picture")
_ALIKE = 0.6
_MOST_COMPARED = 20


def fingerprint(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Edition:
    """Its title, mode and steps as JSON, with no key. One from a hand-in may say anything."""

    text: str

    @classmethod
    def of(cls, lesson: Lesson) -> "Edition":
        steps = [_question(one) if isinstance(one, Step) else _page(one) for one in lesson.steps]
        return cls.read({"title": _stored(lesson.title), "mode": lesson.mode, "steps": steps})

    @classmethod
    def read(cls, fields: Keys) -> "Edition":
        return _shared(json.dumps(fields, ensure_ascii=False, default=_spelt))

    @cached_property
    def mode(self) -> str:
        return str(json.loads(self.text)["mode"])

    @cached_property
    def questions(self) -> dict[str, Keys]:
        """The graded steps, by id."""
        return {one["id"]: one for one in json.loads(self.text)["steps"] if "question" in one}

    @cached_property
    def fingerprint(self) -> str:
        """Of what it asks: pages, points and the order of the steps play no part."""
        return fingerprint(self.mode, sorted(map(statement, self.questions.values())))


def _spelt(value: object) -> object:
    """A value from Python, the same in every kernel: with no address, and no order of a set's."""
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    return re.sub(r" at 0x[0-9a-fA-F]+", "", str(value))


@lru_cache(maxsize=64)
def _shared(text: str) -> Edition:
    """The copies of a class hold one edition between them."""
    return Edition(text)


def statement(step: Keys) -> str:
    """The fingerprint of all that a step of an edition puts before the pupil."""
    return _part(step, (*_ASKED, *_WORDING))


def wording(step: Keys, lang: str) -> list[str]:
    """What the teacher wrote for a step of an edition, choices included."""
    question = step.get("question", {})
    choices = question.get("choices")
    texts = [*map(step.get, ("title", "intro", "text")), question.get("text")]
    for one in choices if isinstance(choices, list) else ():
        texts.append(one.get("alt") if is_pictured(one) else one)
    spoken = (
        one.get(lang) or next(iter(one.values()), "") if isinstance(one, Mapping) else one
        for one in texts
    )
    return [text for text in spoken if text and isinstance(text, str)]


def is_pictured(choice: object) -> bool:
    return isinstance(choice, Mapping) and "picture" in choice


def _question(step: Step) -> Keys:
    fields = {
        "id": step.id,
        "question": {"kind": step.kind} if step.draw else posed(step.question),
        "draw": step.draw and {"level": step.draw.level, "themes": list(step.draw.themes)},
        "vary": step.vary,
        "title": _stored(step.title),
        "intro": _stored(step.intro),
        "text": not step.is_worded and _stored(step.text),
        "picture": _picture(step),
        "points": str(step.points),
        "challenge": step.challenge,
    }
    return {key: value for key, value in fields.items() if value}


def _page(page: UngradedStep) -> Keys:
    picture = {"picture": _picture(page)} if page.picture else {}
    return {"id": page.id, "page": {**page.keys, **picture}}


def _picture(step: Step | UngradedStep) -> object:
    return without_pixels(public_picture(step.keys.get("picture")))


def _stored(text: Text | None) -> object:
    if not isinstance(text, Translated):
        return text
    return text.stored if text.is_bilingual else text.versions[0][1]


def _part(step: Keys, keys: tuple[str, ...]) -> str:
    return fingerprint(*map(step.get, keys))


# Comparing


class Earlier(NamedTuple):
    """A step of the lesson, as an edition had it."""

    keys: Keys
    change: Literal["", "reworded", "changed"]


@dataclass(frozen=True)
class Comparison:
    steps: dict[str, Earlier]  # by the id of today's step; one that was added is missing
    is_same_lesson: bool  # and not other questions under the same id, such as last week's
    is_near: bool  # whether half of the questions are as they were


def compare(edition: Edition, lesson: Lesson, today: Edition) -> Comparison:
    pairs = _paired(edition.questions, today.questions)
    steps = {
        step.id: Earlier(old, _change(old, today.questions[step.id], step))
        for step in lesson.graded
        if (old := pairs.get(step.id))
    }
    kept = (
        not change or (change == "reworded" and _likeness(old, today.questions[name]) >= _ALIKE)
        for name, (old, change) in steps.items()
    )
    most = max(len(edition.questions), len(today.questions))
    unchanged = sum(not change for _, change in steps.values())
    return Comparison(
        steps, any(kept) or len(edition.questions) < 2, 2 * unchanged >= most or most < 2
    )


def is_number(step_id: str) -> bool:
    """Such an id tells a step's place in the file, which is no part of what it is."""
    return re.fullmatch(r"\d+(\.\d+)?", step_id) is not None


def _name(step: Keys) -> str | None:
    return None if is_number(step["id"]) else str(step["id"])


#: What shows that two steps are one, from the surest on.
_SIGNS: tuple[Callable[[Keys], Hashable], ...] = (
    lambda step: _name(step) and (_name(step), statement(step)),
    statement,
    _name,
    lambda step: _part(step, _ASKED),
)


def _paired(olds: dict[str, Keys], news: dict[str, Keys]) -> dict[str, Keys]:
    """For the id of each new step, the old one that it comes from. Twins pair off in order."""
    if olds == news:
        return olds
    olds, pairs = dict(olds), dict[str, Keys]()
    for sign in _SIGNS:
        waiting: dict[Hashable, list[str]] = {}
        for name, old in olds.items():
            waiting.setdefault(sign(old), []).append(name)
        for name, new in news.items():
            if name not in pairs and sign(new) and waiting.get(sign(new)):
                pairs[name] = olds.pop(waiting[sign(new)].pop(0))
    unnamed = [old for old in olds.values() if not _name(old)][:_MOST_COMPARED]
    likeliest = sorted(
        (-_likeness(old, new), name != old["id"], name, old["id"])
        for name, new in news.items()
        for old in unnamed
        if name not in pairs and old["question"].get("kind") == new["question"]["kind"]
    )
    for *_, name, old_name in likeliest:
        if name not in pairs and old_name in olds:
            pairs[name] = olds.pop(old_name)
    return pairs


def _likeness(old: Keys, new: Keys) -> float:
    """It finds which step became which, and never whether an answer still holds."""
    was, now = (" ".join(wording(step, "en")).casefold().split()[:60] for step in (old, new))
    return SequenceMatcher(None, was, now).ratio()


def _change(old: Keys, new: Keys, step: Step) -> Literal["", "reworded", "changed"]:
    if _part(old, _ASKED) == _part(new, _ASKED) or _asks_the_same(old, step):
        return "" if _part(old, _WORDING) == _part(new, _WORDING) else "reworded"
    return "reworded" if step.is_worded and old["question"].get("kind") == step.kind else "changed"


def _asks_the_same(old: Keys, step: Step) -> bool:
    """Whether the step would still pose all that the old one could."""
    match old.get("draw"), step.draw:
        case None, None:
            is_narrower = old.get("vary") and not (step.vary or step.is_worded)
            return not is_narrower and step.recall(old["question"]) is not None
        case {"level": level, "themes": list(themes)}, draw if draw:
            is_same = (old["question"].get("kind"), level) == (step.kind, draw.level)
            return is_same and all(theme in draw.themes for theme in themes)
    return False


# The editions that were really given out


def note_given_out(lesson: Lesson, file: Path, copy: str = "") -> None:
    """Whoever can write beside a lesson can change it too, so a note there can be believed.

    With `copy`, it was given to that one alone, who may be the teacher trying a draft.
    """
    is_shipped = real_path(file) in map(real_path, lesson_file.course().values())
    line = _line(lesson.id, Edition.of(lesson), copy)
    if not (is_shipped or lesson.pupils_copy or line in _lines(file)):
        # With no note, the teacher is asked.
        with suppress(OSError), file.with_name(GIVEN_OUT).open("a", encoding="ascii") as notes:
            notes.write(f"{line}\n")


def given_out(lesson: Lesson, file: Path | None) -> Callable[..., bool]:
    """Tells whether an edition was given out to all, or to a copy."""
    lines = _lines(file) if file else set()
    return lambda edition, copy="": any(_line(lesson.id, edition, to) in lines for to in ("", copy))


def _line(lesson_id: str, edition: Edition, copy: str) -> str:
    return fingerprint(lesson_id, edition.fingerprint, copy)


def _lines(file: Path) -> set[Any]:
    with suppress(OSError):
        content = read_start(file.with_name(GIVEN_OUT), _MOST_GIVEN_OUT_BYTES) or b""
        return set(content.decode("ascii", "replace").split())
    return set()
