import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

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
    UnreadableError,
    katamini,
)
from mathgames.play.screen import Drop, Press, Tap
from tests.support.monkey import any_gesture

SAMPLES = Path(__file__).parent.parent / "data" / "saves"
GAMES = {
    "board": lambda **options: PentaBoard(4, **options),
    "region": lambda **options: PentaBoard(
        katamini.Puzzle.parse(".###/.#.#/.###/....", "I1 I2 L3 L3"), **options
    ),
    "ladder": PentaLadder,
    "collection": PentaCollection,
    "duel": PentaDuel,
    "models": PentaModels,
    "volume": PentaVolume,
    "koi": KoiPond,
    "koi match": lambda **options: KoiPond(rival="heron", size=6, players=["Zoé"], **options),
}


def play(front, *gestures):
    for gesture in gestures:
        assert front._session.handle(gesture, front._session.frame)


def history(front):
    return front._session.screen.history


@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_with_its_undo_history(game, tmp_path):
    path, lots = tmp_path / "new folder" / "é.json", Random(7)
    front = GAMES[game](save=path)
    while len(history(front).moves) < 12:
        play(front, any_gesture(front._session.view, lots))
        assert path.read_text() == front.saved()
    for again in (mathgames.load(front.saved()), mathgames.load(path), GAMES[game](save=str(path))):
        assert (type(again), history(again)) == (type(front), history(front))
    assert [file.name for file in path.parent.iterdir()] == ["é.json"]


def test_undone_moves_can_be_redone_after_opening():
    board = PentaBoard(3)
    play(board, Drop("O4", 0.5 + 0.5j), Press("undo"))
    again = mathgames.load(board.saved(), lang="fr")
    play(again, Press("redo"))
    assert str(again.tiling) == "AA\nAA"


@pytest.mark.parametrize(
    ("name", "check"),
    [
        ("board", lambda state: state.solved and state.puzzle.columns == 3),
        ("ladder", lambda state: state.position.solved and state.position.puzzle.columns == 4),
        ("collection", lambda state: len(state.found) == 1 and state.repeat.number == 1),
        ("duel", lambda state: (state.match.races, state.match.columns) == ((2,), 5)),
        ("models", lambda state: state.done == {"arrow"}),
        ("koi", lambda state: (state.match.score, state.stars("heron")) == ((1, 0), 1)),
        ("koi-tournament", lambda state: state.match.score == (1, 1) and state.match.is_over),
        ("volume", lambda state: state.done == {"first-box"}),
    ],
)
def test_saves_of_format_1_open(name, check):
    assert check(history(mathgames.load(SAMPLES / "1" / f"{name}.json")).state)


def test_a_save_of_format_2_opens():
    pond = mathgames.load(SAMPLES / "2" / "koi.json")
    assert {"back", "star"} <= {move.split()[0] for move in pond.history}
    assert (pond.score, history(pond).state.stars("frog")) == ((0, 0), 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_notepad_has_rewritten_opens(encoding, tmp_path):
    text = (SAMPLES / "1" / "board.json").read_text()
    (tmp_path / "game.json").write_text(text, encoding=encoding, newline="\r\n")
    assert mathgames.load(tmp_path / "game.json").solved


GOOD = json.loads(PentaBoard(3).saved())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1, column 1"),
        (PentaBoard(3).saved()[:30], "cut short or garbled at line 3"),
        ("\x00\xff\xfe binary", "garbled"),
        ("[" * 100_000, "“format”"),
        ("[1, 2]", "“format”"),
        (" " * 2_000_001, "past the limit of 2 MB"),
        (GOOD | {"format": 3}, "newer mathgames"),
        (GOOD | {"format": "1"}, "“format” is missing or wrong"),
        (GOOD | {"moves": "put"}, "“moves”"),
        (GOOD | {"moves": [3]}, "“moves”"),
        (GOOD | {"moves": ["restart"] * 50_001}, "50000 moves"),
        (GOOD | {"played": 1}, "“played”"),
        (
            GOOD | {"moves": ["put O4 0 0", "put I2 0 0"]},
            "Move 2, “put I2 0 0”, is refused.*cover O4",
        ),
    ],
    ids=range(13),
)
def test_a_damaged_save_gets_a_clear_error_and_is_left_alone(content, cause, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(
        raw := (content if isinstance(content, str) else json.dumps(content)).encode("latin-1")
    )
    for attempt in (lambda: PentaBoard(3, save=path), lambda: mathgames.load(path)):
        with pytest.raises(UnreadableError, match=f"game.json cannot be opened.*{cause}"):
            attempt()
    assert path.read_bytes() == raw


@pytest.mark.parametrize("game", ["board", "ladder", "duel", "models", "volume", "koi", "chess"])
@pytest.mark.parametrize("junk", [[[]], {"a": 1}, "?", 1.5])
def test_junk_in_a_deal_is_a_damaged_save(game, junk):
    deal = dict.fromkeys(("n", "pieces", "card", "seed", "model", "solid"), junk)
    with pytest.raises(UnreadableError, match="This text cannot be opened"):
        mathgames.load(json.dumps(GOOD | {"game": game, "deal": deal}))


def test_the_file_of_another_game_is_left_alone(tmp_path):
    path = tmp_path / "game.json"
    text = PentaBoard(3, save=path).saved()
    for attempt in (lambda: PentaBoard(4, save=path), lambda: PentaDuel(save=path)):
        with pytest.raises(IllegalError, match="holds another game"):
            attempt()
    assert path.read_text() == text


def test_a_file_changed_during_play_is_not_overwritten_and_play_goes_on(tmp_path):
    path = tmp_path / "game.json"
    board = PentaBoard(3, save=path)
    path.write_text("somebody's notes")
    play(board, Drop("O4", 0.5 + 0.5j))
    assert "This move is not saved" in repr(board)
    assert (path.read_text(), len(board.tiling.placements)) == ("somebody's notes", 1)


def test_a_disk_that_fails_is_said_and_the_next_write_catches_up(tmp_path):
    folder = tmp_path / "key"
    board = PentaBoard(3, save=folder / "game.json")
    folder.rename(tmp_path / "unplugged")
    folder.touch()
    play(board, Drop("O4", 0.5 + 0.5j))
    assert "Check the disk" in repr(board)
    folder.unlink()
    play(board, Tap("I2"))
    assert history(mathgames.load(folder / "game.json")).moves == ("put O4 0 0",)


def test_a_missing_file_or_a_folder(tmp_path):
    with pytest.raises(UnreadableError, match="There is no file"):
        mathgames.load(tmp_path / "none.json")
    with pytest.raises(IllegalError, match="cannot be used"):
        PentaBoard(3, save=tmp_path)


def test_a_save_opens_before_any_game_has_been_named():
    code = "import sys, mathgames; print(*(mathgames.load(one).GAME.name for one in sys.argv[1:]))"
    saves = sorted((SAMPLES / "1").glob("*.json"))
    games = subprocess.check_output([sys.executable, "-c", code, *saves], text=True).split()
    assert games == [json.loads(one.read_bytes())["game"] for one in saves]
