"""A class list at the command line: what is in doubt is asked, or settled by options."""

import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial, wraps
from typing import Any

import click

from mathgames.classroom.lists.table import Pupil, letter
from mathgames.classroom.roster import ClassList, choose, first_of, open_list, sure_pupils
from mathgames.cli.terminal import Terminal, said
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import AmbiguousError, UnreadableError, quote, speaking
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath

_NONE = "-"
_OPTIONS = {
    "sheet": partial(click.option, metavar="NAME"),
    "columns": partial(click.option, metavar="family=B,given=C"),
    "keep": partial(click.option, metavar="ROWS"),
    "skip": partial(click.option, metavar="ROWS"),
    "review": partial(click.option, is_flag=True),
}


class Roster(list[Pupil]):
    """The pupils, and the path that they came from: marking must not take it for a hand-in."""

    def __init__(self, found: ClassList) -> None:
        super().__init__(sure_pupils(found))
        self._path = found.name
        self.options = ["--roster", found.name, *_as_options(found)]

    def __fspath__(self) -> str:
        return self._path


def with_roster(command: Callable[..., None]) -> Callable[..., None]:
    """For a command with `roster` and `lang`: it is given a `Roster` in place of a path.

    It speaks on stderr, so that its questions are seen when the marks go to a file.
    """

    @wraps(command)
    def run(roster: FilePath | None, **others: Any) -> None:
        given = {name: others.pop(f"roster_{name}") for name in _OPTIONS}
        with speaking(lang := Voice.choose(others["lang"]).lang):
            if roster is None and any(given.values()):
                raise UnreadableError(Phrase("roster.cli.needed"))
            read = (
                None
                if roster is None
                else _read(open_list(roster), given, Terminal(lang, err=True))
            )
        command(roster=read, **others)

    for name, option in reversed(_OPTIONS.items()):
        option(f"--roster-{name}", help=said(f"roster.cli.{name}"))(run)
    return run


def as_typed(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def has_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def _read(found: ClassList, given: dict[str, Any], terminal: Terminal) -> Roster:
    columns = None if given["columns"] is None else _columns(given["columns"])
    found = choose(found, given["sheet"], columns, _rows(given["keep"]), _rows(given["skip"]))
    if found.is_sure and not given["review"]:
        if found.left_out:
            terminal.tell(Phrase("roster.left_out", name=found.name), *first_of(found.left_out))
    elif has_terminal():
        found = _ask(found, terminal, is_review=given["review"])
        if options := _as_options(found):
            terminal.tell(Phrase("roster.cli.next_time", options=as_typed(options)), "")
    else:
        terminal.tell(*_sheets(found), *_column_lines(found), *_row_lines(found))
        if not found.is_sure:
            raise AmbiguousError(_unsure(found))
    return Roster(found)


def _unsure(found: ClassList) -> Phrase:
    options = _as_options(found.confirmed()) if found.pupils else ["--roster-columns", "name=A"]
    typed = as_typed(options)
    return Phrase("roster.cli.unsure", name=found.name, doubts=found.doubts, options=typed)


def _ask(found: ClassList, terminal: Terminal, *, is_review: bool) -> ClassList:
    terminal.tell(Phrase("roster.check", name=found.name))
    if found.sheet_doubt or (is_review and len(found.sheets) > 1):
        terminal.tell(found.sheet_doubt or "", *_sheets(found))
        found = terminal.ask(Phrase("roster.cli.which_sheet"), found.sheet, found.with_sheet)
    if found.layout.doubt or is_review:
        terminal.tell(found.layout.doubt or "", *_column_lines(found))
        found = _ask_columns(found, terminal)
    while True:
        terminal.tell(*_row_lines(found))
        after = terminal.ask(Phrase("roster.cli.which_rows"), "", partial(_switched, found))
        if after is found:
            return found.confirmed()
        found = after


def _ask_columns(found: ClassList, terminal: Terminal) -> ClassList:
    proposed = found.named_columns()

    def ask(question: Phrase, default: str, wanted: Callable[[str], dict[str, str]]) -> ClassList:
        return terminal.ask(question, default, lambda answer: found.with_columns(wanted(answer)))

    def adding(before: dict[str, str], part: str, answer: str) -> dict[str, str]:
        if answer != _NONE and part == "given":
            return {"family": before["name"], part: answer}
        return before if answer == _NONE else before | {part: answer}

    first = proposed.pop("name", "") or proposed.pop("family", "") or proposed.pop("given", "")
    chosen = ask(Phrase("roster.cli.which_name"), first, lambda answer: {"name": answer})
    for part, default in ({"given": _NONE} | proposed).items():
        before = chosen.named_columns()
        is_taken = default in "+".join(before.values()).split("+")
        question = Phrase("roster.cli.which_part", part=Phrase(f"roster.part.{part}"))
        chosen = ask(question, _NONE if is_taken else default, partial(adding, before, part))
    return chosen


def _switched(found: ClassList, answer: str) -> ClassList:
    kept = {line.row.number for line in found.lines if line.verdict.is_pupil}
    for number in _rows(answer):
        found = found.with_rows([number], are_pupils=number not in kept)
    return found


def _sheets(found: ClassList) -> Iterator[Text]:
    if len(found.sheets) > 1:
        for sheet in found.sheets:
            yield Phrase(
                "roster.cli.sheet_line", sheet=sheet, pupils=found.with_sheet(sheet).summary
            )
        yield ""


def _column_lines(found: ClassList) -> Iterator[Text]:
    top = found.layout.header.number if found.layout.header else 0
    rows = [line.row for line in found.lines if line.row.number >= top]
    for place in found.places:
        cells = [cell[:24] for row in rows if (cell := row.at(place))][:4]
        part = found.layout.columns.get(place)
        read = Joined((" -> ", Phrase(f"roster.part.{part}")), "") if part else ""
        yield Joined((f"{letter(place):>5}  ", " | ".join(cells), read), "")
    yield ""


def _row_lines(found: ClassList) -> Iterator[Text]:
    for line in (shown := found.shown):
        verdict = line.verdict
        sign = ("+" if verdict.is_pupil else "-") + (" " if verdict.is_sure else "?")
        text = line.pupil.name if verdict.is_pupil else line.row.text
        why = Joined(("  (", line.why, ")"), "") if line.why else ""
        yield Joined((f"{line.row.number:>5}  {sign} {text[:60]}", why), "")
    if more := len(found.lines) - len(shown):
        yield Phrase("roster.more", count=more)
    yield Phrase("roster.cli.legend", pupils=found.summary)
    yield ""


def _columns(text: str) -> dict[str, str]:
    pairs = [[side.strip() for side in pair.split("=", 1)] for pair in text.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise UnreadableError(Phrase("roster.cli.columns_form", value=quote(text)))
    return dict(pairs)


def _rows(text: str | None) -> list[int]:
    numbers = re.findall(r"[^\s,;]+", text or "")
    if not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        raise UnreadableError(Phrase("roster.rows_form", value=quote(text)))
    return list(map(int, numbers))


def _as_options(found: ClassList) -> list[str]:
    words = []
    for name, value in found.choices().items():
        if isinstance(value, dict):
            value = ",".join(f"{part}={place}" for part, place in value.items())
        elif isinstance(value, list):
            value = ",".join(map(str, value))
        words += [f"--roster-{name}", value]
    return words
