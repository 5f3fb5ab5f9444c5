import csv
import io
import json
import re
import zipfile
from importlib.resources import files
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.classroom import read_roster
from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.roster import parse_list, sure_pupils
from mathgames.language.catalogue import catalogue
from mathgames.language.errors import AmbiguousError, IllegalError, InputError, UnreadableError

SAMPLES = Path(__file__).parents[1] / "data" / "rosters"
EXPORTS = SAMPLES.with_name("exports")
CLASS = [
    ("Da Silva Costa", "Emma"),
    ("Lefèvre", "Zoé"),
    ("N'Diaye", "Jean-Noël"),
    ("Œuvrard", "Maëlle"),
]
NAMES = [f"{first} {last}" for last, first in CLASS]
ROWS = [["Classe de 5e B, 2026"], [], ["Nom", "Prénom"], *CLASS[:2], ["", ""], *CLASS[2:]]


def parse_roster(content, name):
    return sure_pupils(parse_list(content, name))


def names(content):
    content = content.encode() if isinstance(content, str) else content
    return [pupil.name for pupil in parse_roster(content, "5B")]


def xlsx(hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, last_cell="<table:table-cell table:number-columns-repeated='1024'/>"):
    """With the million empty rows that LibreOffice writes after formatted ones."""
    cell = "<table:table-cell office:value-type='string'><text:p>{}</text:p></table:table-cell>"
    lines = ("".join(cell.format(escape(text)) for text in row) for row in rows)
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    body += f"<table:table-row table:number-rows-repeated='1048000'>{last_cell}</table:table-row>"
    spaces = " ".join(
        f"xmlns:{one}='urn:oasis:names:tc:opendocument:xmlns:{one}:1.0'"
        for one in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f"<table:table table:name='5B'>{body}</table:table>"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


@pytest.mark.parametrize("sample", ["pronote", "pronote-excel", "pronote-wide"])
def test_pronote(sample):
    assert read_roster(SAMPLES / f"{sample}.csv") == [
        Pupil(f"{last.upper()} {first}", last.upper(), first, number=number)
        for number, (last, first) in enumerate(CLASS, 1)
    ]


@pytest.mark.parametrize("sample", ["moodle", "classroom", "classroom-dated"])
def test_moodle_and_google_classroom(sample):
    assert read_roster(str(SAMPLES / f"{sample}.csv")) == [
        Pupil(f"{first} {last}", last, first, f"p{index}@example.org", number=index + 1)
        for index, (last, first) in enumerate(CLASS)
    ]


@pytest.mark.parametrize(
    ("file", "case"), json.loads((EXPORTS / "pupils.json").read_bytes()).items()
)
def test_exports_give_their_pupils_and_nobody_else(file, case):
    if not case["pupils"]:
        with pytest.raises(UnreadableError, match="names no pupil"):
            read_roster(EXPORTS / file)
        return
    found = parse_list((EXPORTS / file).read_bytes(), file)
    assert found.is_sure != case["may_refuse"]
    pupils = sure_pupils(found.confirmed())
    read = [f"{one.given} {one.family}".strip() or one.name for one in pupils]
    assert [name.title() for name in read] == case["pupils"]


@pytest.mark.parametrize("word", ["Participant 4411", "Participant4411", "Teilnehmer/in4411"])
def test_moodles_participant_is_never_an_id(word):
    found = parse_list(f"Identifier,Full name\n{word},Ana Roy".encode(), "5B")
    assert sure_pupils(found) == [Pupil("Ana Roy", number=1)]
    assert found.with_columns({"name": "B", "id": "A"}).pupils == found.pupils
    content = f"Identifier,Full name,ID number\n{word},Ana Roy,007".encode()
    assert parse_roster(content, "5B")[0].id == "007"


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_any_usual_separator_and_encoding(separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(ROWS)
    assert names(text.getvalue().encode(encoding)) == NAMES


@pytest.mark.parametrize("content", [xlsx(a=ROWS), ods(ROWS)], ids=["xlsx", "ods"])
def test_a_workbook_is_known_by_its_content(content):
    assert [pupil.name for pupil in parse_roster(memoryview(content), "wrong.csv")] == NAMES


@pytest.mark.parametrize(
    "content",
    [
        "Zoé Lefèvre\nLéo Roy",
        "\n  Zoé\xa0 Lefèvre \r\n\r\nLe\u0301o Roy\u200b\r\n",
        "Zoé Lefèvre\rLéo Roy\r".encode("cp850"),
        "Zoé Lefèvre\n".encode() + "Léo Roy".encode("cp1252"),
        "ZoÃ© LefÃ¨vre\nLÃ©o Roy",
        "Liste de la 5e B\n\n1. Zoé Lefèvre\n2. Léo Roy",
        "5B\n- Zoé Lefèvre\n- Léo Roy",
        "Zoé Lefèvre <z@example.org>\nLéo Roy <l@example.org>",
        "1,Zoé Lefèvre,F,12/03/2014\n2,Léo Roy,M,13/03/2014",
        "sep=;\nÉlève;Note\nZoé Lefèvre;12,5\nLéo Roy;8\nMoyenne de la classe;10,25\n2 élèves",
        "Élèves\n\nNOM;Prénom(s)\nLefèvre;Zoé\nNOM;Prénom(s)\nRoy;Léo",
        "Nom de l’élève,Nom du responsable\nZoé Lefèvre,Paul Lefèvre\nLéo Roy,Anne Roy",
        'Name, Surname\n"Zoé" , "Lefèvre"\nLéo, Roy',
        "Nom de naissance;Nom;Prénom\nMorel;Lefèvre;Zoé\nRoy;Roy;Léo",
        "Legal Surname,Legal Forename,Preferred Forename\nLefèvre,Zoé,\nRoy,Léonard,Léo",
        "Nom (responsable);Élève\nPaul Noir;Zoé Lefèvre\nEve Blanc;Léo Roy",
        "Student,Name\n101,Zoé Lefèvre\n102,Léo Roy",
        "Name,Category\nZoé Lefèvre,Student\nJo Marsh,Teacher\nLéo Roy,Student",
        "Nom;Prénom;Rôles\nNoir;Eve;Enseignant non éditeur\nLefèvre;Zoé;Étudiant\nRoy;Léo;",
        "Table 1\nZoé Lefèvre\nFilles et garçons :\nLéo Roy\n---\nPage 1",
        "#,Name\n1,Zoé Lefèvre\n2,Léo Roy",
        "Student ID,Student Name\n1,Zoé Lefèvre\n2,Léo Roy",
        xlsx(notes=[["Bring scissors"]], a=[["Name"], ["Zoé Lefèvre"], ["Léo Roy"]]),
        xlsx(["old"], old=ROWS, new=[[None, "Zoé Lefèvre"], [None, "Léo Roy"]]),
    ],
)
def test_lists_as_people_make_them(content):
    assert names(content) == ["Zoé Lefèvre", "Léo Roy"]


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize(
    ("name", "family", "first"),
    [
        ("Lefèvre, Zoé", "Lefèvre", "Zoé"),
        ("Marie Lou de LA TOUR", "de LA TOUR", "Marie Lou"),
        ("McDONALD Jo", "McDONALD", "Jo"),
        ("Zoé Lefèvre", "", ""),
        ("ZOÉ LEFÈVRE", "", ""),
        ("=A+B", "", ""),
        ("<b>Zoé", "", ""),
        ("李明", "", ""),
    ],
)
def test_a_name_stays_as_written_and_is_split_only_where_it_shows_how(header, name, family, first):
    pupils = parse_roster(f"{header}{name}\n{name}\nLéo".encode(), "5B")
    assert pupils[0] == Pupil(name, family, first, number=1)


def test_ids_are_text():
    rows = [["Username", "ID number", "First name", "Last name"], ["zl", 20140012, "Zoé", "L"]]
    (pupil,) = parse_roster(xlsx(a=rows), "5B")
    assert (pupil.username, pupil.id) == ("zl", "20140012")
    assert parse_roster(b'Name,ID\nZoe,="007"', "5B")[0].id == "007"


def test_namesakes_stay_two_and_a_repeated_pupil_is_one():
    assert len(set(parse_roster(b"Emma Roy\nEmma Roy", "5B"))) == 2
    pupils = parse_roster(b"Name,Email\nEmma,a@x.org\nEmma,b@x.org\nEmma,a@x.org", "5B")
    assert [pupil.email for pupil in pupils] == ["a@x.org", "b@x.org"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "names no pupil"),
        ("Nom;Prénom\n;\n", "names no pupil"),
        ("12\n13\n", "names no pupil"),
        ('Nom;Prénom\nRoy;Léo\n"Blanc;Emma\nNoir;Tom', "In row 3, a quotation mark"),
        ("%PDF-1.7\nZoé", "not a CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (zipped({"word/document.xml": ""}), "not a CSV"),
        (xlsx(a=ROWS)[:900], "cut short"),
    ],
)
def test_what_is_broken_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableError, match=f"^5B cannot be read as a class list.*{cause}"):
        names(content)


