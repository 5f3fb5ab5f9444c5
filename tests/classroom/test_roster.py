import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.classroom import read_roster
from mathgames.classroom.roster import Pupil, parse_roster
from mathgames.language.errors import IllegalError, InputError, UnreadableError

SAMPLES = Path(__file__).parents[1] / "data" / "rosters"
CLASS = [
    ("Da Silva Costa", "Emma"),
    ("Lefèvre", "Zoé"),
    ("N'Diaye", "Jean-Noël"),
    ("Œuvrard", "Maëlle"),
]
NAMES = [f"{first} {last}" for last, first in CLASS]
ROWS = [["Classe de 5e B, 2026"], [], ["Nom", "Prénom"], *CLASS[:2], ["", ""], *CLASS[2:]]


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


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman", "iso8859-15"],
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
        "Zoé;Lefèvre\nLéo;Roy",
        "1,Zoé Lefèvre,F,12/03/2014\n2,Léo Roy,M,13/03/2014",
        "sep=;\nÉlève;Note\nZoé Lefèvre;12,5\nLéo Roy;8\nMoyenne de la classe;10,25\n2 élèves",
        "Élèves\n\nNOM;Prénom(s)\nLefèvre;Zoé\nNOM;Prénom(s)\nRoy;Léo",
        "Nom de l’élève,Nom du responsable\nZoé Lefèvre,Paul Lefèvre\nLéo Roy,Anne Roy",
        'Name, Surname\n"Zoé" , "Lefèvre"\nLéo, Roy',
        "Student ID,Student Name\n1,Zoé Lefèvre\n2,Léo Roy",
        xlsx(notes=[["Bring scissors"]], a=[["Name"], ["Zoé Lefèvre"], ["Léo Roy"]]),
        xlsx(["old"], old=ROWS, new=[[None, "Zoé Lefèvre"], [None, "Léo Roy"]]),
    ],
    ids=lambda content: ascii(content[:24]),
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
        ("=1+1", "", ""),
        ("<b>Zoé", "", ""),
        ("李明", "", ""),
    ],
)
def test_a_name_stays_as_written_and_is_split_only_where_it_shows_how(header, name, family, first):
    pupils = parse_roster(f"{header}{name}\nLéo".encode(), "5B")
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
        ("Schüler;Note\nZoé;12\nLéo;13", "row 1 reads “Schüler, Note”"),
        ("Zoé, Emma, Léo", "which column"),
        ("Zoé Roy;Emma Blanc\nLéo Petit;Tom Noir", "which column"),
        ("Nom;Prénom;Nom\nRoy;Léo;Blanc", "two columns are headed “Nom”"),
        ('Nom;Prénom\nRoy;Léo\n"Blanc;Emma\nNoir;Tom', "In row 3, a quotation mark"),
        ("Name,Email\nRoy, Léo,l@x.org", "Row 2 has more cells"),
        ("Name,Email\n\n,l@x.org", "Row 3 has an e-mail address and no name"),
        ("Name\nZo\ufffd", "In row 2, “Zo\ufffd” has lost a letter"),
        ("Œuvrard".encode("latin-1", "replace"), "has lost a letter"),
        ("Иванов Иван".encode("cp1251"), "encoding"),
        ("%PDF-1.7\nZoé", "not a CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (zipped({"word/document.xml": ""}), "not a CSV"),
        (xlsx(a=ROWS)[:900], "cut short"),
        (xlsx(A=ROWS, B=ROWS[:4]), "such as “A” and “B”"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableError, match=f"^5B cannot be read as a class list.*{cause}"):
        names(content)


def test_limits():
    assert len(names("".join(f"Pupil {n}x\n" for n in range(5000)))) == 5000
    far = "<table:table-cell office:value-type='float' office:value='1'/>"
    for content, cause in [
        ("Zoé\n" * 5001, "5000 pupils"),
        ("Zoé\n" * 500_000, "5000 pupils"),
        ("x" * 5_000_001, "5 MB"),
        ("Name\n" + "x" * 101, "row 2 is past the limit of 100"),
        (zipped({"content.xml": " " * 20_000_001}), "20 MB"),
        (xlsx(a=[["Zoé"], *[[]] * 98, {"XFD": 1}]), "row 100 and column 16384"),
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
