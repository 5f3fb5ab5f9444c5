"""A lesson: data that a teacher writes, in Python or in a file, which runs no code."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, TypeAlias

from mathgames.exercises import lesson_file
from mathgames.exercises.attempts import Counts
from mathgames.exercises.faults import Faults, placed_at
from mathgames.exercises.keys import Key, read_keys, values_in
from mathgames.exercises.lesson_file import NOTES
from mathgames.exercises.picture_files import Files, in_folder, pixels_in, uploaded, with_pictures
from mathgames.exercises.question import Keys
from mathgames.exercises.screen import MODES
from mathgames.exercises.spelling import HEAD_ONLY, Spelt, spelt_lesson
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import Translated, read_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.french import Words
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice, read_level
from mathgames.play.files import KeptFile, real_path

FORMAT = 1
LONGEST_ID = 100
MOST_DRAWN = 50
_SAVED = "# mathgames.Lesson.save\n"  # the first line of a file that it may write again

#: A further test of each sound step, which raises an InputError.
Proof: TypeAlias = Callable[[Step | UngradedStep, Voice], object]


@dataclass(frozen=True, init=False, repr=False)
class Lesson:
    """A lesson built in Python, which goes wherever the path of one does.

    Each of `steps` is a dictionary of a step's keys (see `Exercise?`), whose values may come from
    sympy or from geometry. The other arguments are a lesson file's first keys: title, summary,
    level, lang, mode, attempt and notes. All may be written in French.
    """

    id: str
    title: Text
    steps: tuple[Step | UngradedStep, ...] = ()
    summary: Text = ""
    level: str | None = None
    lang: str | None = None
    mode: str = "practice"
    notes: Mapping[str, Translated] = field(default_factory=dict)  # for the teacher alone
    attempt: Counts = "last"
    pupils_copy: bool = False
    keys: Keys = field(default_factory=dict, compare=False)  # as given, in English, with pictures
    file: Path | None = field(default=None, compare=False)  # that it was opened from

    def __init__(self, id: str, steps: Iterable[Keys], **keys: object) -> None:  # noqa: A002
        is_list = isinstance(steps, Iterable) and not isinstance(steps, Mapping)
        tables = list(steps) if is_list else []
        if not tables or not all(isinstance(one, Mapping) for one in tables):
            raise UnreadableError(Phrase("own.steps"))
        given = {key: value for key, value in keys.items() if value is not None}
        head, spelt = spelt_lesson({"id": id, **given, "step": list(map(dict, tables))})
        with head.cited():
            read = _read(head.keys, spelt, str(id), None, in_folder("."))
        vars(self).update(vars(read))

    @classmethod
    def open(cls, lesson: object, prove: Proof | None = None) -> "Lesson":
        """From a path, or the name of a shipped lesson. A Lesson is only proved."""
        if isinstance(lesson, Lesson):
            return lesson._proved(prove) if prove else lesson
        path = lesson_file.find(lesson)
        files = in_folder(real_path(path).parent)
        read = cls.parse(lesson_file.read_bytes(path), path.name, prove, files)
        return _lesson(**vars(read), file=real_path(path))

    @classmethod
    def parse(
        cls, content: bytes | str, name: str, prove: Proof | None = None, files: Files | None = None
    ) -> "Lesson":
        """The error of a faulty lesson lists every fault, by step and key."""
        with placed_at(name):
            head, steps = spelt_lesson(lesson_file.tables(content))
            _require_no_code(steps)
            with head.cited():
                return _read(head.keys, steps, PurePath(name).stem, prove, files or uploaded({}))

    def to_text(self) -> str:
        """One lesson file that needs no other, since it holds its pictures."""
        from mathgames.exercises.lesson_text import lesson_text  # a site has no tomlkit

        head = {key: value for key, value in self.keys.items() if key != "step"}
        return lesson_text({"id": self.id, "title": self.title, **head}, self.keys["step"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as a lesson file, for the commands. No other file is overwritten."""
        text = self.to_text()
        Lesson.parse(text, str(path))
        file = KeptFile(path, lesson_file.MOST_WITH_PICTURES)
        if not (file.read() or _SAVED).startswith(_SAVED):
            raise IllegalError(Phrase("own.file_taken", name=file.name))
        file.write(_SAVED + text)

    def _proved(self, prove: Proof) -> "Lesson":
        faults, voice = Faults(), self.voice(level=self.level or "lycee")
        for number, step in enumerate(self.steps, 1):
            with faults.at(Phrase("lesson.named_step", number=number, id=quote(step.id))):
                prove(step, voice)
        faults.raise_any()
        return self

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {', '.join(step.id for step in self.steps)}>"

    @cached_property
    def graded(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if isinstance(step, Step))

    @cached_property
    def total(self) -> Fraction:
        """The points that can be earned, challenges apart."""
        return sum((step.points for step in self.graded if not step.challenge), Fraction(0))

    @property
    def is_test(self) -> bool:
        return self.mode == "test"

    @property
    def counts(self) -> Counts:
        return "shown" if self.is_test else self.attempt

    def number_of(self, step: Step | UngradedStep) -> int:
        """As the pupils' screens number it."""
        return self._numbers[step.id]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {step.id: number for number, step in enumerate(self.steps, 1)}

    def require_key(self) -> None:
        """Before anything is marked or a key is shown."""
        if self.pupils_copy and self.is_test and any(step.is_worded for step in self.graded):
            raise IllegalError(Phrase("book.no_key", id=quote(self.id)))

    @property
    def is_bilingual(self) -> bool:
        texts = (self.title, *(step.text for step in self.steps))
        return any(isinstance(one, Translated) and one.is_bilingual for one in texts)

    @property
    def settings(self) -> tuple[str, ...]:
        """What of its voice a pupil may change."""
        is_free = {"lang": self.is_bilingual or not self.lang, "level": not self.is_test}
        return tuple(part for part in is_free if is_free[part])

    def voice(self, lang: str | None = None, level: str | None = None) -> Voice:
        return Voice.choose(lang or self.lang, level or self.level)


