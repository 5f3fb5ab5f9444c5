"""The files that a button offers: PDFs, or on a site pages that the browser prints."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from mathgames.classroom.paper.html import lesson_as_html
from mathgames.classroom.paper.pdf import lesson_as_pdf
from mathgames.exercises.lesson import Lesson
from mathgames.language.errors import InputError
from tests.support.books import DATA
from tests.support.paper import clear_margin, in_pdfium, pages_in, size_of, sizes, text_of
from tests.support.pictures import illustrated_lesson

PLAIN = """
[[step]]
kind = "image"
paper = "plain"
figure = "A({}, 1) B(-1.5, 3) C(-2, -1), ABC"
of = "ABC"
centre = "(0, 0.5)"
"""


def plain(*abscissas):
    return Lesson.parse("".join(map(PLAIN.format, abscissas)), "plain.toml")


@pytest.fixture(params=["typst", pytest.param("browser", marks=pytest.mark.chromium)])
def printed(request, tmp_path):
    """Gives the pages of the worksheets, and those of the key."""
    if request.param == "typst":
        return lambda *order: map(pages_in, lesson_as_pdf(*order))
    page = request.getfixturevalue("browser").new_context(offline=True).new_page()

    def in_browser(*order):
        for printout in lesson_as_html(*order):
            (tmp_path / printout.name).write_bytes(printout.content)
            page.goto((tmp_path / printout.name).as_uri())
            yield PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages

    return in_browser


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_construction_is_at_true_scale_on_the_sheet_and_in_the_key(printed, size):
    for (page,) in printed(plain(-4), (), "en", size):
        assert min(size_of(page)) == pytest.approx({"a4": 210, "letter": 216}[size], abs=0.3)
        for wanted in ((25, 40), (50, 2)):  # the triangle, and the ruler
            assert pytest.approx(wanted, abs=0.15) in sizes(page)


def test_two_constructions_share_a_page():
    sheets, _ = lesson_as_pdf(plain(-4, -3, -5), lang="fr")
    assert len(pages_in(sheets)) == 2


@pytest.mark.parametrize("make", [lesson_as_pdf, lesson_as_html])
def test_the_teacher_is_warned_of_a_construction_too_large_for_the_page(make):
    sheets, _ = make(plain(-4, -12))
    (warning,) = sheets.warnings
    assert "question 2 is too large" in warning.say("en")


def test_a_construction_too_large_for_the_page_says_that_it_is_reduced(printed):
    for (page,) in printed(plain(-12), (), "en"):
        assert "not at its true size" in text_of(page)
        assert clear_margin(page) > 9.5


def test_each_pupil_starts_a_page_and_names_stay_text(printed):
    names = ["<script>print()</script>", "#Zoé *$x$* &amp;"]
    lesson = Lesson.open(DATA / "lessons" / "paper.toml")
    sheets, key = printed(lesson, names, "fr")
    texts = [text_of(page) for page in sheets]
    assert all(sum(name in text for name in names) == 1 for text in texts)
    assert all(sum(f"Nom : {name}" in text for text in texts) == 1 for name in names)
    secret = "Count them by their longest row."
    assert (secret in " ".join(texts), secret in text_of(*key)) == (False, True)


def test_pictures_are_printed(printed, tmp_path):
    sheets, _ = printed(Lesson.open(illustrated_lesson(tmp_path)))
    kinds = [type(one).__name__ for page in sheets for one in in_pdfium(page).get_objects()]
    assert kinds.count("PdfImage") == 3


@pytest.mark.parametrize("make", [lesson_as_pdf, lesson_as_html])
def test_an_order_that_cannot_be_printed_is_refused(make):
    with pytest.raises(InputError, match="limit for printing is 500"):
        make(plain(-4), ["Zoé"] * 501)
    with pytest.raises(InputError, match="a4, letter"):
        make(plain(-4), size="a3")
