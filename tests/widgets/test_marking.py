"""The marking widget, in JupyterLab."""

import os
import re
import uuid
from pathlib import Path

from playwright.sync_api import expect

from mathgames import classroom
from tests.support.axe import serious_faults
from tests.support.classes import QUIZ, handin, put, realistic_class, zipped

PATIENCE = 90_000


class Teacher:
    def __init__(self, lab, code="Marking()", **options):
        self.folder = lab.folder / uuid.uuid4().hex / "class"
        self.folder.mkdir(parents=True)
        realistic_class(self.folder)
        self.notebook = lab.open(f"import os; os.chdir({str(self.folder)!r})", code, **options)
        self.page = self.notebook.page
        self.root = self.page.locator(".mg-marking")
        self.report = self.root.frame_locator("iframe")
        self.sees("1.|✓")

    def sees(self, text, where=None):
        expect(where or self.root).to_contain_text(re.compile(text, re.DOTALL), timeout=PATIENCE)
        expect(self.root).to_have_attribute("data-busy", "false", timeout=PATIENCE)

    def upload(self, label, *files):
        with self.page.expect_file_chooser() as dialog:
            self.root.get_by_label(label).click()
        dialog.value.set_files([self.folder / file for file in files])

    def press(self, name):
        self.root.get_by_role("button", name=name).first.click()

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def test_from_a_large_zip_to_the_gradebook(lab):
    teacher = Teacher(lab)
    folder = teacher.folder
    files = {path.name: path.read_bytes() for path in (folder / "in").iterdir()}
    put(zipped(files | {"film.mp4": os.urandom(12_000_000)}), "5B.zip", folder)
    teacher.upload("Upload the hand-ins", "5B.zip")
    teacher.sees("Symmetry check-up.*25 copies marked, 0 pupils absent, 1 file unreadable")
    teacher.upload("Upload the list", "list.csv")
    teacher.sees("1 thing to settle")
    assert serious_faults(teacher.page, ".mg-marking") == []
    teacher.press("It is MARCHAND Louise")
    expect(teacher.root.locator(".mg-queries")).to_have_count(0, timeout=PATIENCE)

    teacher.root.locator("summary").click()
    teacher.root.get_by_label("Pupil").first.select_option("FAURE Jade")
    teacher.root.get_by_label("Points").fill("12")
    teacher.press("Override")
    teacher.sees("The most that can be given here is 11")
    teacher.root.get_by_label("Points").fill("5.5")
    teacher.root.get_by_label("Comment for the pupil").press_sequentially("redone on paper")
    teacher.page.keyboard.press("Enter")
    teacher.sees("26 copies marked, 1 pupil absent")
    teacher.sees("redone on paper", teacher.report.locator("#pages"))
    assert teacher.notebook.cell_types() == ["code"] * 3

    name, content = teacher.download("Pronote")
    again = classroom.grade(folder / "quiz.toml", folder / "in", folder / "list.csv")
    assert (name, content) == ("quiz-list-pronote.csv", again.gradebook("pronote"))
    assert "FAURE Jade;10;" in content.decode()
    assert b"To go over tomorrow" in teacher.download("Report")[1]
    teacher.press("Undo")
    teacher.sees("25 copies marked, 2 pupils absent")


def test_what_is_refused_is_said_and_loses_nothing(lab):
    teacher = Teacher(lab, "Marking(lang='fr')", width=768, has_touch=True)
    (teacher.folder / "quiz.toml").rename(teacher.folder / "in" / "quiz.toml")
    put(zipped({"a": b"{}"})[:-9], "cut.zip", teacher.folder)
    teacher.upload("Importer les copies", "cut.zip")
    teacher.sees("cut.zip ne peut pas être corrigé")
    teacher.upload("Importer les copies", "in/Mei (monday).json")
    teacher.sees("De quelle leçon")
    teacher.upload("Importer une leçon", "in/quiz.toml")
    teacher.sees("1 copie corrigée")
    teacher.upload("Importer la liste", "cut.zip")
    teacher.sees("liste de classe.*1 copie corrigée")
    teacher.root.get_by_role("button", name="English").tap()
    teacher.sees("1 copy marked")
    assert teacher.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    for button in teacher.root.locator("button:visible, select:visible").all():
        assert button.bounding_box()["height"] >= 44
    teacher.notebook.command("docmanager:save")
    teacher.page.reload()
    teacher.sees("1 copy marked")


def test_a_folder_is_followed_without_disturbing_the_teacher(lab):
    teacher = Teacher(lab, "Marking(roster='list.csv')")
    teacher.root.get_by_label("Or a folder").fill("in")
    teacher.page.keyboard.press("Enter")
    teacher.sees("25 copies marked")
    teacher.root.locator("iframe").scroll_into_view_if_needed()  # or Chromium leaves it idle
    teacher.report.locator("#grid").get_by_text("COLIN Maël").click()
    teacher.root.locator("summary").click()
    comment = teacher.root.get_by_label("Comment for the pupil")
    comment.fill("half a thou")
    put(handin("Jade Faure", {"point": "key"}, QUIZ), folder=teacher.folder / "in")
    teacher.sees("26 copies marked")
    teacher.sees("FAURE Jade", teacher.report.locator("#pages"))
    teacher.sees("COLIN Maël", teacher.report.locator(".page[open]"))
    expect(comment).to_be_focused()
    teacher.page.keyboard.type("ght")
    expect(comment).to_have_value("half a thought")


def test_a_rewording_is_settled_for_the_whole_class_and_undone(lab):
    teacher = Teacher(lab, "Marking('quiz.toml', 'in')")
    teacher.sees("25 copies marked")
    lesson = teacher.folder / "quiz.toml"
    lesson.write_text(lesson.read_text("utf-8").replace("How many", "Say how many"), "utf-8")
    teacher.sees("Question 7 has been reworded.*As it was asked.*As it now is")
    expect(teacher.root.locator(".mg-wordings mark").last).to_contain_text("Say")
    assert serious_faults(teacher.page, ".mg-marking") == []
    teacher.press("It asks the same")
    teacher.sees("25 copies marked, 0 pupils absent")
    teacher.root.locator("summary").click()
    teacher.press("Undo")
    teacher.sees("waiting for you")
