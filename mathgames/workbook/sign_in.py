"""Who is at the machine. No work shows, and none is added to, before that has been asked."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Joined, Moment, Phrase, Text
from mathgames.language.errors import InputError, UnreadableError
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View
from mathgames.workbook.handin import CODE_DIGITS
from mathgames.workbook.names import read_name
from mathgames.workbook.storage import HandInFile
from mathgames.workbook.work import LessonWork

GIVEN, FAMILY, CODE = "book:name", "book:family", "book:code"
START, MINE, UNLOCK, ANEW = "book:start", "book:mine:", "book:unlock", "book:anew"
NOTED, LEAVE = "book:noted", "book:leave"
MOST_OFFERED = 6

#: Copies that seem to be one pupil's, each with its lesson.
Offer: TypeAlias = tuple[tuple[LessonWork, HandInFile], ...]


@dataclass(frozen=True)
class _Form:
    asks: Literal["names", "whose", "noted"] = "names"
    given: str = ""
    family: str = ""
    code: str = ""
    name: str = ""
    offers: tuple[Offer, ...] = ()  # of work that anybody may say is theirs
    locked: tuple[HandInFile, ...] = ()  # tests, which only their code opens
    refusal: Text = ""


class SignIn:
    """For one lesson, or for all those of a course. Every cell of a workbook shows the same."""

    def __init__(self, works: Sequence[LessonWork], title: Text, summary: Text = "") -> None:
        self.works, self._title, self._summary = works, title, summary
        self.page = ""  # the only one that may show the work, unless a program names the pupil
        self.form = _Form()
        if not self.is_done:
            self._ask()

    @property
    def named(self) -> str | None:
        return self.works[0].named

    @property
    def is_done(self) -> bool:
        return all(work.handin for work in self.works) and self.form.asks != "noted"

    def leave(self) -> None:
        for work in self.works:
            work.leave()
        self._ask()

    def arrive(self, page: str) -> None:
        """After a reload, or in another tab, anybody may be sitting there."""
        self.page = page
        self.leave()

    def claim(self, name: str) -> None:
        """Go on as for a pupil who has typed this name."""
        found = [(work, file) for work in self.works for file in work.files(name)]
        self._ask_whose(name, found)

    def carry_on(self, name: str, copy: str) -> None:
        """From the lesson before. It asks only about work that may be a namesake's."""
        work = self.works[0]
        copies = {file.handin.copy for file in work.files(name)}
        if work.lesson.is_test or (copies and copy not in copies):
            self.claim(name)
        else:
            work.start(name, copy)

    def bring(self, file: HandInFile) -> None:
        """Open a hand-in from elsewhere. A test may be lying in a shared machine's downloads."""
        work = self.works[0]
        if self._is_locked(work, file):
            work.leave()
            self._ask_whose(file.handin.pupil, [(work, file)])
        else:
            self._open(((work, file),))

    def react(self, gesture: Gesture) -> None:
        self.form = replace(self.form, refusal="")
        try:
            match gesture:
                case Type(target=target, text=text):
                    field = {GIVEN: "given", FAMILY: "family", CODE: "code"}[target]
                    self.form = replace(self.form, **{field: text})  # type: ignore[arg-type]
                case Press(button=button):
                    self._press(button)
        except InputError as error:
            self.form = replace(self.form, refusal=error.phrase)

    def view(self) -> View:
        """Names stay out of the prose, which a notebook may save."""
        views = {"names": self._names, "whose": self._whose, "noted": self._code_to_note}
        view = views[self.form.asks]()
        prose = paragraphs(heading(self._title), self._summary if self.form.asks == "names" else "")
        note = Note(self.form.refusal, "bad") if self.form.refusal else view.note
        return replace(view, prose=prose, note=note)

    def _press(self, button: str) -> None:
        form = self.form
        if button == START:
            self.claim(_full_name(form.given, form.family))
        elif button.startswith(MINE):
            self._open(form.offers[int(button.removeprefix(MINE))])
        elif button == UNLOCK:
            self._unlock("".join(form.code.split()))
        elif button == ANEW:
            self._start(form.name)
        elif button == NOTED:
            self.form = _Form()

    def _ask(self) -> None:
        if self.named:
            self.claim(self.named)
            return
        # The last pupil to practise here is the likeliest to come back.
        files = [file for work in self.works if not work.lesson.is_test for file in work.files()]
        last = max(files, key=lambda file: file.handin.touched, default=None)
        name = last.handin.pupil if last else ""
        found = [(work, file) for work in self.works for file in work.files(name)] if last else []
        self.form = _Form(offers=_offers(found)[:1])

    def _ask_whose(self, name: str, found: list[tuple[LessonWork, HandInFile]]) -> None:
        locked = tuple(file for work, file in found if self._is_locked(work, file))
        offers = _offers([(work, file) for work, file in found if file not in locked])
        if found:
            self.form = _Form("whose", name=name, offers=offers[:MOST_OFFERED], locked=locked)
        else:
            self._start(name)

    def _is_locked(self, work: LessonWork, file: HandInFile) -> bool:
        """The pupil of a test in format 1 was given no code."""
        return work.lesson.is_test and not self.named and bool(file.handin.editions)

    def _unlock(self, code: str) -> None:
        file = next((one for one in self.form.locked if one.handin.code == code), None)
        if not file:
            raise UnreadableError(Phrase("book.wrong_code", digits=CODE_DIGITS))
        self.works[0].open(file)
        self.form = _Form()

    def _start(self, name: str) -> None:
        copy = secrets.token_hex(8)  # the same in each lesson of a course
        for work in self.works:
            work.start(name, copy)
            if work.files(name):
                work.enrol()  # two copies of one lesson are what tells namesakes apart
        self._welcome()

    def _open(self, offer: Offer) -> None:
        files, latest = dict(offer), offer[0][1].handin
        for work in self.works:
            work.open(files[work]) if work in files else work.start(latest.pupil, latest.copy)
        self._welcome()

    def _welcome(self) -> None:
        if len(self.works) == 1:
            self.works[0].enrol()
        has_code = self.works[0].lesson.is_test and not self.named
        self.form = _Form("noted" if has_code else "names")

    def _names(self) -> View:
        forms = tuple(
            Form(label, ((Field(field, label, text),),), onward)
            for field, label, text, onward in (
                (GIVEN, Phrase("book.given_name"), self.form.given, FAMILY),
                (FAMILY, Phrase("book.family_name"), self.form.family, START),
            )
        )
        start = Button(START, Phrase("button.start-lesson"), group="choice", tone="main")
        again = (
            Button(f"{MINE}0", Phrase("book.i_am", name=offer[0][1].handin.pupil), group="choice")
            for offer in self.form.offers
        )
        note = Note(Phrase("book.ask_name_or_tap" if self.form.offers else "book.ask_name"))
        return View(NO_SCENE, note, (start, *again), "", heading=Phrase("book.who"), forms=forms)

    def _whose(self) -> View:
        form = self.form
        buttons = [
            Button(f"{MINE}{place}", _described(offer), group="choice")
            for place, offer in enumerate(form.offers)
        ]
        if not self.named:
            buttons.append(Button(LEAVE, Phrase("button.other-name"), group="book"))
        if not form.locked:
            buttons.append(Button(ANEW, Phrase("button.not-mine"), group="choice"))
            note, asked = Note(Phrase("book.is_it_yours")), Phrase("book.found", name=form.name)
            return View(NO_SCENE, note, tuple(buttons), "", heading=asked)
        label = Phrase("book.your_code")
        is_closed = all(file.handin.closed for file in form.locked)
        return View(
            NO_SCENE,
            Note(Phrase("book.ask_code_closed" if is_closed else "book.ask_code")),
            (
                Button(UNLOCK, Phrase("button.unlock"), group="choice", tone="main"),
                Button(ANEW, Phrase("button.new-copy"), group="choice"),
                *buttons,
            ),
            "",
            heading=Phrase("book.test_closed" if is_closed else "book.test_found", name=form.name),
            forms=(Form(label, ((Field(CODE, label, form.code),),), UNLOCK),),
            focus=CODE,
        )

    def _code_to_note(self) -> View:
        handin = self.works[0].handin
        assert handin
        return View(
            NO_SCENE,
            Note(Phrase("book.note_code")),
            (Button(NOTED, Phrase("button.code-noted"), group="choice", tone="main"),),
            "",
            heading=Phrase("book.code_of", name=handin.pupil),
            badge=handin.code,
        )


