import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mathgames.drawing.formula import to_svg, typeset
from mathgames.drawing.formula.mathml import FormulaError, to_mathml
from mathgames.language.catalogue import say


@pytest.mark.parametrize(
    ("tex", "english", "french"),
    [
        (r"d \nparallel e", "d is not parallel to e", "d n’est pas parallèle à e"),
        (r"A \not\in d", "A does not belong to d", "A n’appartient pas à d"),
        (r"A' = \frac12", "A prime equals 1 over 2", "A prime égale 1 sur 2"),
        (r"\widehat{ABC}", "angle A B C", "angle A B C"),
        ("1,5 x^2", "1,5 x squared", "1,5 x au carré"),
        ("50 % - 3", "50 per cent minus 3", "50 pour cent moins 3"),
        (r"\textcolor{red}{x} + \Large 1", "x plus 1", "x plus 1"),
    ],
)
def test_a_formula_is_named_in_each_language(tex, english, french):
    assert [say(typeset(tex).name, lang) for lang in ("en", "fr")] == [english, french]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"a \parallel b", r"a \nparallel b"),
        (r"a \perp b", r"a \not\perp b"),
        (r"\mathbb{R}", "R"),
        ("A'", "A''"),
        ("AB", r"\overrightarrow{AB}"),
        ("3", r"\boxed{3}"),
        ("3", r"\cancel{3}"),
        ("5", "5 % 2"),
    ],
)
def test_what_differs_in_meaning_is_drawn_differently(one, other):
    assert typeset(one).outline != typeset(other).outline


def test_a_matrix_has_rows_and_columns():
    def size(cells):
        extent = typeset(rf"\begin{{pmatrix}}{cells}\end{{pmatrix}}").extent
        return extent.width, extent.height

    row, column = size("a & b & c"), size(r"a \\ b \\ c")
    assert row[0] > 1.5 * column[0]
    assert column[1] > 2 * row[1]


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"\fracc12", r"\fracc cannot be typeset"),
        (r"\begin{tikzpicture}x\end{tikzpicture}", "tikzpicture} cannot"),
        (r"\frac{1}{2", "do not pair up"),
        ("x^", "cannot be read"),
        ("a & b", "out of place"),
        (r"\text{a \frac12}", "among the words"),
        ("x = 漢", "the sign 漢"),
        (r"\frac{1}{1+" * 30 + "1" + "}" * 30, "too many levels"),
    ],
    ids=range(8),
)
def test_what_would_be_set_falsely_is_refused_and_shown_as_typed(tex, cause):
    with pytest.raises(FormulaError, match=re.escape(cause)):
        typeset(tex)
    assert to_svg(tex, "en") == MarkdownIt().renderInline(f"`{tex}`")


def test_words_in_a_formula_stay_text():
    svg = to_svg(r'\text{"><script>}', "en")
    assert re.findall(r"<(\w+)", svg) == ["svg", "path"]


_PIECES = [*"x7+=(){}^_'", r"\frac", r"\sqrt", r"\left(", r"\right)", r"\vec", r"\not", "{7}"]


@given(st.lists(st.sampled_from(_PIECES), max_size=7).map(" ".join))
def test_a_formula_loses_no_letter_or_digit_or_else_is_refused(tex):
    try:
        typeset(tex)
    except FormulaError:
        assert to_svg(tex, "en").startswith("<code>")
    else:
        kept = "".join(to_mathml(tex, display=False).itertext())
        assert re.findall("[x7]", kept) == re.findall("[x7]", tex)
