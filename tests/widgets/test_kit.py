"""The widgets as a teacher's program uses them, with no front end."""

import gc
import subprocess
import sys
import weakref

import ipycanvas  # noqa: F401 - it makes a widget of its own as it loads
import pytest
import sympy
from ipywidgets import DOMWidget, HBox, IntSlider, Label, Layout, Tab, dlink, interactive, link
from ipywidgets.widgets.widget import _instances
from traitlets import TraitError

import mathgames
from mathgames import (
    IllegalError,
    KoiPond,
    PentaBoard,
    PentaCollection,
    PentaDuel,
    PentaLadder,
    PentaModels,
    PentaVolume,
    SymmetryLab,
    UnreadableError,
    katamini,
    koi,
)
from mathgames.katamini.alone.models import models
from mathgames.play.screen import Press, Tap, Type
from tests.support.samples import HAND, POND

MAKERS = {
    "Course": {},
    "Drill": {},
    "Exercise": {"kind": "matrix", "angle": 90},
    "KoiPond": {"seed": 1},
    "LessonBuilder": {},
    "Marking": {},
    "PentaBoard": {},
    "PentaCollection": {},
    "PentaDuel": {},
    "PentaLadder": {},
    "PentaModels": {},
    "PentaVolume": {},
    "SymmetryLab": {},
    "Workbook": {"lesson": "mirrors"},
}
SOLUTION = katamini.solve(katamini.Puzzle.penta(3, HAND))


