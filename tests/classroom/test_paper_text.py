"""What a teacher writes, and the names of pupils, as typst sets them."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames.classroom.paper import pdf
from mathgames.classroom.paper.document import Document, node
from mathgames.classroom.paper.lessons import pages
from mathgames.classroom.paper.pictures import prose
from tests.support.paper import assert_tidy, frames, in_pdfium, pages_in, text_of, writing


def typeset(*parts, pupils=()):
    return pdf.typeset(Document("", "en", [[pages(parts, "", "en")]], pupils), "a4")


def page_of(*parts):
    (page,) = pages_in(typeset(*parts))
    return page


def test_what_typst_would_take_for_markup_stays_text():
    texts = ['#read("pages.typ")', "= a *b* _c_ $x$", "@d <e> `f` // g", '"] \\ -- ~ /* h', "+ 1."]
    page = page_of(*(node("p", text) for text in texts))
    assert [one.text for one in writing(page)][: len(texts)] == texts


def test_arabic_runs_from_the_right_and_its_letters_join():
    name = "\u0645\u062d\u0645\u062f"
    joined, apart = (page_of(node("h1", one)) for one in (name, "\u200c".join(name)))
    letters = in_pdfium(joined).get_textpage()
    text = letters.get_text_range()
    assert letters.get_charbox(text.index(name[1]))[0] > letters.get_charbox(text.index(name[3]))[0]
    assert pieces_of_ink(joined) == pieces_of_ink(apart) - 3


def pieces_of_ink(page):
    picture = in_pdfium(page).render(3, grayscale=True).to_pil()
    inked, _ = picture.crop((0, 0, 600, 600)).point(lambda grey: grey < 200).getprojection()
    return "".join(map(str, inked)).count("01")


def test_a_letter_is_sought_in_other_fonts_and_else_reported():
    names = ["⨀\U0001d49c", "Zo\U0010fffd"]
    made = typeset(*(node("p", name) for name in names), pupils=names)
    assert text_of(*pages_in(made)).replace(" ", "").startswith("⨀\U0001d49cZo□")
    (warning,) = made.warnings
    assert names[1] in warning.say("en")


def test_a_point_and_an_equation_are_not_broken():
    boxes = (node("box", *prose("Send A(3, 2) across x = 1 now"), width=mm) for mm in range(20, 60))
    lines = [one.text for page in pages_in(typeset(*boxes)) for one in writing(page)]
    for whole in ("A(3, 2)", "x = 1"):
        assert sum(whole in " ".join(line.split()) for line in lines) == 40


def test_a_displayed_formula_is_centred_on_a_line_of_its_own():
    page = page_of(*prose(r"So \[ x = 1 \] holds"))
    ((left, bottom, right, top),), (before, after, *_) = frames(page), writing(page)
    assert (left + right) / 2 == pytest.approx(105, abs=0.6)
    assert before.frame[1] > top > bottom > after.frame[3]


@pytest.mark.parametrize(
    "tex",
    [r"\tfrac12", r"x \le 90^\circ", r"\displaystyle\sqrt2", r"\vec u", r"\overrightarrow{AB}",
     r"\text{aire é}", r"1{,}5 \times 2", r"s_2 \circ s_1", r"(x\,;\,-y) \mapsto (x', y')", "5 %"],
)  # fmt: skip
def test_school_maths_is_typeset(tex):
    page = page_of(*prose(f"${tex}$"))
    assert (len(frames(page)), text_of(page)) == (1, "page 1")


@pytest.mark.parametrize("tex", [r"\unknown{x}", r"\frac{1", "x^2^3"])
def test_other_maths_stays_as_it_was_written(tex):
    assert text_of(page_of(*prose(f"${tex}$"))) == f"{tex} page 1"


@settings(max_examples=30, deadline=None)
@given(
    st.lists(st.sampled_from([*"#*-|>$`\\{}&\n 1.x", "\n\n", r"\begin{pmatrix}", r"\end{pmatrix}"]))
)
def test_any_prose_is_set(parts):
    for page in pages_in(typeset(*prose("".join(parts)))):
        assert_tidy(page)


@settings(max_examples=30, deadline=None)
@given(
    st.text("aL’ (1\n\u05dc\u05bc\u0644\u0627\u0651\u200c\u200d\u202e\u2067\0\ud800", max_size=30)
)
def test_any_mix_of_scripts_is_set(name):
    assert typeset(node("p", name)).pages == 1


def test_no_library_has_anything_to_say(tmp_path):
    (tmp_path / "5B.txt").write_text("\u0645\u062d\u0645\u062f\nZoé \U0001d49c", encoding="utf-8")
    command = [sys.executable, "-c", "from mathgames.cli import main; main()", "print", "test"]
    done = subprocess.run([*command, "--roster", "5B.txt"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
