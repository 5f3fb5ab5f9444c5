"""What a heading says that its column holds, and which row has the headings."""

import re

from mathgames.classroom.lists.table import Table, TableRow, folded

DEEPEST_HEADER = 30

#: Folded, with no spaces. Where a list has two headings of one line, the earlier one is read.
_HEADINGS = {
    "family": "nomdefamille lastname surname familyname last",
    "birth": "nomdenaissance nompatronymique birthname",
    "given": "prenom prenoms prenom1 firstname firstnames givenname givennames forename forenames "
    "first",
    "used_family": "nomdusage nomusuel preferredsurname preferredlastname preferredfamilyname",
    "used_given": "prenomdusage prenomusuel preferredforename preferredfirstname "
    "preferredgivenname",
    "name": "nomcomplet fullname nomprenom nometprenom nomsprenoms nomsetprenoms prenomnom "
    "prenometnom lastnamefirstname firstnamelastname firstandlastname surnameforename",
    "bare": "nom noms name names",
    "person": "eleve eleves student students pupil pupils etudiant etudiants etudiante apprenant "
    "apprenants learner participant participants",
    "email": "adressedecourriel emailaddress adresseemail adressemail adresseelectronique "
    "courriel email mail mel",
    "id": "numerodidentification idnumber id ine numero sisuserid identifiant identifier",
    "username": "nomdutilisateur username login sisloginid",
    "role": "role roles userrole profil fonction",
    "status": "statut status etat enrollmentstatus enrolmentstatus type usertype",
    "left": "datedesortie datesortie sortie leavingdate dateofleaving exitdate",
}
_MEANINGS = {
    heading: (meaning, rank)
    for meaning, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_OF_NAMES = {"family", "birth", "given", "used_family", "used_given", "name", "bare", "person"}
_QUALIFIER = re.compile(
    r"^((student|pupil|learner|child)s? (s )?|legal |official )+(?=\w)"
    r"| (de l |des |d )?(eleve|etudiant|enfant|apprenant)s?$| (legal|officiel)$"
)
_NOT_THE_PUPIL = re.compile(
    r"parent|\bresp|guardian|tut(eu|o)r|\b[mp]ere\b|[mf][oa]ther|contact|teacher|\bprof|enseignant"
    r"|[ck]lass|group|cours|school|ecole|etablissement|user|utilisateur"
)


def meaning(heading: str) -> tuple[str, int] | None:
    """With its rank among the headings that mean the same."""
    if "(" in heading and not _NOT_THE_PUPIL.search(folded(heading[:60])):
        heading = re.sub(r"\(.*?\)", "", heading[:60])
    return _MEANINGS.get(_QUALIFIER.sub("", folded(heading[:60])).replace(" ", ""))


def may_be_a_name(heading: str) -> bool:
    words = folded(heading[:60])
    return bool(
        re.search(r"name|\b(pre)?nom(s?\b|bre|e\b|d|el|us|fam)", words)
    ) and not _NOT_THE_PUPIL.search(words)


def meanings(row: TableRow) -> set[str]:
    return {found[0] for cell in row.cells if cell and (found := meaning(cell))}


def find_header(table: Table) -> TableRow | None:
    """The row with most known headings; of equals the last, as a title can look like a header."""
    top = table[:DEEPEST_HEADER]
    named = [row for row in top if _heads_names(row, top)]
    if not named:
        return None
    best = max(reversed(named), key=lambda row: (len(meanings(row)), len(row.filled)))
    return next(row for row in named if row.cells == best.cells)


def _heads_names(row: TableRow, top: Table) -> bool:
    """Beside an address, amid a table or down a column, "Student" is a role or a name."""
    found = meanings(row)
    if found == {"person"}:
        place = next(place for place, cell in enumerate(row.cells) if meaning(cell))
        is_inside = any(o.number < row.number and len(o.filled) >= len(row.filled) > 2 for o in top)
        if is_inside or any(
            other.at(place) == row.at(place) and other.filled != row.filled for other in top
        ):
            return False
    return bool(found & _OF_NAMES) and not any("@" in cell for cell in row.cells)
