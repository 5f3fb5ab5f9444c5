"""Class lists, as school software and spreadsheets save them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from mathgames.classroom.lists.columns import ColumnLayout, Columns, read_layout
from mathgames.classroom.lists.formats import MOST_BYTES, MOST_PUPILS, read_tables
from mathgames.classroom.lists.rows import ListedRow, read_lines
from mathgames.classroom.lists.table import NAME_PARTS, PARTS, Pupil, Table, folded, letter
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    InputError,
    UnreadableError,
    one_of,
    quote,
)
from mathgames.play.files import file_errors, read_start, real_path
from mathgames.play.saves import FilePath

MOST_COLUMNS_SHOWN, MOST_ROWS_SHOWN = 100, 200
MOST_ROWS_TOLD, NAMES_TOLD = 12, 3


@dataclass(frozen=True)
class ClassList:
    """As it was read. Until the teacher chooses, `pupils` follows a proposal for each doubt."""

    name: str
    sheets: Mapping[str, Table]  # those that could be the class, the likeliest first
    chosen_sheet: str | None = None
    chosen_columns: Columns | None = None
    chosen_rows: Mapping[int, bool] = field(default_factory=dict)

    @property
    def sheet(self) -> str:
        return self.chosen_sheet or next(iter(self.sheets))

    @cached_property
    def layout(self) -> ColumnLayout:
        found = read_layout(self.sheets[self.sheet])
        chosen = self.chosen_columns
        return found if chosen is None else ColumnLayout(found.header, chosen, None)

    @cached_property
    def lines(self) -> list[ListedRow]:
        return read_lines(self.sheets[self.sheet], self.layout, self.chosen_rows)

    @cached_property
    def pupils(self) -> list[Pupil]:
        kept = (line.pupil for line in self.lines if line.verdict.is_pupil)
        return [replace(pupil, number=number) for number, pupil in enumerate(kept, 1)]

    @cached_property
    def places(self) -> list[int]:
        """The columns that hold something."""
        rows = self.sheets[self.sheet]
        used = {place for row in rows for place, cell in enumerate(row.cells) if cell}
        return sorted({*sorted(used)[:MOST_COLUMNS_SHOWN], *self.layout.columns})

    @cached_property
    def sheet_doubt(self) -> Phrase | None:
        if self.chosen_sheet is not None:
            return None
        own = {pupil.name for pupil in self.pupils}
        for other in map(self.with_sheet, list(self.sheets)[1:]):
            names = {pupil.name for pupil in other.pupils}
            is_notes = self.layout.header and not other.layout.header and len(names) < 2
            if names and names != own and not is_notes:
                first, second = quote(self.sheet), quote(other.sheet)
                return Phrase("roster.doubt.sheets", first=first, second=second)
        return None

    @property
    def doubtful(self) -> list[ListedRow]:
        return [line for line in self.lines if not line.verdict.is_sure]

    @property
    def left_out(self) -> list[ListedRow]:
        """Save for the headings and what is above them, which nobody would miss."""
        top = self.layout.header.number if self.layout.header else 0
        out = (line for line in self.lines if line.verdict.is_sure and not line.verdict.is_pupil)
        return [line for line in out if line.row.number > top]

    @property
    def is_sure(self) -> bool:
        return not (self.sheet_doubt or self.layout.doubt or self.doubtful)

    @property
    def doubts(self) -> Text:
        """One on each line."""
        found = (*filter(None, (self.sheet_doubt, self.layout.doubt)), *first_of(self.doubtful))
        return Joined(found, "\n")

    @property
    def shown(self) -> list[ListedRow]:
        """Of a long list: what is in doubt or chosen, then what is left out, then the first."""

        def rank(line: ListedRow) -> tuple[bool, bool]:
            return line.verdict.is_sure and line.row.number not in self.chosen_rows, not line.why

        shown = sorted(self.lines, key=rank)[:MOST_ROWS_SHOWN]
        return sorted(shown, key=lambda line: line.row.number)

    @property
    def summary(self) -> Phrase:
        names = [pupil.name for pupil in self.pupils]
        if not names:
            return Phrase("roster.nobody")
        some = " · ".join(names[:NAMES_TOLD] + ["…"] * (len(names) > NAMES_TOLD))
        return Phrase("roster.pupils", count=len(names), names=some)

    def with_sheet(self, sheet: object) -> Self:
        """What was chosen for another sheet does not hold for this one."""
        if len(self.sheets) == 1 and "" in self.sheets:
            raise UnreadableError(Phrase("roster.no_sheets", name=self.name))
        return type(self)(self.name, self.sheets, one_of("sheet", sheet, self.sheets))

    def with_column(self, place: int, part: str) -> Self:
        """No part leaves the column unread. Only a name can be spread over several."""
        columns = {
            at: old
            for at, old in self.layout.columns.items()
            if at != place and (old != part or part == "name")
        }
        columns |= {place: one_of("columns", part, PARTS)} if part else {}
        other = {"family": "given", "given": "family"}.get(part)
        wholes = [at for at, old in columns.items() if old == "name"]
        if other and other not in columns.values() and len(wholes) == 1:
            columns[wholes[0]] = other  # what passed for the whole name was its other half
        return replace(self, chosen_columns=dict(sorted(columns.items())))

    def with_columns(self, wanted: Mapping[str, str]) -> Self:
        """As in {"family": "B", "given": "Prénom"}, or {"name": "B+A"}. No other is read."""
        columns: dict[int, str] = {}
        for part, named in wanted.items():
            for place in map(self._place, str(named).split("+")):
                if place in columns:
                    raise IllegalError(Phrase("roster.column_twice", letter=letter(place)))
                columns[place] = one_of("columns", part, PARTS)
        if not set(columns.values()) & set(NAME_PARTS):
            raise IllegalError(Phrase("roster.name_needed"))
        return replace(self, chosen_columns=columns)

    def with_rows(self, numbers: Iterable[int], *, are_pupils: bool) -> Self:
        lines, chosen = {line.row.number: line for line in self.lines}, dict(self.chosen_rows)
        for number in numbers:
            if type(number) is not int or number not in lines:
                raise UnreadableError(Phrase("roster.no_row", name=self.name, row=quote(number)))
            if are_pupils and not lines[number].can_be_pupil:
                raise IllegalError(Phrase("roster.cannot_keep", row=number, why=lines[number].why))
            chosen[number] = are_pupils
        return self if chosen == self.chosen_rows else replace(self, chosen_rows=chosen)

    def confirmed(self) -> Self:
        """With every proposal taken as the teacher's choice."""
        proposed = {line.row.number: line.verdict.is_pupil for line in self.doubtful}
        return replace(
            self,
            chosen_sheet=self.sheet if self.sheet_doubt else self.chosen_sheet,
            chosen_columns=self.layout.columns if self.layout.doubt else self.chosen_columns,
            chosen_rows={**self.chosen_rows, **proposed},
        )

    def named_columns(self) -> dict[str, str]:
        """As `with_columns` takes them."""
        named: dict[str, str] = {}
        for place, part in self.layout.columns.items():
            named[part] = f"{named.get(part, '')}+{letter(place)}".lstrip("+")
        return named

    def choices(self) -> dict[str, str | dict[str, str] | list[int]]:
        """The arguments of `read_roster` that make the same choices."""
        rows = sorted(self.chosen_rows.items())
        named = {line.row.number for line in self.lines if line.can_be_pupil}
        every: dict[str, str | dict[str, str] | list[int]] = {
            "sheet": self.chosen_sheet or "",
            "columns": self.named_columns() if self.chosen_columns else {},
            "keep": [number for number, is_pupil in rows if is_pupil and number in named],
            "skip": [number for number, is_pupil in rows if not is_pupil],
        }
        return {name: value for name, value in every.items() if value}

    def _place(self, named: str) -> int:
        """By its letter, or else by its heading."""
        headers = [self.lines[0].row, *filter(None, [self.layout.header])]
        found = [place for place in self.places if letter(place) == named.strip().upper()] or [
            place
            for place in self.places
            if any(folded(row.at(place)) == folded(named) != "" for row in headers)
        ]
        if len(found) != 1:
            letters = Joined(tuple(map(letter, self.places)), ", ")
            fault = Phrase("roster.no_column", name=self.name, value=quote(named), letters=letters)
            raise UnreadableError(fault)
        return found[0]


