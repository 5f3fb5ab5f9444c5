"""A class list as it was read: what is sure, what is in doubt, and what the teacher chose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from mathgames.classroom.lists.columns import Columns, Layout, read_layout
from mathgames.classroom.lists.pupil import NAME_PARTS, PARTS, Pupil
from mathgames.classroom.lists.rows import ListedRow, read_lines
from mathgames.classroom.lists.table import Table, folded, letter
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote

MOST_COLUMNS = 100  # that are offered


@dataclass(frozen=True)
class ClassList:
    """Until the teacher chooses, each doubt has a proposal, and `pupils` follows it."""

    name: str
    sheets: Mapping[str, Table]  # those that could be the class, the likeliest first
    chosen_sheet: str | None = None
    chosen_columns: Columns | None = None
    chosen_rows: Mapping[int, bool] = field(default_factory=dict)

    @property
    def sheet(self) -> str:
        return self.chosen_sheet or next(iter(self.sheets))

    @cached_property
    def layout(self) -> Layout:
        found = read_layout(self.sheets[self.sheet])
        chosen = self.chosen_columns
        return found if chosen is None else Layout(found.header, chosen, None)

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
        return sorted({*sorted(used)[:MOST_COLUMNS], *self.layout.columns})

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
        return replace(self, chosen_rows=chosen)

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
