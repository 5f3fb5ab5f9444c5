"""Workbooks are read as calamine reads them."""

import io
import zipfile
from datetime import date, datetime, time

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from mathgames.classroom.lists.formats import read_sheets
from mathgames.classroom.lists.table import table_of
from tests.support.classes import zipped

SPACES = " ".join(
    f"xmlns:{one}='urn:oasis:names:tc:opendocument:xmlns:{one}:1.0'"
    for one in ("office", "style", "table", "text")
)
ODS = f"""<office:document-content {SPACES}><office:automatic-styles>
<style:style style:name='ta2' style:family='table'><style:table-properties table:display='false'/>
</style:style></office:automatic-styles><office:body><office:spreadsheet>
<table:table table:name='old' table:style-name='ta2'><table:table-row><table:table-cell
 office:value-type='string'><text:p>Gone</text:p></table:table-cell></table:table-row></table:table>
<table:table table:name='5B'><table:table-header-rows><table:table-row><table:table-cell
 office:value-type='string' table:number-columns-spanned='2'><office:annotation><text:p>Note
</text:p></office:annotation><text:p>Nom<text:s/>de</text:p><text:p>l’<text:span>élève</text:span>
 !</text:p></table:table-cell><table:covered-table-cell/><table:table-cell
 office:value-type='boolean' office:boolean-value='true'/></table:table-row>
</table:table-header-rows><table:table-row table:number-rows-repeated='2'><table:table-cell/>
</table:table-row><table:table-row table:number-rows-repeated='2'><table:table-cell
 table:number-columns-repeated='2' office:value-type='float' office:value='20140012'><text:p>2E7
</text:p></table:table-cell><table:table-cell office:value-type='date'
 office:date-value='2014-03-12'/></table:table-row></table:table>
</office:spreadsheet></office:body></office:document-content>"""
STRICT = {
    b"schemas.openxmlformats.org/spreadsheetml/2006": b"purl.oclc.org/ooxml/spreadsheetml",
    b"schemas.openxmlformats.org/officeDocument/2006": b"purl.oclc.org/ooxml/officeDocument",
}


def xlsx(changes, epoch=WINDOWS_EPOCH):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.epoch, sheet = epoch, book.active
    sheet.append(["Zoé <&>", None, 20140012, 12.5, True, "#REF!", "=A1", "a_x000D_b"])
    sheet.append([])
    sheet.append([None, date(2014, 3, 12), datetime(2026, 9, 1, 8, 30), time(8, 30), "007"])
    sheet["C9"] = CellRichText("Léo ", TextBlock(InlineFont(b=True), "ROY"))
    book.create_sheet("old").sheet_state = "veryHidden"
    book.create_sheet("5C")["B2"] = "Ana"
    book.save(file)
    parts = {name: zipfile.ZipFile(file).read(name) for name in zipfile.ZipFile(file).namelist()}
    for old, new in changes.items():
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def ods():
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    parts = {"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": ODS}
    return zipped({name: text.replace(">\n<", "><").encode() for name, text in parts.items()})


@pytest.mark.parametrize(
    "content",
    [
        xlsx({}),
        xlsx({}, MAC_EPOCH),
        xlsx(STRICT),
        xlsx({b'Target="/xl/': b'Target="', b' r="A1"': b"", b' r="D1"': b""}),
        xlsx({b"<workbookView ": b'<workbookView WindowWidth="9" ', b"<patternFill": b"<odd"}),
        ods(),
    ],
)
def test_every_cell_is_what_calamine_finds(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
    rows = {name: book.get_sheet_by_name(name).to_python(False) for name in shown}
    assert all(rows.values())
    assert read_sheets(content) == {name: table_of(enumerate(rows[name], 1)) for name in shown}