def _full_name(given: str, family: str) -> str:
    """Both may be in one box. A pupil who has only one name puts a dash in the other."""
    name = read_name(f"{given} {family}")
    if len(name.split()) < 2:
        raise UnreadableError(Phrase("book.both_names"))
    return read_name(name.strip("- "))


def _offers(found: list[tuple[LessonWork, HandInFile]]) -> tuple[Offer, ...]:
    """The latest first. Copies are one pupil's, unless two of them are of the same lesson."""
    by_copy = defaultdict[str, dict[LessonWork, HandInFile]](dict)
    for work, file in sorted(found, key=lambda pair: pair[1].handin.touched, reverse=True):
        by_copy[file.handin.copy].setdefault(work, file)
    pupils: list[dict[LessonWork, HandInFile]] = []
    for files in by_copy.values():
        if own := next((one for one in pupils if one.keys().isdisjoint(files)), None):
            own.update(files)
        else:
            pupils.append(files)
    return tuple(tuple(files.items()) for files in pupils)


def _described(offer: Offer) -> Text:
    latest = offer[0][1].handin
    count = sum(len({one.step for one in file.handin.records}) for _, file in offer)
    facts = Phrase("book.offer", name=latest.pupil, count=count, time=Moment(latest.touched))
    return Joined((Phrase("button.mine"), facts), "\n")