def _lesson(**fields: Any) -> Lesson:
    """From values that have been read."""
    lesson = object.__new__(Lesson)
    vars(lesson).update({"notes": {}, **fields})
    return lesson


def _require_no_code(tables: list[Spelt]) -> None:
    faults = Faults()
    for number, table in enumerate(tables, 1):
        if table.keys.get("kind") == "own":
            faults.add(Phrase("lesson.step", number=number), Phrase("own.in_file"))
    faults.raise_any()


def _read(keys: Keys, tables: list[Spelt], stem: str, prove: Proof | None, files: Files) -> Lesson:
    if str(keys.get("format", FORMAT)) != str(FORMAT):
        raise UnreadableError(Phrase("save.newer", format=quote(keys["format"])))
    faults = Faults()
    faults.refuse_unknown(keys, (*(key.name for key in _KEYS), "format", "step"))
    values = {"id": stem, "title": stem, "keys": keys} | read_keys(_KEYS, keys, faults)
    lesson = _lesson(**values)
    if lesson.is_test and lesson.attempt != "last":
        faults.add("attempt", Phrase("book.attempt_in_test"))
    # Not the level that is configured, which may differ between the pupil and the teacher.
    voice = lesson.voice(level=lesson.level or "lycee")
    with faults.at():
        steps = _read_steps(tables, voice, prove, lesson.pupils_copy and lesson.is_test, files)
        lesson = _lesson(**values, steps=steps)
    faults.raise_any()
    return lesson


def _read_steps(
    tables: list[Spelt], voice: Voice, prove: Proof | None, is_public: bool, files: Files
) -> tuple[Step | UngradedStep, ...]:
    if not tables:
        raise UnreadableError(Phrase("lesson.no_steps"))
    counts = (table.keys.get("count") for table in tables)
    sizes = (min(count, MOST_DRAWN) if type(count) is int else 1 for count in counts)
    if sum(max(size, 1) for size in sizes) > lesson_file.MOST_STEPS:
        raise IllegalError(lesson_file.TOO_MANY_STEPS)
    faults, steps, ids = Faults(), list[Step | UngradedStep](), set[str]()
    room = lesson_file.MOST_PICTURE_BYTES
    for number, table in enumerate(tables, 1):
        keys, name, place = table.keys, str(number), Phrase("lesson.step", number=number)
        with faults.at(place, "id"):
            if "id" in keys:
                name = _read_id(keys["id"])
                place = Phrase("lesson.named_step", number=number, id=quote(name))
        too_low = [] if "game" in keys else [key for key in HEAD_ONLY if key in keys]
        for key in too_low:
            faults.add(place, Phrase("lesson.too_low", key=table.name_of(key)))
            del keys[key]
        with faults.at(place), table.cited():
            room -= _take_pictures(keys, files, room)
        names = {name}
        with faults.at(place), table.cited():
            for step in _series(keys | {"id": name}, voice.level, is_public):
                steps.append(step)
                names.add(step.id)
                if prove:
                    prove(step, voice)
        if names & ids:
            faults.add(place, Phrase("lesson.same_id"))
        ids |= names
    faults.raise_any()
    return tuple(steps)


def _take_pictures(keys: dict[str, Any], files: Files, room: int) -> int:
    """Into these very keys, from which the lesson is saved. Gives their size."""
    faults = Faults()
    keys.update(with_pictures(keys, files, faults))
    faults.raise_any()
    size = sum(len(str(pixels)) for pixels in pixels_in(keys).values())
    if size > room:
        raise IllegalError(lesson_file.TOO_MANY_PICTURES)
    return size


def _series(keys: Keys, level: str, is_public: bool) -> Iterator[Step | UngradedStep]:
    """One step, or the `count` that are drawn from these keys, as a.1, a.2 and so on."""
    if "kind" not in keys:
        yield UngradedStep.read(keys, level)
        return
    count = keys.get("count", 1)
    if type(count) is not int or not 1 <= count <= MOST_DRAWN:
        raise IllegalError(Phrase("lesson.count", value=quote(count), most=MOST_DRAWN))
    for turn in range(count):
        step = Step.read(keys, level, turn, is_public)
        yield replace(step, id=f"{step.id}.{turn + 1}") if count > 1 else step


def _read_id(value: object) -> str:
    name = str(value).strip() if type(value) in (str, int) else ""
    if 0 < len(name) <= LONGEST_ID and name.isprintable():
        return name
    raise UnreadableError(Phrase("lesson.id", value=quote(value), longest=LONGEST_ID))


def _read_notes(notes: object) -> dict[str, Translated]:
    if not isinstance(notes, dict):
        raise UnreadableError(Phrase("lesson.notes", allowed=Words(NOTES)))
    return values_in([Key(name, "text", read_text) for name in NOTES], notes)


_KEYS = (
    Key("id", "word", _read_id),
    Key("title", "text", read_text),
    Key("summary", "text", read_text),
    Key("level", "word", read_level),
    Key.one_of("lang", LANGUAGES),
    Key.one_of("mode", MODES),
    Key.one_of("attempt", ("last", "first")),
    Key("notes", "text", _read_notes),
    Key.switch("pupils_copy"),
)
