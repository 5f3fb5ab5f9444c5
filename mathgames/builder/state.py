"""What the builder has open, and what a teacher can do to it."""

import json
import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, TypeAlias

from mathgames.builder import MEMORY, starters
from mathgames.builder.board import unfolded
from mathgames.builder.document import LessonToml
from mathgames.builder.draft import LessonDraft, blank, discard, free_path, new_id, read_document
from mathgames.builder.form import Box, KeyForm, kind_of
from mathgames.builder.steps import Complaints, Preview, Reading, read_step, step_complaints
from mathgames.builder.tiling_board import STATING
from mathgames.classroom.marking_state import MOST_OFFERED, lessons_at_hand
from mathgames.classroom.outputs import file_stem
from mathgames.exercises import lesson_file
from mathgames.exercises.faults import Faults
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.picture_files import format_of, uploaded, with_pictures
from mathgames.exercises.question import Keys
from mathgames.exercises.step import is_drawn, themes_at
from mathgames.exercises.texts import read_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.language.french import unaccented
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import LEVELS, Voice
from mathgames.play.files import IS_IN_BROWSER, real_path, replace_whole
from mathgames.workbook.games import try_step

Page: TypeAlias = Literal["step", "add", "lesson", "files", "give", "marking"]

#: The ways to state a move, a goal or an ornament. A new key displaces the others, if it must.
_WAYS = (
    ("centre", "angle", "ratio"),
    *((key,) for key in ("axis", "vector", "move", "to", "symmetry", "frieze", "rosette")),
)


