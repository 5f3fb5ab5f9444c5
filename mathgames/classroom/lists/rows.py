"""Which rows of a table are pupils, and whether that is sure."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from mathgames.classroom.lists import words
from mathgames.classroom.lists.columns import ColumnLayout
from mathgames.classroom.lists.table import NAME_PARTS, Pupil, Table, TableRow, folded, pupil_in
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote

LONGEST_NAME = 100


class RowVerdict(NamedTuple):
    why: str  # an entry of roster.why; none for a plain pupil
    is_pupil: bool  # in doubt, it is the proposal
    is_sure: bool


_PUPIL = RowVerdict("", True, True)


@dataclass(frozen=True)
class ListedRow:
    """A row, and what was made of it."""

    row: TableRow
    pupil: Pupil
    verdict: RowVerdict

    @property
    def can_be_pupil(self) -> bool:
        return 0 < len(self.pupil.name) <= LONGEST_NAME

    @property
    def why(self) -> Phrase | str:
        why = self.verdict.why
        return why and Phrase(f"roster.why.{why}")

    def say(self, lang: str) -> str:
        told = Phrase("roster.row", row=self.row.number, text=quote(self.row.text), why=self.why)
        return told.say(lang)


def read_lines(table: Table, layout: ColumnLayout, chosen: Mapping[int, bool]) -> list[ListedRow]:
    judge = _Judge(table, layout)
    lines = [judge.line(row) for row in table]
    checked = _without_repeats(_with_oddities(lines, layout))
    return [_obeying(line, chosen.get(line.row.number)) for line in checked]


def _out(why: str) -> RowVerdict:
    return RowVerdict(why, is_pupil=False, is_sure=True)


def _doubt(why: str, *, is_pupil: bool) -> RowVerdict:
    return RowVerdict(why, is_pupil, is_sure=False)


class _Judge:
    """What a row shows by itself."""

    def __init__(self, table: Table, layout: ColumnLayout) -> None:
        self._layout, self._header = layout, layout.header
        headings = enumerate(layout.header.cells if layout.header else ())
        self._meanings = {
            place: found[0] for place, cell in headings if (found := words.meaning(cell))
        }
        self._meanings |= dict.fromkeys(_unheaded_roles(table, layout), "role")
        self._first = next((row for row in table if not words.is_title(row.text)), None)

    def line(self, row: TableRow) -> ListedRow:
        pupil = pupil_in(row, self._layout.columns)
        verdict = (
            self._as_frame(row, pupil)
            or self._as_no_pupil(row, pupil)
            or self._by_standing(row)
            or self._as_damaged(row, pupil)
        )
        return ListedRow(row, pupil, verdict or _PUPIL)

    def _as_frame(self, row: TableRow, pupil: Pupil) -> RowVerdict | None:
        """Headings, and what stands above them."""
        if self._header and row.cells == self._header.cells:
            return _out("headings")
        if row.text.startswith(("#", "//")) and not row.filled[0].strip("# ").isdigit():
            return _out("comment")
        if self._header and row.number < self._header.number:
            is_full = 2 * len(row.filled) > len(self._header.filled)
            is_name = words.is_plain_name(pupil.name) and not words.has_title_word(row.text)
            return _doubt("above", is_pupil=False) if is_full and is_name else _out("title")
        if self._header and len(words.meanings(row) - {"person"}) > 1:
            return _doubt("other_headings", is_pupil=False)
        if (
            not self._header
            and row is self._first
            and (row.filled[1:] or words.may_be_a_name(row.text))
        ):
            return self._as_unknown_headings(row)
        return None

    def _as_unknown_headings(self, row: TableRow) -> RowVerdict | None:
        """Beside a name, a pupil has a number, a date or an address, where a header has words."""
        if any(words.has_data(cell) or len(cell) == 1 for cell in row.filled):
            return None
        if any(words.says_pupil(row.at(place)) for place in self._meanings):
            return None
        names = sum(part in NAME_PARTS for part in self._layout.columns.values())
        is_pupil = len(row.filled) <= names and not any(map(words.may_be_a_name, row.filled))
        return _doubt("maybe_headings", is_pupil=is_pupil)

    def _as_no_pupil(self, row: TableRow, pupil: Pupil) -> RowVerdict | None:
        name, has_address = pupil.name, "@" in pupil.email
        if words.is_test_pupil(name):
            return _out("test")
        if not has_address and words.is_summary(name or row.filled[0]):
            return _out("summary")
        if len(row.filled) == 1 and words.is_title(row.text):
            return _out("title")
        if not folded(name):
            is_somebody = has_address or pupil.id or pupil.username
            return _doubt("no_name", is_pupil=False) if is_somebody else _out("no_name")
        if len(name) > LONGEST_NAME:
            return _doubt("long", is_pupil=False)
        return None

    def _by_standing(self, row: TableRow) -> RowVerdict | None:
        cells = [(kind, cell) for place, kind in self._meanings.items() if (cell := row.at(place))]
        for kind, cell in cells:
            is_pupil, is_staff = words.says_pupil(cell), words.says_staff(cell)
            if kind in ("role", "status") and is_staff and not is_pupil:
                return _out("staff")
            if kind == "role" and (is_staff or not is_pupil):
                return _doubt("role", is_pupil=is_pupil)
            if kind == "left" or (kind == "status" and words.says_gone(cell)):
                return _doubt("gone", is_pupil=False)
        return None

    def _as_damaged(self, row: TableRow, pupil: Pupil) -> RowVerdict | None:
        if self._header and any(row.cells[len(self._header.cells) :]):
            return _doubt("ragged", is_pupil=True)
        if words.is_garbled(pupil.name):
            return _doubt("garbled", is_pupil=True)
        if words.is_an_adult(pupil.name):
            return _doubt("unlike", is_pupil=False)
        if "@" in pupil.email or words.is_numbered_pupil(pupil.name):
            return None
        if words.has_title_word(pupil.name):
            return _doubt("unlike", is_pupil=_is_backed(pupil))
        return None


def _unheaded_roles(table: Table, layout: ColumnLayout) -> list[int]:
    """The columns that say "Student" of most rows, whatever their heading."""
    counts = Counter(
        place
        for row in table
        if row != layout.header
        for place, cell in enumerate(row.cells)
        if cell and place not in layout.columns and " " not in cell and words.says_pupil(cell)
        if not words.has_data(cell)
    )
    return [place for place, count in counts.items() if 2 * count >= len(table) - 1]


def _with_oddities(lines: list[ListedRow], layout: ColumnLayout) -> Iterator[ListedRow]:
    """A list may be all in small letters, or all first names: odd is what most rows lack."""
    plain = [line for line in lines if line.verdict == _PUPIL]
    traits = {line.row.number: set(_traits(line, layout)) for line in plain}
    counts = Counter(trait for found in traits.values() for trait in found)
    odd = {trait for trait, count in counts.items() if 2 * count <= len(plain)}
    leading = set() if layout.header else _leading(lines)
    titles = _alike_openings(plain, leading)
    lone_words = {line.row.number for line in plain if " " not in line.pupil.name}
    titles |= lone_words & leading if 2 * len(lone_words) < len(plain) else set()
    for line in lines:
        if line.row.number in titles:
            yield replace(line, verdict=_doubt("unlike", is_pupil=False))
        elif traits.get(line.row.number, set()) & odd:
            yield replace(line, verdict=_doubt("unlike", is_pupil=_is_backed(line.pupil)))
        else:
            yield line


def _traits(line: ListedRow, layout: ColumnLayout) -> Iterator[str]:
    pupil = line.pupil
    if "@" in pupil.email:  # a title or a note has no address
        return
    yield from words.traits(pupil.name)
    if "name" not in layout.columns.values() and not (pupil.family and pupil.given):
        yield "half"
    if len(line.row.filled) == 1 and not (layout.header and len(layout.header.filled) < 3):
        yield "alone"


def _is_backed(pupil: Pupil) -> bool:
    """Whether to propose an odd row as a pupil all the same."""
    return bool(pupil.id or (pupil.family and pupil.given)) or (
        words.is_plain_name(" ".join(pupil.name.split()[:2])) and " " in pupil.name
    )


def _leading(lines: list[ListedRow]) -> set[int]:
    """The rows that open the list, or follow a gap."""
    numbers = {line.row.number for line in lines}
    return {number for number in numbers if number - 1 not in numbers}


def _alike_openings(plain: list[ListedRow], leading: set[int]) -> set[int]:
    """Such as "Les Lions" and "Les Tigres", each above its pupils; or a first line set apart."""
    if 3 * len(leading) > 2 * len(plain) + 1:  # most rows follow a gap
        return set()
    firsts = {n: line.pupil.name.split()[0] for line in plain if (n := line.row.number) in leading}
    counts = Counter(firsts.values())
    apart = {plain[0].row.number} if plain[2:] and plain[1].row.number in leading else set()
    return apart & leading | {number for number, word in firsts.items() if counts[word] > 1}


def _without_repeats(lines: Iterable[ListedRow]) -> Iterator[ListedRow]:
    """Two rows with one name are namesakes, unless an address or an id shows otherwise."""
    seen: set[Pupil] = set()
    for line in lines:
        pupil = line.pupil
        yield replace(line, verdict=_out("again")) if pupil in seen else line
        if line.verdict.is_pupil and (pupil.email or pupil.id or pupil.username):
            seen.add(pupil)


def _obeying(line: ListedRow, is_pupil: bool | None) -> ListedRow:
    if is_pupil is None or (is_pupil and not line.can_be_pupil):
        return line
    why = line.verdict.why if is_pupil or line.verdict.why else "chosen"
    return replace(line, verdict=RowVerdict(why, is_pupil, is_sure=True))
