"""A question says what its author wrote: on screen, in the report and on paper.

The wordings here, and those of data/wordings.jsonl, are model-written.
"""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames import UnreadableError, Workbook
from mathgames.classroom.paper.lessons import told, worded
from mathgames.classroom.report.showing import rich
from mathgames.drawing import formula
from mathgames.exercises import prose
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.spans import formulas
from mathgames.exercises.texts import has_markup, read_text
from mathgames.language.catalogue import say
from tests.support.books import DATA
from tests.support.paper import printed, text_of, words_in

CASES = list(map(json.loads, (DATA / "wordings.jsonl").read_text("utf-8").splitlines()))


def seen(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def as_drawn(found):
    return formula.to_svg(found[1] or found[2], "en", display=bool(found[2]))


def text_in(line):
    return Lesson.parse(f"[[step]]\n{line}\n".encode(), "quiz.toml").steps[0].text


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    "case", [one for one in CASES if one["shows"]], ids=lambda x: x["shows"][0]
)
def test_the_reference_wordings_reach_the_pupil(case, lang, here):
    Path("quiz.toml").write_text(case["lesson"], "utf-8")
    (step,) = Lesson.open("quiz.toml").steps
    view = Workbook("quiz.toml", "Zoé", "in", lang=lang)[step.id]._session.view
    plain = (say(text, lang) for text in (view.heading, *(one.label for one in view.buttons)))
    screen = " ".join((seen(prose.to_html(say(view.prose, lang), lang)), *plain))
    texts = (*step.wording(step.question, view.voice), *getattr(step.question, "choices", ()))
    report = " ".join(seen(rich(say(text, lang), lang)) for text in texts)
    paper = text_of(*printed(here / "quiz.pdf", "quiz.toml", "--lang", lang))
    for shown in case["shows"]:
        assert (shown in screen, shown in report, shown in paper) == (True, True, True)


def test_the_reference_wordings_that_show_no_word_are_mended_or_refused():
    swallowed, picture = (one["lesson"].encode() for one in CASES if not one["shows"])
    assert r"$A \notin (d)$" in Lesson.parse(swallowed, "quiz.toml").steps[0].text.say("en")
    with pytest.raises(UnreadableError, match=r"picture: Describe “rosace\.png”"):
        Lesson.parse(picture, "quiz.toml")


@pytest.mark.parametrize(
    "text",
    [
        *("2 * 3 * 4", "(a+b)*c*2", "a*b + c*d", "x**2 + y**2", "2*(3+4)*5", "3*?*4 = 24"),
        *("A'(__ ; __)", "a_1 + b_2", "___", "_ + _ = 7", "***"),
        *("$3 or $4.50", "3 $ + 4 $ = 7 $", "Give it in $, not in US$.", "from $5-$10"),
        *("+ 5", "- 3", "* 2", "> 5", "> x", "1.", "2) next", "# of axes", "- 3\n- 4", "5\n-\n3"),
        *("[AB]: 5", "[AB](d)", r"R\{0}", "A`B` = 3", "~~3~~", "a<b>c", "x\n===", "    7 cm"),
        "| a | b |\n| - | - |\n| |AB| | 57 |",
    ],
)
def test_a_sign_of_mathematics_is_not_markup(text):
    written, said = " ".join(text.split()), read_text(text).say("en")
    assert seen(prose.to_html(said, "en")) == seen(rich(said, "en")) == written
    assert words_in(*worded(read_text(text), "en")) == written
    assert formulas(said) == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("l’**axe** et *[AB]*", "<p>l’<strong>axe</strong> et <em>[AB]</em></p>"),
        ("**2*3*4**", "<p><strong>2*3*4</strong></p>"),
        ("a) one\nb) two", "<p>a) one<br>b) two</p>"),
        ("- one\n- two", "<ul><li>one</li><li>two</li></ul>"),
        ("3. a\n5. b", '<ol start="3"><li value="3">a</li><li value="5">b</li></ol>'),
        ("> Remember this", "<blockquote><p>Remember this</p></blockquote>"),
        ("`$x$`", "<p><code>$x$</code></p>"),
        (r"\(a*b*c\) \[x_1 y_1\]", r"<p>\(a*b*c\) \[x_1 y_1\]</p>"),
        ("so\n$$x$$\nthen", r"<p>so\[x\]then</p>"),
        ("Pay $5 for $x$ or $ y $", r"<p>Pay $5 for \(x\) or \(y\)</p>"),
        (r"$3 or \(\pi\) $x$", r"<p>$3 or \(\pi\) \(x\)</p>"),
        ("3$ per m^2, $x$", r"<p>3$ per m^2, \(x\)</p>"),
        ("$50 % + 1,5$", r"<p>\(50 \% + 1{,}5\)</p>"),
        (r"$\href{x}{y}$", r"<p><code>\href{x}{y}</code></p>"),
    ],
)
def test_what_is_meant_as_markup_or_maths_is_read_so(text, html):
    drawn = re.sub(r"\\\((.*?)\\\)|\\\[(.*?)\\\]", as_drawn, html)
    assert prose.to_html(read_text(text).say("en"), "en").replace("\n", "") == drawn
    assert has_markup(text)


_PIECES = [*"#*-+|>$`\\[]()_!<= \n", "\n\n", "```", "word", "$x$", "**", r"\(", r"\)", "57", "---"]


@given(st.lists(st.sampled_from(_PIECES), max_size=12).map("".join))
def test_no_number_or_relation_is_lost(text):
    shown = seen(prose.to_html(text, "en"))
    assert [shown.count(sign) for sign in ("57", "+", "=", "<", "\ufffc")] == [
        text.count(sign) for sign in ("57", "+", "=", "<", "\ufffc")
    ]


def test_french_spaces_stay_out_of_formulas():
    assert read_text(r"\(a ; b\) ou $c : d$ ?").say("fr") == "\\(a ; b\\) ou $c : d$\u00a0?"


@pytest.mark.parametrize(
    "text", [r"$d \nparallel e$", r"$\notin$", r"$a \neq b$ et $c$", r"$a\ne 2$", r"$$a \nleq b$$"]
)
def test_a_negation_that_double_quotes_made_a_line_break_is_put_back(text):
    read = text_in(f'text = "{text}"')
    assert read.say("en") == text
    assert read.stored["en"] == text.replace(r"\n", "\n")  # as hand-ins have it


@pytest.mark.parametrize("text", ["$d$ is\nparallel to $e$", "$$\nu = 3$$", "3$ or\ne for 4$"])
def test_a_true_line_break_stays(text):
    assert read_text(text).say("en") == text


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"""\nSo\n{}"""', '{{ en = "{}" }}'])
@pytest.mark.parametrize(
    "text",
    [r"$A'B' = \frac12 AB$", r"$A' = \sqrt2$", r"\(A'\)", r"$\times$ A', B'", r"l'$\underline x$"],
)
def test_the_advice_on_quotes_works_at_the_first_try(form, text):
    with pytest.raises(UnreadableError, match="three at each end: '''…'''"):
        text_in("text = " + form.format(text))
    assert text_in(f"text = '''{text}'''").say("en") == text


def test_paper_leaves_out_only_what_says_to_press_the_button():
    text = "**Check** that AB = 5.\n\nThen press **Check**."
    assert words_in(*told(text, "en")) == "Check that AB = 5."
