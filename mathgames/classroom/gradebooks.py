"""The marks, as each gradebook takes them."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from io import BytesIO, StringIO
from typing import NamedTuple, TypeAlias

from mathgames.classroom.marking.corrections import read_points
from mathgames.classroom.marking.rows import Results, Row
from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.workbook.edition import is_number

Line: TypeAlias = Sequence[Text | None]

PRONOTE_SCALE = Fraction(20)
_MOODLE_KEYS = {"email": "Email address", "id": "ID number", "username": "Username"}
_UNWRITABLE = re.compile("[\x00-\x1f\x7f\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def read_scale(scale: object, lang: str) -> Fraction | None:
    if scale is None or scale == "":
        return None
    wrong = UnreadableError(Phrase("grade.scale", value=quote(scale)))
    try:
        number = read_points(scale, lang)
    except InputError as error:
        raise wrong from error
    if not number:
        raise wrong
    return number


def pronote(results: Results, scale: Fraction | None) -> bytes:
    """One line for each pupil of the list and no other, since the column is pasted as it is."""
    scale = scale or PRONOTE_SCALE
    lines: list[Line] = [("Élève", Joined(("Note /", scale), ""), "Remarque")]
    for row in results.listed or results.pupils:
        mark = "Abs" if row.status == "absent" else row.out_of(scale)
        lines.append((row.name, mark, _remark(row)))
    return _csv(lines, "fr", ";", "fr")


def moodle(results: Results, scale: Fraction | None) -> bytes:
    """An unknown pupil would cancel the whole import, and an empty cell would erase a mark."""
    rows, lesson = results.listed, results.lesson
    known = {key: [row for row in rows if getattr(row.pupil, key)] for key in _MOODLE_KEYS}
    key = max(known, key=lambda key: len(known[key]))
    if not known[key]:
        raise IllegalError(Phrase("grade.book.no_address"))
    lines: list[Line] = [(_MOODLE_KEYS[key], lesson.title, Phrase("grade.book.remark"))]
    for row in known[key]:
        if (mark := row.out_of(scale or lesson.total)) is not None:
            lines.append((getattr(row.pupil, key), mark, _remark(row)))
    return _csv(lines, results.voice.lang, ",", "en")


def plain(results: Results, scale: Fraction | None) -> bytes:
    return _csv(_table(results, scale), results.voice.lang, ",", "en")


def workbook(results: Results, scale: Fraction | None) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book, lang = Workbook(write_only=True), results.voice.lang
    sheet = book.create_sheet(Phrase("grade.book.sheet").say(lang))
    sheet.freeze_panes = "B2"
    for column, width in zip("ABCDEF", (32, 14, 12, 16, 10, 10), strict=True):
        sheet.column_dimensions[column].width = width

    def cell(value: Text | None, is_heading: bool) -> object:
        if value is None or isinstance(value, Fraction):
            return value if value is None else float(value)
        text = WriteOnlyCell(sheet, _UNWRITABLE.sub(" ", say(value, lang)) or None)
        text.data_type = "s"  # or else openpyxl would store =1+1 as a formula
        if is_heading:
            text.font = Font(bold=True)
        return text

    for number, line in enumerate(_table(results, scale)):
        sheet.append([cell(value, number == 0) for value in line])
    book.save(content := BytesIO())
    return content.getvalue()


class Gradebook(NamedTuple):
    file: str
    write: Callable[[Results, Fraction | None], bytes]


GRADEBOOKS = {
    "pronote": Gradebook("pronote.csv", pronote),
    "moodle": Gradebook("moodle.csv", moodle),
    "csv": Gradebook("marks.csv", plain),
    "xlsx": Gradebook("marks.xlsx", workbook),
}


def _table(results: Results, scale: Fraction | None) -> Iterable[Line]:
    lesson = results.lesson
    steps, scale = lesson.graded, scale or lesson.total
    columns = ("name", "status", "mark", *["first"] * results.has_first_tries, "points", "total")
    heads = (Phrase(f"grade.book.{name}", scale=scale) for name in columns)
    names = (str(lesson.number_of(step)) if is_number(step.id) else step.id for step in steps)
    yield (*heads, *names, Phrase("grade.book.remark"))
    for row in (row for row in results.rows if not row.is_aside):
        marks = (row.out_of(scale), *[row.first_out_of(scale)] * results.has_first_tries)
        sums = (row.points, row.total) if row.status == "marked" else (None, None)
        cells = [cell.points for cell in row.cells] or [None] * len(steps)
        numbers = (None if one is None else rounded(one) for one in (*sums, *cells))
        yield (row.label, row.standing, *marks, *numbers, _remark(row, in_full=True))


def _remark(row: Row, in_full: bool = False) -> Text:
    if row.refused and in_full:
        return row.refused.cause
    if row.status != "marked":
        return "" if in_full else row.standing
    if row.doubt:
        return Phrase("grade.book.whose")
    is_flagged = row.override is None and any(cell.flag for cell in row.counted)
    return Phrase("grade.book.omitted") if is_flagged else ""


def _csv(lines: Iterable[Line], lang: str, separator: str, numbers_in: str) -> bytes:
    def field(value: Text | None) -> str:
        if value is None or isinstance(value, Fraction):
            return "" if value is None else say(value, numbers_in)
        return _inert(say(value, lang))

    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(map(field, line) for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str) -> str:
    """An apostrophe keeps text from being a formula, at whichever separator the line is split."""
    parts = re.split("(?<=[,;])", _UNWRITABLE.sub(" ", text))
    return "".join(f"'{part}" if _FORMULA.match(part.lstrip('"')) else part for part in parts)
