from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.play.files import KeptFile, decoded

ROOT = Path(__file__).parents[2]
FRENCH = [
    "Élèves;Né(e) le\r\nLEFÈVRE Zoé;21/03/2014\r\nN'DIAYE Jean-Noël;22/03/2014\r\n",
    'title = "Symétrie"\ntext = "Où est le symétrique de A par rapport à la droite ?"\n',
    '{"format": 1, "name": "Zoé Lefèvre"}',
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("form", ["{}", "Name\n{}\n", '{{"name": "{}"}}', "# coding: cp850\n{}"])
def test_unicode_comes_back_exactly_and_with_no_bom(form, encoding):
    for sign in ["é", "É", "😀", "王", "محمد", "Иван", "−1", "↦", "°", "€", "Ã©", "\u200b", "a"]:
        text = form.format(sign)
        assert decoded(text.encode(encoding)) == text


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")))
def test_any_text_in_utf_8_comes_back_exactly(text):
    """Zero bytes are how UTF-16 with no BOM is known."""
    assert decoded(text.encode()) == text.removeprefix("\ufeff")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "Tom Vidal\n" * 30_000 + "Zoé Lefèvre\n"
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "utf-16-le", "utf-16-be"])
def test_french_as_older_programs_save_it(encoding):
    lesson = (ROOT / "lessons" / "02-mirrors.toml").read_text("utf-8")
    for text in [*FRENCH, lesson.encode(encoding, "ignore").decode(encoding)]:
        assert decoded(text.encode(encoding)) == text


def test_an_empty_file_is_text_and_a_picture_is_not():
    assert decoded(b"") == decoded(b"\xef\xbb\xbf") == ""
    assert decoded((ROOT / "docs" / "images" / "penta.png").read_bytes()) is None


def test_a_kept_file_that_is_no_text_is_not_taken_for_a_missing_one(tmp_path):
    file = KeptFile(tmp_path / "game.json", 1000)
    assert file.read() is None
    (tmp_path / "game.json").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "PNG" in file.read()