@pytest.mark.parametrize(
    ("content", "doubt", "proposed"),
    [
        ("Vorname;Nachname\nAna;Roy\nTom;Vidal", "No heading is known", "Ana Roy|Tom Vidal"),
        ("Schüler;Note\nZoé;12\nLéo;13", "Row 1, “Schüler, Note”: may be headings", "Zoé|Léo"),
        ("Vorname\nAna\nTom", "Row 1, “Vorname”: may be headings", "Ana|Tom"),
        ("Schüler\nAna Roy\nTom Vidal", "Row 1, “Schüler”", "Ana Roy|Tom Vidal"),
        ("Zoé;Roy\nLéo;Noir", "several columns could hold the names", "Zoé Roy|Léo Noir"),
        ("Ana Roy,Student\nTom Vidal,Student\nJo Marsh,Teacher", "No heading", "Ana Roy|Tom Vidal"),
        ("Nom;Prénom;Nom\nRoy;Léo;Blanc", "column A (“Nom”) or column C (“Nom”)", "Léo Roy"),
        ("Name,Email,Email\nAna,a@x.org,p@x.org", "column B (“Email”) or column C", "Ana"),
        ("Prénom;Patronyme\nAna;Roy", "B (“Patronyme”) may hold the rest", "Ana"),
        ("Name,First name\nRoyAna,Ana", "A (“Name”) repeats column B", "Ana RoyAna"),
        ("Name\n101\n102", "A (“Name”) does not seem to hold names", "101|102"),
        ("a@x.org\nb@x.org", "No column seems to hold names", ""),
        ("12-Nov-2026\n13-Nov-2026", "Row 2, “13-Nov-2026”", ""),
        ("Mme Dupont\nAna Roy", "Row 1, “Mme Dupont”", "Ana Roy"),
        ("Jean Classe\nAna Roy", "Row 1, “Jean Classe”", "Jean Classe|Ana Roy"),
        ("Sortie Louvre\n\nAna Roy\nTom Vidal", "Row 1, “Sortie Louvre”", "Ana Roy|Tom Vidal"),
        ("Les Lions\nAna Roy\n\nLes Ours\nTom Vidal", "Row 4, “Les Ours”", "Ana Roy|Tom Vidal"),
        ("Ana Roy\nTom Vidal\nbring scissors", "Row 3, “bring scissors”", "Ana Roy|Tom Vidal"),
        ("Blanc;Emma\nNom;Prénom\nRoy;Ana", "Row 1, “Blanc, Emma”: a name above", "Ana Roy"),
        ("Name,ID,Section\nPunkte Maximal,,\nAna Roy,1,M", "Row 2", "Punkte Maximal|Ana Roy"),
        ("Name,Role\nAna,Student\nJo,Guest", "Row 3, “Jo, Guest”: its role", "Ana"),
        ("Élève;Date de sortie\nAna;\nTom;12/10/2026", "may have left", "Ana"),
        ("Name,Status\nAna,Active\nTom,Suspended", "may have left", "Ana"),
        ("Name,Email\nRoy, Léo,l@x.org", "more cells than headings", "Roy"),
        ("Name,Email\nAna,\n,l@x.org", "Row 3, “l@x.org”: no name", "Ana"),
        ("Name\nAna\n" + "X" * 101, "too long", "Ana"),
        ("Name\nZo\ufffd", "Row 2, “Zo\ufffd”: a letter looks wrong", "Zo\ufffd"),
        ("Œuvrard".encode("latin-1", "replace"), "a letter looks wrong", "?uvrard"),
        ("Zoé Œuvrard".encode("iso8859-15"), "a letter looks wrong", "Zoé ¼uvrard"),
        ("Name\nZoÇ Roy\nAna Lema”tre", "Row 3, “Ana Lema”tre”", "ZoÇ Roy|Ana Lema”tre"),
        (xlsx(A=ROWS, B=ROWS[:4]), "such as “A” and “B”", "|".join(NAMES)),
        (xlsx(A=[["Ana Roy"], ["Tom Vidal"]], B=ROWS), "such as “B” and “A”", "|".join(NAMES)),
    ],
)
def test_what_is_not_sure_is_shown_with_a_call_that_settles_it(content, doubt, proposed, tmp_path):
    path = tmp_path / "5B"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(AmbiguousError) as refusal:
        read_roster(path)
    assert doubt in str(refusal.value)
    found = parse_list(path.read_bytes(), "5B")
    assert "|".join(pupil.name for pupil in found.pupils) == proposed
    if proposed:
        choices = found.confirmed().choices()
        assert all(f"{name}={value!r}" in str(refusal.value) for name, value in choices.items())
        assert read_roster(path, **choices) == found.pupils


