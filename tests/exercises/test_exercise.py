import pytest

from mathgames import Exercise, IllegalError, UnreadableError
from mathgames.katamini.tiling import Tiling
from tests.support.samples import POND


def pair(squares="a2 b2", **keys):
    return Exercise(kind="pair", pond=POND, squares=squares, **keys)


def strip(**keys):
    return Exercise(kind="penta", board="###\n###", pieces="I1 I2 L3 I3", **keys)


def test_the_last_readable_answer_counts():
    exercise = pair(points=2)
    assert (exercise.score(), type(exercise.score())) == (0, float)
    assert exercise.answer("axial").correct
    assert (exercise.score(), type(exercise.score())) == (2, float)
    assert not exercise.answer("banana").readable
    assert exercise.assert_correct() is None
    assert not exercise.answer("central").correct
    assert exercise.score() == 0


def test_assert_correct_gives_the_feedback(capsys):
    exercise = pair()
    with pytest.raises(AssertionError, match="no answer yet"):
        exercise.assert_correct()
    exercise.answer("central")
    with pytest.raises(AssertionError, match="half-turn misses"):
        exercise.assert_correct()
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("squares", "answer"),
    [
        ("a2 b2", " Symétrie AXIALE."),
        ("a2 b2", "symetrie axiale"),
        ("b1 c1", "Central symmetry"),
        ("c1 b1", "demi tour"),
        ("a1 b1", "Ni l'une ni l'autre"),
        ("a1 b1", "neither"),
    ],
)
def test_answers_as_people_type_them(squares, answer):
    assert pair(squares).answer(answer).correct


@pytest.mark.parametrize(
    "answer", ["", "not axial", "axial or central", None, 3, "axial" + " " * 500]
)
def test_an_unreadable_answer_is_not_a_wrong_one(answer):
    feedback = pair().answer(answer)
    assert (feedback.readable, feedback.correct, feedback.mistake) == (False, False, None)


@pytest.mark.parametrize(
    ("squares", "answer", "mistake"),
    [
        ("a2 b2", "central", "swapped"),
        ("b1 c1", "axial", "swapped"),
        ("a4 b4", "axial", "also-slides"),
        ("b3 c3", "central", "quarter-turn"),
        ("a1 b1", "axial", "same-pose"),
        ("b3 c3", "axial", None),
        ("a2 b2", "neither", None),
    ],
)
def test_mistakes_are_named(squares, answer, mistake):
    feedback = pair(squares).answer(answer)
    assert (feedback.readable, feedback.correct, feedback.mistake) == (True, False, mistake)


def test_feedback_is_in_the_language_asked_for_and_stays_text():
    assert pair(lang="fr").answer("axial").message.startswith("Oui")
    assert "<b>Zoé" not in pair().answer("<b>Zoé")._repr_html_()


@pytest.mark.parametrize("answer", ["AAB/ACB", "xxx\nyyz", Tiling.parse("CAA/BBA")])
def test_any_tiling_is_right_and_shows_on_the_board(answer):
    exercise = strip()
    assert exercise.answer(answer).correct
    assert exercise._session.screen.editor.table.position.solved


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("AAA/BB.", "1 square left"),
        ("AAA/BBB", "one I3 more"),
        ("AAA./BBCC", "one I2 more"),
        ("A.../ABBB", "outside"),
    ],
)
def test_a_wrong_tiling_says_why(answer, message):
    feedback = strip().answer(answer)
    assert (feedback.readable, feedback.correct) == (True, False)
    assert message in feedback.message


@pytest.mark.parametrize("answer", ["", "###/###", "AAA/AAA", 12])
def test_what_is_no_tiling_is_unreadable(answer):
    assert not strip().answer(answer).readable


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: Exercise(kind="essay"), UnreadableError, "pair, .*penta"),
        (lambda: Exercise(kind="pair", pond=POND), UnreadableError, "needs the key squares"),
        (lambda: pair(square="a1"), UnreadableError, "no key “square”.*pond, squares"),
        (lambda: pair("a1 c1"), IllegalError, "not neighbours"),
        (lambda: pair(points=-1), UnreadableError, "zero or more"),
        (lambda: pair(points=float("nan")), UnreadableError, "zero or more"),
        (lambda: pair(text={"de": "Hallo"}), UnreadableError, "en, fr"),
        (lambda: Exercise(kind="penta"), UnreadableError, "either size"),
        (lambda: strip(size=3), UnreadableError, "not both"),
        (lambda: Exercise(kind="penta", size=3, pieces="I2"), IllegalError, "Add pieces"),
    ],
)
def test_a_bad_question_says_what_is_allowed(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()
