"""A table with no header: a plain list of names, perhaps with a little beside them."""

import re
from itertools import dropwhile

from mathgames.classroom.lists.table import Row, Table, folded
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

_TITLE = re.compile(
    r"\b(class(e|es)?|liste?|groupe?|roster|period|grade \d+|year \d+|export\w*|eleves|students"
    r"|pupils|college|lycee|school|maths?|mathemati\w+|[1-6] ?(e|eme|nde|ere)\d?|20\d\d)\b"
    r"|^\d ?[a-z]$"
)
_BULLET = re.compile(r"^(\d+ ?[.)-]|[-*•\u2013]) ")
_WITH_ADDRESS = re.compile(r"(.+?) <(\S+@\S+)>[,;]?")


def read_bare(table: Table) -> list[tuple[Row, dict[str, str]]]:
    """Each row of a pupil, with what it says of them."""
    rows = list(dropwhile(_is_title, table))
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    if not rows or not any(sign.isalpha() for row in rows for sign in "".join(row.cells)):
        return []
    email = next((c for c in used if _most(rows, c, r"\S+@\S+")), None)
    names = [c for c in used if c != email and (len(used) == 1 or _holds_names(rows, c))]
    if not _is_one_name(rows, names) or _has_unknown_header(rows, set(used) - set(names)):
        first = quote(", ".join(filter(None, rows[0].cells)))
        raise UnreadableError(Phrase("roster.no_header", row=rows[0].number, first=first))
    return [
        (row, _fields(" ".join(filter(None, map(row.at, names))), row.at(email))) for row in rows
    ]


def _fields(name: str, email: str) -> dict[str, str]:
    if found := _WITH_ADDRESS.fullmatch(name):
        name, email = found.groups()
    return {"name": _BULLET.sub("", name).strip(",; "), "email": email}


def _is_title(row: Row) -> bool:
    text, *others = filter(None, row.cells)
    return not others and (text[0] == "#" or text[-1] == ":" or bool(_TITLE.search(folded(text))))


def _most(rows: Table, column: int, pattern: str) -> bool:
    cells = [cell for row in rows if (cell := row.at(column))]
    return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in cells) >= len(cells)


def _holds_names(rows: Table, column: int) -> bool:
    return _most(rows, column, r"[^\d@]{2,}")


def _is_one_name(rows: Table, columns: list[int]) -> bool:
    """One column, or two that look like a family name and a given name, in either order."""
    if len(columns) != 2:
        return len(columns) == 1
    varied = all(2 * len({row.at(column) for row in rows}) > len(rows) > 1 for column in columns)
    return varied and any(_most(rows, column, r"\S+") for column in columns)


def _has_unknown_header(rows: Table, others: set[int]) -> bool:
    """A word above a column of numbers, dates or addresses is a heading."""
    return any(re.fullmatch(r"[^\d@]{2,}", rows[0].at(column)) for column in others)