def changes(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


@pytest.mark.parametrize("name", MAKERS)
def test_each_is_a_widget_that_opens_no_comm_until_it_is_in_a_box(name, here):
    before = set(_instances)
    widget = getattr(mathgames, name)(**MAKERS[name], layout={"width": "400px"})
    assert isinstance(widget, DOMWidget)
    assert (set(_instances), widget.layout.width) == (before, "400px")
    with pytest.raises(AttributeError, match=r"“colour” cannot be assigned.*layout"):
        widget.colour = "red"
    box = Tab([widget, widget])
    assert box.get_state()["children"] == [f"IPY_MODEL_{widget.model_id}"] * 2
    for one in (widget, box.layout, box):
        one.close()
    assert set(_instances) == before


def test_every_public_widget_is_tried():
    public = (getattr(mathgames, name) for name in mathgames.__all__)
    widgets = {one.__name__ for one in public if isinstance(one, type) and hasattr(one, "observe")}
    assert widgets == set(MAKERS)


def test_an_observed_widget_is_collected_and_a_layout_of_ones_own_is_kept():
    board = PentaBoard(3, layout=(layout := Layout(height="300px")))
    changes(board, "history")
    assert board.layout is layout
    gone = weakref.ref(board)
    del board
    gc.collect()
    assert gone() is None


def test_sympy_is_not_loaded_until_a_matrix_is_asked_for():
    code = """if 1:
        import sys, mathgames
        board = mathgames.PentaBoard(3, level="6e")
        board.observe(print, "solved"), board.play("put L4 0 0")
        assert "sympy" not in sys.modules and board.matrix.det() == 1"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_traits_follow_python_and_the_hand_alike():
    board = PentaBoard(3, HAND)
    matrices, histories, solved = (changes(board, one) for one in ("matrix", "history", "solved"))
    assert (board.matrix, board.isometry) == (sympy.eye(3), None)
    board.play("turn-left L4")
    board._session.handle(Press("flip-sideways"), board._session.frame)
    assert histories == [("turn-left L4",), ("turn-left L4", "flip-sideways L4")]
    assert [one[:2, :2].tolist() for one in matrices] == [[[0, -1], [1, 0]], [[-1, 0], [0, 1]]]
    board.tiling = SOLUTION
    assert set(board.tiling.placements) == set(SOLUTION.placements)
    board.undo()
    board.redo()
    assert solved == [True, False, True]


def test_links_go_both_ways_and_a_slider_makes_room():
    board, twin, slider, lab, label = (
        PentaBoard(5),
        PentaBoard(5),
        IntSlider(5, 3, 12),
        SymmetryLab(),
        Label(),
    )
    link((slider, "value"), (board, "n"))
    link((board, "history"), (twin, "history"))
    dlink((board, "isometry"), (lab, "isometry"))
    dlink((board, "matrix"), (label, "value"), lambda matrix: str(matrix.det()))
    board.play("put O4 3 0", "put I2 0 0", "flip-sideways L4")
    assert (lab.isometry, label.value) == (board.isometry, "-1")
    slider.value = 4
    assert [one.piece.code for one in twin.tiling.placements] == ["I2"]
    twin.play("slider 7")
    assert (slider.value, board.n) == (7, 7)
    twin.undo()
    assert (slider.value, board.history) == (4, twin.history)


def test_a_widget_is_an_argument_of_interact():
    board, seen = PentaBoard(3), []
    interactive(lambda laid: seen.append(len(laid.placements)), laid=board)
    board.play("put O4 0 0")
    assert seen[-1] == 1


def test_what_cannot_change_says_so(here):
    board = PentaBoard(3, save="game.json")
    for name in ("solved", "matrix", "save", "play", "N"):
        with pytest.raises(TraitError, match=r"cannot be assigned.*history, lang, level, n,"):
            setattr(board, name, 7)
    with pytest.raises(IllegalError, match=r"kept in game\.json"):
        board.pieces = HAND
    with pytest.raises(IllegalError):
        board.n = 13
    board.n = 7
    assert PentaBoard(3, save="game.json").n == 7


@pytest.mark.parametrize(
    ("make", "values"),
    [
        (PentaBoard, {"n": 7, "lang": "fr", "level": "6e", "puzzle": katamini.classic("6x10")}),
        (PentaLadder, {"card": 4}),
        (PentaModels, {"model": "fish", "colours": False}),
        (PentaVolume, {"solid": "stairs"}),
        (KoiPond, {"mode": "play", "rival": "heron", "strict": True, "games": 5, "size": 3}),
        (KoiPond, {"pond": koi.Pond.parse(POND), "players": "Ada, Sam", "aids": False, "seed": 3}),
        (SymmetryLab, {"activity": "axes", "construction": True, "lang": "fr", "level": "6e"}),
    ],
)
def test_arguments_can_be_assigned(make, values):
    widget = make()
    for name, value in values.items():
        seen, view = changes(widget, name), widget._session.view
        setattr(widget, name, value)
        assert seen == [value] == [getattr(widget, name)]
        assert widget._session.view is not view
    if hasattr(widget, "saved"):
        assert mathgames.load(widget.saved()).history == widget.history


def test_a_move_from_python_looks_like_the_same_move_by_hand():
    driven, played = PentaBoard(3, HAND), PentaBoard(3, HAND)
    driven.play("half-turn L4")
    for gesture in (Tap("L4"), Press("half-turn")):
        played._session.handle(gesture, played._session.frame)
    assert driven._session.view == played._session.view
    assert any(sprite.arrives_by for sprite in driven._session.view.scene.sprites)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["put O4 0 0", "put I2 0 0"], "cover O4"),
        (["put Q9 0 0"], "Q9"),
        (["dance"], "dance"),
        ([""], "move"),
        ([3], "text"),
        ([SOLUTION, SOLUTION], "left in the tray"),
    ],
)
def test_an_illegal_move_says_why_and_nothing_is_played(moves, why):
    board = PentaBoard(3)
    with pytest.raises((IllegalError, UnreadableError), match=why):
        board.play(*moves)
    assert board.history == ()


def test_every_game_is_played_to_its_end_and_back():
    ladder, album, model = PentaLadder(1), PentaCollection(), PentaModels("arrow")
    ladder.play(katamini.solve(katamini.Puzzle.penta(3, katamini.twins(1)[0].pieces)))
    album.play(SOLUTION)
    model.play(models()["arrow"].tiling, "try vertical")
    assert (ladder.solved, len(album.found), model.solved) == (True, 1, True)
    volume, duel = PentaVolume("5x4x3"), PentaDuel()
    volume.play("turn-z O4", "put O4 0 0 0")
    assert volume.matrix == sympy.Matrix([[0, -1, 0], [1, 0, 0], [0, 0, 1]])
    piece = katamini.twins(1)[1].pieces[0]
    duel.play("rival race", "cards 1 1", "start", f"2 turn-left {piece}")
    assert duel.isometry.angle == 90
    for game in (ladder, album, model, volume, duel):
        history, twin = game.history, mathgames.load(game.saved())
        twin.history = history[:1]
        twin.play(*history[1:])
        for _ in range(len(history) + 1):
            game.undo()
        assert (game.history, twin.history) == ((), history)
        game.redo()
        assert game.history == history[:1]


def test_the_lab_is_driven_too():
    lab = SymmetryLab("kite")
    images = changes(lab, "image")
    lab.play("axis x = 0", "axis y = x")
    assert lab.isometry.angle == -90
    lab.undo()
    lab.redo()
    assert images[0] == images[2] == lab.isometry(lab.figure) != images[1]


def test_a_board_and_a_pond_show_what_a_program_found():
    board = PentaBoard(SOLUTION)
    assert (board.n, board.solved) == (3, True)
    scott = katamini.solve(katamini.classic("scott"))
    assert set(PentaBoard(scott).tiling.placements) == set(scott.placements)
    game = koi.Game(POND).play("wall b2 a2")
    pond = KoiPond(game)
    assert (pond.game, pond.history) == (game, ("wall a2 b2",))
    assert mathgames.load(pond.saved()).game == game


def test_a_function_is_a_rival_and_replies_with_no_page():
    asked = []
    pond = KoiPond(seed=7, rival=lambda game: asked.append(game) or game.legal_moves()[-1])
    while not pond.game.winner:
        pond.play(koi.best_move(pond.game))
    assert asked
    assert pond.game.moves[1::2] == tuple(game.legal_moves()[-1] for game in asked)
    pond.undo()
    assert len(pond.game.moves) % 2 == 0


@pytest.mark.parametrize(
    ("rival", "why"),
    [
        (lambda game: 1 / 0, r"at line \d+: ZeroDivisionError"),
        (lambda: None, "TypeError"),
        (lambda game: None, "gave “None”, and no move"),
        (lambda game: game.moves[0], "played “.*”, which is refused"),
        (lambda game: "jump", "“jump”, which is refused"),
    ],
)
def test_a_faulty_rival_gets_a_clear_message_and_can_be_asked_again(rival, why):
    pond = KoiPond(seed=7, rival=rival)
    move = next(one for one in pond.game.legal_moves() if not pond.game.play(one).winner)
    with pytest.raises(IllegalError, match=why):
        pond.play(move)
    view = pond._session.view
    assert (pond.game.moves, view.note.tone, view.timer) == ((move,), "bad", None)
    assert pond._session.handle(Press("again"), pond._session.frame)
    assert pond._session.view.note == view.note


def test_a_function_cannot_be_saved(here):
    for attempt in (lambda: KoiPond(rival=max, save="a.json"), KoiPond(rival=max).saved):
        with pytest.raises(IllegalError, match="function cannot be saved"):
            attempt()
    assert list(here.iterdir()) == []


def test_the_panel_leaves_the_board_once_it_is_shown():
    board = PentaBoard(3)
    assert "mg-panel-apart" not in board._dom_classes
    HBox([board.panel])
    assert "mg-panel-apart" in board._dom_classes
    board.panel.close()
    assert "mg-panel-apart" not in board._dom_classes


def test_an_exercise_tells_its_feedback_its_answer_and_what_it_gives():
    exercise = mathgames.Exercise("matrix", axis="y = x")
    seen = changes(exercise, "feedback")
    assert (exercise.feedback, exercise.last_answer) == (None, None)
    assert exercise.answer(...).message.startswith("Your turn")
    wrong = exercise.answer(sympy.eye(2))
    right = exercise.answer(exercise.given.move)
    assert seen == [wrong, right]
    assert (bool(wrong), bool(right)) == (False, True)
    assert exercise.last_answer == sympy.Matrix([[0, 1], [1, 0]])


def test_a_step_tells_of_an_answer_given_in_another_cell(here):
    lesson = mathgames.Lesson("quiz", [{"id": "a", "kind": "image", "of": (3, 2), "axis": "x = 1"}])
    book = mathgames.Workbook(lesson, pupil="Zoé")
    seen, session = changes(book["a"], "last_answer"), book._session
    field = session.view.forms[0].rows[0][0].id
    for gesture in (Type(field, "(-1, 2)"), Press("check")):
        assert session.handle(gesture, session.frame)
    assert seen == [(-1, 2)]
    assert book["a"].feedback.correct


def test_a_mended_rival_takes_over_and_nobody_plays_in_its_place():
    pond = KoiPond(seed=7, rival=lambda game: 1 / 0)
    for _ in range(2):
        with pytest.raises(IllegalError, match="ZeroDivisionError"):
            pond.play(pond.game.legal_moves()[0])
        assert len(pond.game.moves) == 1
    pond.rival = koi.best_move
    pond.play()
    assert len(pond.game.moves) == 2


def test_a_match_against_the_computer_is_replayed_and_a_seed_keeps_the_pond():
    pond, twin = KoiPond(POND, rival="frog", seed=1), KoiPond(POND, rival="frog", seed=1)
    while not pond.game.winner:
        pond.play(pond.game.legal_moves()[-1])
    twin.play(*pond.history)
    assert twin.game == pond.game
    twin.seed = 5
    assert twin.pond == pond.pond


def test_a_board_leafs_through_any_tilings():
    board = PentaBoard(SOLUTION)
    for tiling in map(katamini.solve, map(katamini.Puzzle.penta, (3, 4))):
        board.tiling = tiling
        assert (board.tiling, board.solved) == (tiling, True)
