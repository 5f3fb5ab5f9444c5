"""`Exercise(save=)`."""

from pathlib import Path

import pytest

from mathgames import Exercise, IllegalError, PentaBoard
from mathgames.play.screen import Press, Type
from tests.support.books import book, play, sheet

pytestmark = pytest.mark.usefixtures("here")


def sum_up(text="2 + 2?", **keys):
    return Exercise("number", text=text, answer=4, **{"save": "q1.json"} | keys)


def test_answers_drafts_and_a_solution_that_was_seen_come_back():
    sum_up().answer(4)
    assert sum_up().score() == 1
    play(sum_up(), Type("answer", "1/"))
    assert (sheet(sum_up()).draft, sum_up().score()) == ("1/", 1)
    sum_up().answer(5)
    play(sum_up(), Press("sheet:solution"), Press("sheet:solution"))
    sum_up().answer(4)
    assert sum_up().score() == 0


def test_a_random_question_stays_even_before_it_is_answered():
    drawn = [sheet(Exercise("image", level="4e", save="a/q.json")).question.posed for _ in range(4)]
    assert drawn == drawn[:1] * 4


def test_two_cells_add_to_one_file():
    first, second = sum_up(), sum_up()
    first.answer(3)
    second.answer(4)
    assert [event.answer for event in sheet(sum_up()).events] == ["3", "4"]


def test_each_user_of_a_hub_sees_only_their_own_answers(monkeypatch):
    for user, answer in (("teacher", 4), ("zoe", 5)):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        assert sheet(sum_up()).events == ()
        sum_up().answer(answer)
    monkeypatch.setenv("JUPYTERHUB_USER", "teacher")
    assert sum_up().score() == 1


def a_handin():
    book()["axes"].answer(4)
    next(Path("in").glob("*.json")).rename("q1.json")


@pytest.mark.parametrize(
    "other",
    [
        lambda: Path("q1.json").write_text("My notes"),
        lambda: PentaBoard(3, save="q1.json"),
        lambda: sum_up("3 + 1?"),
        lambda: sum_up(mode="test"),
        a_handin,
    ],
)
def test_a_file_that_holds_something_else_is_left_alone(other):
    other()
    before = Path("q1.json").read_bytes()
    with pytest.raises(IllegalError, match=r"q1\.json already holds something else"):
        sum_up()
    assert Path("q1.json").read_bytes() == before


def test_another_seed_is_another_question():
    for _ in range(2):
        Exercise("image", level="4e", seed=1, save="q.json")
    with pytest.raises(IllegalError, match="something else"):
        Exercise("image", level="4e", seed=2, save="q.json")


def test_a_file_that_is_replaced_meanwhile_is_left_alone_and_the_pupil_is_told():
    exercise = sum_up()
    Path("q1.json").write_text("My notes")
    assert "not saved" in exercise.answer(4).message
    assert (exercise.score(), Path("q1.json").read_text()) == (1, "My notes")
