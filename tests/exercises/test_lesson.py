from pathlib import Path

import pytest

from mathgames import IllegalError, UnreadableError, Workbook
from mathgames.exercises import prose
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import posed
from mathgames.language.catalogue import say
from tests.support.books import SAMPLER, edited

NUMBER = '[[step]]\nkind = "number"\ntext = "?"\nanswer = 1\n'


def parse(text):
    return Lesson.parse(text.encode(), "quiz.toml")


def faults(text):
    with pytest.raises((UnreadableError, IllegalError)) as raised:
        parse(text)
    return str(raised.value).split("\n")


def test_a_lesson_of_format_1_opens_whole():
    lesson = Lesson.open(SAMPLER)
    ids = ["welcome", "play", "axes", "letter", "carps.1", "carps.2", "strip"]
    assert ([step.id for step in lesson.steps], lesson.total) == (ids, 5)
    assert (lesson.id, lesson.level, say(lesson.title, "fr")) == ("sampler", "5e", "Un peu de tout")


def test_the_file_and_the_places_name_what_has_no_id():
    lesson = parse(NUMBER * 2)
    assert (lesson.id, [step.id for step in lesson.steps]) == ("quiz", ["1", "2"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_reads_like_a_clean_one(encoding):
    def gist(lesson):
        return (
            lesson.title,
            [one.text for one in lesson.steps],
            [posed(one.question) for one in lesson.graded],
        )

    saved = SAMPLER.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert gist(Lesson.parse(saved, "x.toml")) == gist(Lesson.open(SAMPLER))


def test_every_fault_is_listed_by_step_and_key():
    found = faults(
        'titel = "x"\n[[step]]\nid = "a"\nkind = "numbers"\npoints = -1\n'
        '[[step]]\nid = "a"\nkind = "number"\ntxt = "?"\nanswer = "many"\n'
        "[[step]]\nanswer = 3\n"
    )
    starts = [
        "quiz.toml: There is no key “titel”. Did you mean title?",
        "quiz.toml, step 1 (“a”), points: ",
        "quiz.toml, step 1 (“a”), kind: “numbers” is not known here. Did you mean number?",
        "quiz.toml, step 2 (“a”): A question of kind number has no key “txt”. Did you mean text?",
        "quiz.toml, step 2 (“a”), text: A question of kind number needs",
        "quiz.toml, step 2 (“a”), answer: ",
        "quiz.toml, step 2 (“a”): An earlier step has the same id",
        "quiz.toml, step 3, kind: This step has the keys of a question",
    ]
    assert [line[: len(start)] for line, start in zip(found, starts, strict=True)] == starts


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text = “Fold”", "line 2: The curly quotation mark “"),
        ('text = "Fold”', "line 2: The curly quotation mark ”"),
        ("text = { fr = « Plie » }", "curly quotation mark «"),
        (r'text = "$\sqrt 2$"', "between single ones"),
        (r'text = "$\frac 1 2$"', r"backslash as in “\frac"),
        (r'text = "$2 \times 3$"', r"backslash as in “\times"),
        (r'text = "$\theta$"', r"backslash as in “\theta"),
        ('mode = "test"', "above the first"),
        ("text = '''open\n[[step]]", "line 2: A text opens"),
        ('kind = "number"\ntext = ""\nanswer = 1', "empty"),
        ("text = Fold", "between quotation marks"),
        ("challenge = True", "true or false"),
        ("points = 1,5", "decimal point"),
        ("text = 'l'axe'", "apostrophe"),
        ('text = { fr = "a",\nen = "b" }', "same line"),
        ('text = "a"\ntext = "b"', "second time"),
        ('text\u00a0= "a"', "no-break space"),
        ("```", "Remove the lines"),
        ("[step]", "double brackets"),
        ('text = "open', "left open"),
        ('kind = "pair"\ncount = 0', "from 1 to 50"),
        ('kind = "pair"\ncount = 1\ntheme = "axal"', "Did you mean axial"),
        ('kind = "number"\ntext = "?"\nanswer = 1\nvary = true', "no variants"),
        ('kind = "number"\ntext = "?"\nanswer = 1\ncount = 2', "drawn at random"),
        ('kind = "image"\nof = "(1, 2)"\nmirror = "x = 0"', "Did you mean axis"),
        ('picture = "?!"', "one letter for each shape"),
        ('picture = "images/Rosace 2.JPG"', "did not come with the lesson"),
        ('text = "Say "no" now"', "ends the text too soon"),
        ('text = "x = 1', "left open"),
        ("text = '''A''' and B'''", "triple prime"),
        ('game = "chess"', "Choose from: board"),
    ],
)
def test_a_slip_gets_its_cure(line, cause):
    assert cause in faults(f"[[step]]\n{line}\n")[0]


def test_curly_quotes_are_fine_inside_a_text_and_all_listed_outside():
    assert say(parse('[[step]]\ntext = "“a” = ’b’"').steps[0].text, "en") == "“a” = ’b’"
    assert len(faults('title = “a”\n[[step]]\ntext = "“b”"\nid = “c”')) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * 1_000_001, "1 MB"),
        (NUMBER * 501, "500 steps"),
        ('[[step]]\nkind = "pair"\ncount = 50\n' * 11, "500 steps"),
        ("a = " + "[" * 9000, "not a lesson"),
        ("a" + ".a" * 400_000 + " = 1", "not a lesson"),
        ("", "needs steps"),
        ("format = 2\n" + NUMBER, "newer"),
    ],
    ids=range(7),
)
def test_limits(text, cause):
    assert cause in faults(text)[0]


def test_a_lesson_chooses_no_file_to_write(here):
    with pytest.raises(UnreadableError, match="no key “save”"):
        Workbook(edited(("n = 3", 'save = "game.json"')))
    assert not Path("game.json").exists()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ("[a](javascript:x)", "[a](javascript:x)"),
    ],
)
def test_prose_holds_no_html_and_no_script(text, html):
    assert prose.to_html(text, "en") == f"<p>{html}</p>\n"


def test_prose_fetches_no_picture():
    assert "<img" not in prose.to_html("![a](https://example.org/a.png)", "en")