@pytest.mark.parametrize(
    "content",
    [
        "Léa Page\nJean d'Arc\nAli ben Salem\nJan van der Berg\n李明\nمحمد علي\nNguyễn Thị Ánh",
        "ana roy\ntom vidal",
        "Ana\nTom\nLéa B.\nLéa M.",
        "Ana Roy\nMei\nTom Vidal",
        "Élève 1\nÉlève 2",
    ],
)
def test_plain_lists_raise_no_question(content):
    assert names(content) == content.split("\n")


def test_another_alphabet_in_an_old_encoding_is_not_taken_for_names():
    with pytest.raises(InputError):
        names("Иванов Иван".encode("cp1251"))


def test_the_teacher_has_the_last_word(tmp_path):
    path = tmp_path / "5B.xlsx"
    rows = [
        ["Vorname", "Nachname", "Nr"],
        ["Ana", "Roy", 7],
        ["Test", "Student", 8],
        ["Jo", "Li", 9],
    ]
    path.write_bytes(xlsx(A=ROWS, B=rows))
    columns = {"family": "nachname", "given": "a", "id": "C"}
    assert read_roster(path, sheet="B", columns=columns, keep=[3], skip=[1, 4]) == [
        Pupil("Ana Roy", "Roy", "Ana", id="7", number=1),
        Pupil("Test Student", "Student", "Test", id="8", number=2),
    ]
    assert read_roster(path, sheet="A", columns={"name": "A+B"})[1].name == "Lefèvre Zoé"
    for choices, cause in [
        ({"sheet": "C"}, "A, B"),
        ({"columns": {"name": "Z"}}, "“Z” does not name one column.*A, B"),
        ({"columns": {"nom": "A"}}, "“nom”"),
        ({"columns": {"email": "A"}}, "No column is chosen for the names"),
        ({"columns": {"family": "A", "given": "A"}}, "chosen twice"),
        ({"columns": "A"}, "does not choose columns"),
        ({"skip": 4}, "not a list of row numbers"),
        ({"skip": [2]}, "nothing in row"),
        ({"sheet": "A", "skip": [4, 5, 7, 8]}, "names no pupil"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_roster(path, **choices)


def test_a_long_list_shows_its_doubts_wherever_they_are():
    found = parse_list(("Ana Roy\n" * 900 + "Mme Dupont").encode(), "5B")
    assert [line.row.number for line in found.shown] == [*range(1, 200), 901]


def test_the_widgets_template_and_the_catalogue_agree():
    folder = files("mathgames.web") / "marking"
    template = "".join((folder / name).read_text("utf-8") for name in ("page.html", "roster.html"))
    keys = {key.split(".")[2] for key in catalogue("en") if key.startswith("roster.page.")}
    assert set(re.findall(r"""\bown\(["'](\w+)""", template)) == keys


def test_an_absurd_date_or_duration_is_read():
    for value, shown_as in [(3_000_000, "dd/mm/yyyy"), (1e300, "dd/mm/yyyy"), (1e12, "[h]:mm:ss")]:
        book, file = openpyxl.Workbook(), io.BytesIO()
        book.active.append(["Name", "Born"])
        book.active.append(["Ana Roy", value])
        book.active["B2"].number_format = shown_as
        book.save(file)
        assert names(file.getvalue()) == ["Ana Roy"]


def test_limits():
    assert len(names("".join(f"Pupil {n}x\n" for n in range(5000)))) == 5000
    far = "<table:table-cell office:value-type='float' office:value='1'/>"
    for content, cause in [
        ("Zoé\n" * 5001, "5000 pupils"),
        ("Zoé\n" * 500_000, "5000 pupils"),
        ("x" * 5_000_001, "5 MB"),
        (zipped({"content.xml": " " * 20_000_001}), "20 MB"),
        (xlsx(a=[["Zoé"], *[[]] * 98, {"XFD": 1}]), "row 100 and column 16384"),
        ("a;" * 2000 + "\nZoé;Roy" * 2000, "row 2001 and column 2001"),
        ("ab;" * 1000, "column 1001"),
        (ods(ROWS, far), "row 1048008"),
    ]:
        with pytest.raises(IllegalError, match=cause):
            names(content)


def test_a_path_that_is_no_file(tmp_path):
    for path, cause in [(tmp_path / "a", "no file"), (tmp_path, "cannot be used"), (3, "not the")]:
        with pytest.raises(InputError, match=cause):
            read_roster(path)


@given(st.binary(max_size=60) | st.text('Nom;,"\n\t é@1', max_size=40).map(str.encode))
def test_any_bytes_give_pupils_with_names_or_a_message(content):
    try:
        found = names(content)
    except InputError:
        return
    assert found
    assert all(name == name.strip() != "" for name in found)
