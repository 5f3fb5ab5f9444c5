"""Choosing how a class list is read, in JupyterLab."""

import openpyxl
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.classes import handin, put, two_questions

PATIENCE = 90_000
GERMAN = [
    ["Vorname", "Nachname", "Kurs"],
    ["Ana", "Roy", "7a"],
    ["Tom", "Vidal", "<b>7a"],
    *(["Kim", f"Ab{letter}", "7a"] for letter in "abcdefghijklmnopqrst"),
    ["Jo", "Marsh", "7a"],
]


def opened(lab, tmp_path, code, **options):
    two_questions(name=str(tmp_path / "two.toml"))
    put(handin("Ana Roy", lesson=str(tmp_path / "two.toml")), folder=tmp_path / "in")
    page = lab.open(f"import os; os.chdir({str(tmp_path)!r})", code, **options).page
    page.set_default_timeout(PATIENCE)
    return page, page.locator(".mg-marking")


def sees(root, text):
    expect(root).to_contain_text(text, timeout=PATIENCE)
    expect(root).to_have_attribute("data-busy", "false", timeout=PATIENCE)


def test_a_sheet_its_columns_and_its_rows_are_chosen(lab, tmp_path):
    book = openpyxl.Workbook()
    for title, rows in (("6b", [["Name"], ["Eve Noir"]]), ("7a", GERMAN)):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "all.xlsx")
    page, root = opened(lab, tmp_path, "Marking('two.toml', 'in')")
    page.set_viewport_size({"width": 1280, "height": 1500})
    sees(root, "1 copy marked")
    with page.expect_file_chooser() as dialog:
        root.get_by_label("Upload the list").click()
    dialog.value.set_files(tmp_path / "all.xlsx")
    sees(root, "Several sheets list different pupils")
    expect(root).not_to_contain_text("copy marked")

    root.get_by_label("Sheet").select_option("7a")
    sees(root, "No heading is known")
    expect(root).to_contain_text("<b>7a")
    assert serious_faults(page, ".mg-marking") == []
    root.get_by_label("Column A").select_option(label="first name")
    sees(root, "Ana Roy")
    expect(root.get_by_label("Column B")).to_have_value("family")
    last = root.get_by_label("Row 24 is a pupil")
    last.click()
    sees(root, "your choice")
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()
    root.get_by_role("button", name="Use these 22 pupils").click()
    sees(root, "1 copy marked, 21 pupils absent")

    root.get_by_role("button", name="Check the list").click()
    root.get_by_label("Row 3 is a pupil").click()
    sees(root, "Use these 21 pupils")
    root.get_by_role("button", name="Cancel").click()
    sees(root, "1 copy marked, 21 pupils absent")


def test_a_list_in_the_cell_is_asked_about_on_a_tablet(lab, tmp_path):
    rows = [
        "Élèves;Né(e) le;Date de sortie",
        "ROY Ana;21/03/2014;",
        "VIDAL Tom;2/11/2013;5/10/2026",
    ]
    rows += ["Groupe B;;", "Mme Dupont;;", "PETIT Léa;9/01/2014;", "Moyenne;;"]
    (tmp_path / "5B.csv").write_text("\n".join(rows), "cp1252")
    code = "Marking('two.toml', 'in', '5B.csv', lang='fr')"
    page, root = opened(lab, tmp_path, code, width=768, has_touch=True)
    page.set_viewport_size({"width": 768, "height": 1500})
    sees(root, "Vérifiez les lignes 3, 5")
    assert root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    root.get_by_label("La ligne 3 est un élève").tap()
    root.get_by_role("button", name="Garder ces 3 élèves").tap()
    sees(root, "1 copie corrigée, 2 élèves absents")
    sees(root, "3 lignes sont écartées")