def read_roster(
    path: FilePath,
    *,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> list[Pupil]:
    """The pupils of a class list (CSV, TSV, xlsx, ods or one name a line), in file order.

    What is not surely understood is an error, which shows the arguments that settle it.
    `keep` and `skip` are rows that are pupils or are not, numbered as in a spreadsheet.
    """
    return sure_pupils(choose(open_list(path), sheet, columns, keep, skip))


def open_list(path: FilePath) -> ClassList:
    with file_errors(path):
        content = read_start(real_path(path), MOST_BYTES + 1)
    if content is None:
        raise UnreadableError(Phrase("file.missing", name=str(path)))
    return parse_list(content, str(path))


def parse_list(content: bytes | memoryview, name: str) -> ClassList:
    """The same from an upload. The content tells the format: the name is only for messages."""
    try:
        found = ClassList(name, read_tables(bytes(content)))
    except InputError as error:
        raise type(error)(Phrase("roster.refused", name=name, cause=error.phrase)) from None
    if found.is_sure:
        sure_pupils(found)
    return found


def choose(
    found: ClassList,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> ClassList:
    if not isinstance(columns, Mapping | None):
        raise UnreadableError(Phrase("roster.columns_form", value=quote(columns)))
    for rows in (keep, skip):
        if not isinstance(rows, Iterable) or isinstance(rows, str):
            raise UnreadableError(Phrase("roster.rows_form", value=quote(rows)))
    found = found if sheet is None else found.with_sheet(sheet)
    found = found if columns is None else found.with_columns(columns)
    return found.with_rows(keep, are_pupils=True).with_rows(skip, are_pupils=False)


def sure_pupils(found: ClassList) -> list[Pupil]:
    if not found.is_sure:
        raise AmbiguousError(_unsure(found))
    if not found.pupils:
        empty = Phrase("roster.empty")
        raise UnreadableError(Phrase("roster.refused", name=found.name, cause=empty))
    if len(found.pupils) > MOST_PUPILS:
        too_many = Phrase("roster.too_many", most=MOST_PUPILS)
        raise IllegalError(Phrase("roster.refused", name=found.name, cause=too_many))
    return list(found.pupils)


def _unsure(found: ClassList) -> Phrase:
    choices = found.confirmed().choices() if found.pupils else {"columns": {"name": "A"}}
    arguments = ", ".join([repr(found.name), *(f"{k}={value!r}" for k, value in choices.items())])
    return Phrase(
        "roster.unsure",
        name=found.name,
        doubts=found.doubts,
        pupils=found.summary,
        call=f"classroom.read_roster({arguments})",
    )


def first_of(lines: list[ListedRow]) -> list[Text]:
    """As many as are worth telling, and then how many are left."""
    more = len(lines) - MOST_ROWS_TOLD
    return [*lines[:MOST_ROWS_TOLD], *[Phrase("roster.more", count=more)] * (more > 0)]
