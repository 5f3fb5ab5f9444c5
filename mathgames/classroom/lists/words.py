"""What the words of a class list show, in French and English."""

import re
from collections.abc import Iterator

from mathgames.classroom.lists.table import Table, TableRow, folded

# What a heading says that its column holds, and which row has the headings.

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


# The words by which a row shows that it is not a pupil's.

_TITLE_WORD = (
    r"class(e|es)?|list(e|ing)?|groupes?|groups?|roster|register|period|grade|year|team"
    r"|equipe|ilot|section|eleves?|students?|pupils?|college|lycee|ecole|school|maths"
    r"|mathemati\w+|filles|garcons|girls|boys|[1-6] ?(e|eme|nde|ere)\w?|c[em][12]|20\d\d"
)
_FILLER = r"de|des|du|la|le|les|of|the|for|in|en|et|and|page|table|\w|\w*\d\w*"
_IN_A_TITLE = re.compile(f"{_TITLE_WORD}|{_FILLER}|demi")
_HAS_TITLE_WORD = re.compile(rf"\b({_TITLE_WORD})\b|^\d ?[a-z]$|^(page|table) \d")
_SUMMARY = re.compile(
    r"date|points( possibles?)?|((class|overall|group) )?(average|mean)|mediane?|ecart type|bareme"
    r"|moyennes?( (de|du|des|generale|globale|classe)\b.*)?|coef(ficient)?|minimum|maximum"
    r"|(sub|sous |grand )?total( general)?( \d.*)?|effectif\b.*"
    r"|\d+ (eleve|student|pupil|row|ligne)s?|(export|generat|printed|edite|imprime)\w* .*\d.*"
)
_SUSPECT = re.compile(
    r"\b(total|moyennes?|average|test|demo|absente?s?|teacher|prof(esseure?)?|enseignante?"
    r"|aesh|unknown|inconnu|null|none)\b|^n a$"
)
_ADULT = re.compile(r"(?i)(m\.|(mr|mrs|ms|miss|dr|mme|mlle|monsieur|madame)\.?) ")
_PUPIL = r"student|pupil|learner|eleve|etudiante?|apprenante?"
_TEST_PUPIL = re.compile(rf"test ({_PUPIL})|({_PUPIL}) (de )?test")
_SAYS_PUPIL = re.compile(rf"\b({_PUPIL}|delegue|participant)e?s?\b")
_SAYS_STAFF = re.compile(
    r"\b(teacher|instructor|ta|assistant|observer|designer|manager|admin\w*|staff|owner|parent"
    r"|guardian|enseignante?|prof(esseure?)?|gestionnaire|tuteur|responsable|aesh)s?\b"
)
_SAYS_GONE = re.compile(
    r"\b(inacti[fv]e?|suspend\w+|withdrawn|left|dropped|deleted|sortie?|radiee?|partie?)\b"
)
_PARTICLES = re.compile(r"[dl]([aeiou]s?)?|del+[ae]?|d[eo][nr]|v[ao]n|te[nr]?|b[ei]nt?|[ae]l|[ey]")
#: What a wrong encoding makes of a letter: a hole, a sign, a late capital, or a run of accents.
_GARBLED = re.compile(
    r"\ufffd|\?[\w?]|\w\?|[a-z][À-ÖØ-ÞŠŽŒŸ]|[À-ÿ]{4}|\b[à-ÿ][A-Z]|[A-Z]{2}[à-ÿ][A-Z]"
    r"|\b[A-Z][À-Þ][a-z]"
    r"|[\x80-\x9f¡-©¬-³µ¶\xb8¹¼-¿×÷ƒ\u02c6-\u02dd\u201a†‡…‰\u2039\u203a€™\u2200-\u25a0]|\w[“”«»•]\w"
)


def is_title(text: str) -> bool:
    """Such as "Groupe A" or "Liste de la 5e B", which no name could be taken for."""
    plain = folded(text[:200])
    if not _HAS_TITLE_WORD.search(plain) or is_numbered_pupil(text):
        return text.endswith(":")
    is_dated = re.search(r"^(class|list|export|college|lycee|ecole|school).*\d", plain)
    return text.endswith(":") or bool(is_dated) or all(map(_IN_A_TITLE.fullmatch, plain.split()))


def has_title_word(text: str) -> bool:
    plain = folded(text)
    return bool(_HAS_TITLE_WORD.search(plain) or _SUSPECT.search(plain))


def is_an_adult(name: str) -> bool:
    return bool(_ADULT.match(name))


def is_numbered_pupil(name: str) -> bool:
    """A teacher may keep names out of a list, with "Élève 12"."""
    return bool(re.fullmatch(rf"({_PUPIL}) \d\w*", folded(name)))


def is_summary(name: str) -> bool:
    """What gradebooks write in the column of names, above or below the pupils."""
    return bool(_SUMMARY.fullmatch(folded(name[:200])))


def is_test_pupil(name: str) -> bool:
    return bool(_TEST_PUPIL.fullmatch(folded(name)))


def says_pupil(role: str) -> bool:
    return bool(_SAYS_PUPIL.search(folded(role)))


def says_staff(role: str) -> bool:
    return bool(_SAYS_STAFF.search(folded(role)))


def says_gone(status: str) -> bool:
    return bool(_SAYS_GONE.search(folded(status)))


def is_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name))


def has_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def is_plain_name(name: str) -> bool:
    return bool(name) and not any(traits(name))


def traits(name: str) -> Iterator[str]:
    """What few names have."""
    if has_data(name):
        yield "digits"
    if re.search(r"[:;!=+*/\\|<>()\[\]{}&%_\t]| - |,.*,", name):
        yield "signs"
    if any(word.islower() and not _PARTICLES.fullmatch(word) for word in name.split()):
        yield "small"
    if len(name.split()) > 6:
        yield "long"
