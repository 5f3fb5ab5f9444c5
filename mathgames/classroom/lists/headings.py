"""Finding the header of a table, and what each column holds."""

import re
from dataclasses import dataclass

from mathgames.classroom.lists.table import Row, Table, folded
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

DEEPEST_HEADER = 30

#: Folded, with no spaces. Where a list has two headings of one line, the earlier one is read.
_HEADINGS = {
    "family": "nomdefamille lastname surname familyname nomdusage nomusuel nomdenaissance last",
    "given": "prenom prenoms prenomusuel prenom1 firstname givenname givennames forename first",
    "name": "nomcomplet fullname nomprenom nometprenom nomsprenoms nomsetprenoms prenomnom "
    "prenometnom lastnamefirstname firstnamelastname firstandlastname",
    "bare": "nom noms name names",
    "person": "eleve eleves student students pupil pupils etudiant etudiants etudiante apprenant "
    "apprenants learner participant participants",
    "email": "adressedecourriel emailaddress adresseemail adressemail adresseelectronique "
    "courriel email mail mel",
    "id": "numerodidentification idnumber id ine numero sisuserid identifiant identifier",
    "username": "nomdutilisateur username login sisloginid",
}
_MEANINGS = {
    heading: (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_WHOSE = re.compile(r"^(student|pupil)s? (s )?(?=\w)| (de l |des |d )?(eleve|etudiant)s?$")


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, int]  # by field of a Pupil

    def check(self) -> None:
        """Refuse two columns of names under one heading, such as the pupil's and a parent's."""
        headings = [folded(cell) for cell in self.row.cells]
        for field, column in self.columns.items():
            if field in ("name", "family", "given") and headings.count(headings[column]) > 1:
                heading = quote(self.row.cells[column])
                raise UnreadableError(Phrase("roster.twice", row=self.row.number, heading=heading))


def find_header(table: Table) -> Header | None:
    """The row with most known headings; of equals the last, as a title can look like a header."""
    headers = (Header(row, _columns(row)) for row in table[:DEEPEST_HEADER])
    named = [one for one in headers if one.columns.keys() & {"name", "family", "given"}]
    if not named:
        return None
    best = max(reversed(named), key=lambda one: (len(one.columns), sum(map(bool, one.row.cells))))
    return next(one for one in named if one.row.cells == best.row.cells)


def _columns(row: Row) -> dict[str, int]:
    known = [(found, column) for column, cell in enumerate(row.cells) if (found := _meaning(cell))]
    columns = {field: column for (field, _), column in sorted(known, reverse=True)}
    bare, person = columns.pop("bare", None), columns.pop("person", None)
    missing = {"family", "given"} - columns.keys()
    # "Nom" is the family name beside "Prénom", and the whole name on its own.
    if (other := person if bare is None else bare) is not None and missing:
        columns.setdefault(missing.pop() if len(missing) == 1 else "name", other)
    return columns


def _meaning(cell: str) -> tuple[str, int] | None:
    words = folded(re.sub(r"\(.*?\)", "", cell[:60]))
    return _MEANINGS.get(_WHOSE.sub("", words).replace(" ", ""))