class BuilderState:
    """It works in the current folder."""

    def __init__(self, lang: str, lesson: object = None) -> None:
        self.lang, self.folder = lang, real_path(".")
        self.index = self.variant = 0
        self.page: Page = "add"
        self.shelf = ""  # that starters are taken from: a kind, a lesson's path, or all kinds
        self.notice: Text = ""
        self.pupils: list[str] = []  # to print for
        self._samples: dict[str, dict[str, Any]] = {}  # by id, the keys that steps were added with
        self._memory = _recalled(self.folder / MEMORY)
        if lesson is not None:
            self.open(lesson)
            return
        self.start_anew()
        try:
            with suppress(OSError):
                if (last := self.folder / self._memory.get("lesson", "")).is_file():
                    self.open(last)
        except InputError as error:
            self.notice = error.phrase  # or the blank page would look like a loss

    @property
    def document(self) -> LessonToml:
        return self.draft.document

    @property
    def keys(self) -> Keys:
        return self.document.steps[self.index].keys

    @property
    def site(self) -> str:
        return self._memory.get("site", "")

    @property
    def is_bilingual(self) -> bool:
        return isinstance(self.document.head.get("title"), Mapping)

    @property
    def pupils_lang(self) -> str:
        own = self.document.head.get("lang")
        return own if own in LANGUAGES and not self.is_bilingual else self.lang

    def form(self, index: int | None) -> KeyForm:
        """Of a step, or of the lesson itself."""
        if index is None:
            return KeyForm.of_lesson(self.document.head, self.lang, self.is_bilingual)
        return KeyForm.of_step(self.document.steps[index].keys, self.lang, self.is_bilingual)

    def is_sample(self, index: int | None, box: Box) -> bool:
        """Whether a text is still the kit's, so that what is typed there should replace it."""
        if index is None:
            return box.key == "title" and box.text == Phrase("builder.new.title").say(self.lang)
        sample = self._samples.get(self.document.ids[index], {}).get(box.key)
        texts = sample if isinstance(sample, list) else [sample]
        return bool(box.text) and box.text in map(str, texts)

    def reading(self, index: int) -> Reading:
        return read_step(self.document, index, self.draft.path)

    def complaints(self, index: int) -> Complaints:
        return step_complaints(self.document, index, self.draft.path)

    def preview(self) -> Preview:
        with suppress(InputError):  # a game's options, which the step's faults tell of
            if lesson := self.reading(self.index).lesson:
                return Preview.of(lesson, self.variant, self.pupils_lang)
        return Preview(Voice(self.lang, LEVELS[-1]))

    def speak(self, lang: str) -> None:
        self.lang = lang
        if not (self.draft.is_saved or self.draft.can_undo or self.document.steps):
            self.start_anew(self.draft.path if self._is_named else None)

    def remember(self, **values: str) -> None:
        if (memory := _recalled(self.folder / MEMORY) | values) != self._memory:
            self._memory = memory
            with suppress(OSError):  # it is then only asked for again
                replace_whole(self.folder / MEMORY, json.dumps(memory).encode())

    # Files

    def start_anew(self, path: Path | None = None) -> None:
        self._is_named = path is not None
        path = path or free_path(self.folder / Phrase("builder.new.file").say(self.lang))
        self._take(LessonDraft(path, blank(file_stem(path.stem), self.lang)))

    def open(self, lesson: object) -> None:
        """A file, which need not exist yet. A lesson of the course is opened as its copy here."""
        try:
            path = real_path(lesson_file.find(lesson))
        except UnreadableError:
            path = real_path(lesson)
            path = path if path.suffix == ".toml" else path.with_name(f"{path.name}.toml")
        if path in map(real_path, lesson_file.course().values()):
            document = read_document(lesson_file.read_bytes(path), path.name)
            self._is_named, copy = True, self.folder / path.name
            self._take(LessonDraft(free_path(copy) if real_path(copy) == path else copy, document))
        else:
            self.start_anew(path)

    def upload(self, files: Mapping[str, bytes]) -> None:
        """A lesson, which takes in any of its pictures that come with it."""
        name = min(files, key=lambda name: bool(format_of(name)))
        document, stem = read_document(files[name], name), PureWindowsPath(name).stem
        for index, step in enumerate(document.steps):
            faults = Faults()
            taken = with_pictures(step.keys, uploaded(files), faults)
            changes = {key: value for key, value in taken.items() if value != step.keys[key]}
            if changes and not faults.found:
                document = document.with_step(index, changes)
        path = free_path(self.folder / f"{file_stem(stem)}.toml")
        self._is_named = True
        self._take(LessonDraft(path, self._named(document, stem, path)))
        self.save()

    def download(self) -> tuple[str, str]:
        """The name and the text of the teacher's own file."""
        name, head = self.draft.path.stem, self.document.head
        with suppress(InputError, KeyError):
            if "id" in head and IS_IN_BROWSER:  # where the file's name was never chosen
                name = file_stem(read_text(head["title"]).say(self.lang))
        return f"{name}.toml", self.document.text

    def forget(self) -> None:
        """On a site, where a teacher has no other way to delete a file."""
        if IS_IN_BROWSER:
            discard(self.draft.path)
            self.start_anew()

    def lessons(self) -> dict[Path, tuple[Text, bool]]:
        """Those at hand: each one's title, and whether it is whole, and not a pupils' copy."""
        found: dict[Path, tuple[Text, bool]] = {}
        for path in lessons_at_hand():
            with suppress(InputError):
                head = _head_of(lesson_file.read_bytes(path))
                found[path] = read_text(head.get("title", path.stem)), not head.get("pupils_copy")
        return found

    def unreadable(self) -> Iterator[Text]:
        """Why some files of the folder are not among those."""
        for path in sorted(self.folder.glob("*.toml"))[:MOST_OFFERED]:
            try:
                read_document(lesson_file.read_bytes(path), path.name)
            except InputError as error:
                yield error.phrase

    def catch_up(self) -> None:
        if self.draft.catch_up():
            self.notice = Phrase("builder.caught_up", name=self.draft.path.name)
            self._keep_in_range()

    def save(self) -> None:
        path = self.draft.path
        self.draft.save()
        self._after_saving(path)

    def sound_lesson(self) -> Lesson:
        """As it is in its file, proved; or an InputError."""
        self.save()
        return Lesson.open(self.draft.path, try_step)

    def _take(self, draft: LessonDraft) -> None:
        self.draft, self.index, self.variant, self.shelf = draft, 0, 0, ""
        self.page = "step" if draft.document.steps else "add"
        self._after_saving(draft.path)

    def _name_after_title(self) -> None:
        """Before its first step, no hand-in can know a new lesson by its name."""
        title = self.document.head.get("title")
        is_own = isinstance(title, str) and title != Phrase("builder.new.title").say(self.lang)
        if is_own and not (self._is_named or self.document.steps):
            stem, self._is_named = file_stem(unaccented(str(title)).lower()), True
            self.draft.rename(free_path(self.folder / f"{stem}.toml"))
            self._put(self.document.with_head({"id": new_id(stem)}))

    def _after_saving(self, old: Path) -> None:
        if (path := self.draft.path) != old:
            self.notice = Phrase("builder.forked", name=old.name, other=path.name)
        if self.draft.is_saved:
            self.remember(lesson=str(path))

    @staticmethod
    def _named(document: LessonToml, stem: str, path: Path) -> LessonToml:
        """A lesson with no id is known by its file's name, which is about to change."""
        is_renamed = path.stem != stem and "id" not in document.head
        return document.with_head({"id": stem}) if is_renamed else document

    # Steps

    def go_to(self, index: int) -> None:
        self.index, self.variant, self.page = index, 0, "step"
        self._keep_in_range()

    def change(self, index: int | None, changes: Keys, typing: object = None) -> None:
        if index is None:
            self._put(self.document.with_head(changes), typing)
            return
        old = self.document.steps[index].keys
        document = self.document.with_step(index, changes)
        self._put(self._displacing(document, index, old), typing)
        self.variant = 0

    def point(self, changes: Keys) -> Keys:
        """The board's changes, which are to the keys as it shows them. Gives the step's keys."""
        old, kind = self.keys, kind_of(self.keys)
        new = unfolded(old, kind.KEYS if kind else ()) | dict(changes)
        self.change(self.index, {x: new.get(x) for x in {**old, **new} if new.get(x) != old.get(x)})
        return self.keys

    def add(self, starter: starters.Starter) -> None:
        self._name_after_title()
        keys = starter.keys_in(None if self.is_bilingual else self.pupils_lang)
        keys = {"id": self._new_id(keys), **keys}
        index = min(self.index + 1, len(self.document.steps))
        document = self.document.added(index, keys)
        if level := self._level_for(starter, read_step(document, index, self.draft.path)):
            document = document.with_step(index, {"level": level})
        self._put(document)
        self._samples[keys["id"]] = dict(keys)
        self.go_to(index)

    def tick(self, index: int | None, key: str, item: str, is_on: bool) -> None:
        """The first choice that a teacher ticks takes the place of a sample's one answer."""
        form = self.form(index)
        sample = {} if index is None else self._samples.get(self.document.ids[index], {})
        if form.fields[key].control == "choices" and isinstance(sample.get("answer"), str):
            del sample["answer"]
            form = replace(form, keys={**form.keys, "answer": []})
        self.change(index, form.ticked(key, item, is_on))

    def copy(self, index: int) -> None:
        self._put(self.document.copied(index, self._new_id(self.document.steps[index].keys)))
        self.go_to(index + 1)

    def remove(self, index: int) -> None:
        self._put(self.document.removed(index))
        self.go_to(index)

    def move(self, index: int, to: int) -> None:
        if index != to and 0 <= to < len(self.document.steps):
            self._put(self.document.moved(index, to))
            self.go_to(to)

    def undo(self, *, is_redo: bool = False) -> None:
        """It shows the step that it changes."""
        before, path = self.document.steps, self.draft.path
        self.draft.redo() if is_redo else self.draft.undo()
        self._after_saving(path)
        after = self.document.steps
        if differing := [at for at, step in enumerate(after) if before[at : at + 1] != (step,)]:
            self.go_to(self.index if self.index in differing else differing[0])
        self._keep_in_range()

    def keep_variant(self) -> None:
        """Make the question on show the step's own, in place of those that were drawn or varied."""
        if (question := self.preview().question) and not question.is_worded():
            gone = dict.fromkeys(("count", "theme", "vary", *question.key_names()))
            self.change(self.index, gone | dict(starters.stated(question)))

    def draw_for_each(self) -> None:
        """In place of this question, one for each pupil on the same theme."""
        kind, preview = kind_of(self.keys), self.preview()
        if not kind or is_drawn(kind, self.keys):
            return
        theme = preview.question.theme if preview.question else ""
        drawn: dict[str, Any] = {"theme": theme} if theme in kind.THEMES else {"count": 1}
        first = kind.THEMES.get(theme) or min(kind.THEMES.values(), key=LEVELS.index)
        if not preview.voice.has_reached(first):
            drawn["level"] = first
        themes_at(kind, drawn.get("level", preview.voice.level))
        self.change(self.index, dict.fromkeys(("vary", *kind.key_names())) | drawn)

    def set_bilingual(self, is_on: bool) -> None:
        """The title tells: fields then come in pairs, and pupils may choose their language."""
        title = read_text(self.document.head.get("title", self.draft.path.stem)).stored
        both = {lang: title.get(lang, next(iter(title.values()))) for lang in LANGUAGES}
        self.change(None, {"title": both if is_on else both[self.lang]})

    def take_picture(self, index: int, key: str, item: str, files: Mapping[str, bytes]) -> None:
        """Its pixels go into the lesson, which then needs no other file."""
        name, faults = next(iter(files)), Faults()
        if not format_of(name):
            raise IllegalError(Phrase("picture.format"))
        taken = with_pictures({"picture": name, "alt": ""}, uploaded(files), faults)
        faults.raise_any()
        alt = PureWindowsPath(name).stem
        self.change(index, self.form(index).pictured(key, item, taken["picture"], alt))

    def _put(self, document: LessonToml, typing: object = None) -> None:
        path = self.draft.path
        self.draft.change(document, typing)
        self._after_saving(path)

    def _displacing(self, document: LessonToml, index: int, old: Keys) -> LessonToml:
        """So that to choose a centre takes the axis away, unless the two make sense together."""
        keys, kind = document.steps[index].keys, kind_of(old)
        if keys.get("tiles") != old.get("tiles") and "of" in keys:
            # Its numbers are those of other tiles now, so the kit chooses until two are tapped.
            is_sound = read_step(document, index, self.draft.path).lesson
            return document if is_sound else document.with_step(index, dict.fromkeys(STATING))
        new = [way for way in _WAYS if any(key in keys and key not in old for key in way)]
        if not (new and kind) or read_step(document, index, self.draft.path).lesson:
            return document
        if step_complaints(document, index, self.draft.path).keys() & set(new[-1]):
            return document
        optional = {key.name for key in kind.KEYS if not key.required}
        others = (key for way in _WAYS for key in way if key in old and way not in new)
        return document.with_step(index, dict.fromkeys(filter(optional.__contains__, others)))

    @staticmethod
    def _level_for(starter: starters.Starter, added: Reading) -> str | None:
        """Its own, if it comes from a higher level than the lesson's."""
        if not (source := starter.lesson):
            return None
        if not added.lesson:
            return source.level or LEVELS[-1]
        is_higher = source.level and not added.lesson.voice().has_reached(source.level)
        return source.level if is_higher and "level" not in starter.keys else None

    def _new_id(self, keys: Keys) -> str:
        """Never that of a step that was deleted, whose answers hand-ins may still hold."""
        name = f"{keys.get('kind', starters.PAGE)}-{secrets.token_hex(2)}"
        return self._new_id(keys) if name in self.document.ids else name

    def _keep_in_range(self) -> None:
        count = len(self.document.steps)
        self.index = max(0, min(self.index, count - 1))
        if not count and self.page == "step":
            self.page = "add"


def _recalled(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        return {key: str(value) for key, value in json.loads(path.read_bytes()).items()}
    return {}


@lru_cache(maxsize=32)  # the list of lessons is shown again after each tap
def _head_of(content: bytes) -> Keys:
    return LessonToml.read(content).head
