import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.textpath import text_to_path

from mathgames.classroom.paper.layout.boxes import Box, Drawing, SetText, stacked
from mathgames.classroom.paper.layout.fonts import BODY, MM_PER_POINT, Font, printable
from mathgames.classroom.paper.layout.pages import paginated
from mathgames.classroom.paper.layout.prose import prose
from mathgames.classroom.paper.layout.text import lines


def words_in(boxes):
    return [(ink, at) for ink, at, _ in stacked(boxes).inks() if isinstance(ink, SetText)]


@pytest.mark.parametrize("font", [BODY, Font(17, bold=True)])
def test_text_is_as_wide_as_matplotlib_sets_it(font):
    text = "Les symétries du carré, en 8 images"
    width, *_ = text_to_path.get_text_width_height_descent(text, font.properties(), ismath=False)
    assert font.width(text) == pytest.approx(width * MM_PER_POINT, rel=0.015)


@given(st.text("aWé (),=\n", max_size=120), st.integers(10, 80))
def test_lines_keep_within_their_width_and_lose_no_letter(text, width):
    boxes = lines([SetText(text, BODY)], width)
    assert all(one.width <= width + 1e-6 for one in boxes)
    assert "".join("".join(ink.text for ink, _ in words_in(boxes)).split()) == "".join(text.split())


def test_a_point_and_an_equation_are_not_broken():
    for width in range(20, 60):
        found = [ink.text for ink, _ in words_in(prose("Send A(3, 2) across x = 1 now", width))]
        assert all(any(whole in one for one in found) for whole in ("A(3, 2)", "x = 1"))


def test_a_displayed_formula_is_centred_on_a_line_of_its_own():
    before, formula, after = prose(r"So \[ x = 1 \] holds", 100)
    ((ink, at, scale),) = formula.inks()
    assert at.real + ink.extent.width * scale / 2 == pytest.approx(50, abs=0.5)
    assert [ink.text for ink, _ in words_in([before, after])] == ["So", "holds"]


@pytest.mark.parametrize(
    "tex",
    [r"\tfrac12", r"x \le 90^\circ", r"\displaystyle\sqrt2", r"\vec u", r"\overrightarrow{AB}",
     r"\text{aire é}", r"1{,}5 \times 2", r"s_2 \circ s_1", r"(x\,;\,-y) \mapsto (x', y')", "5 %"],
)  # fmt: skip
def test_school_maths_is_typeset(tex):
    ((ink, *_),) = stacked(prose(f"${tex}$", 100)).inks()
    assert isinstance(ink, Drawing)


@pytest.mark.parametrize("tex", [r"\unknown{x}", r"\frac{1", "{" * 60 + "x" + "}" * 59, "x^2^3"])
def test_other_maths_stays_as_it_was_written(tex):
    ((ink, _),) = words_in(prose(f"${tex}$", 500))
    assert ink.text == tex


@given(
    st.lists(st.sampled_from([*"#*-|>$`\\{}&\n 1.x", "\n\n", r"\begin{pmatrix}", r"\end{pmatrix}"]))
)
def test_any_prose_fits_its_width(parts):
    assert all(one.width <= 60.01 for one in prose("".join(parts), 60))


def test_a_letter_is_sought_in_other_fonts():
    assert printable("⨀\U0001d49c\U0010fffd") == "⨀\U0001d49c□"
    assert len(BODY.properties("\U0001d49c").get_family()) == 2


def test_a_page_ends_between_groups_unless_one_is_too_high_for_any():
    def heights(*groups):
        boxes = (Box(1, h, keeps_next=n < len(g)) for g in groups for n, h in enumerate(g, 1))
        return [page.height for page in paginated(boxes, 100, 100)]

    assert heights([60], [10, 40], [50]) == [60, 100]
    assert heights([85], [10, 40, 40, 40]) == [85, 90, 40]
    assert heights([10], [250]) == [10, 100]


def test_a_heading_that_is_shrunk_stays_with_what_follows():
    boxes = [Box(1, 80), Box(200, 20, keeps_next=True), Box(1, 40)]
    assert [page.height for page in paginated(boxes, 100, 100)] == [80, 50]
