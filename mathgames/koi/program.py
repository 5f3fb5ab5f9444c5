"""A pupil's own function as the rival."""

from collections.abc import Callable
from traceback import extract_tb
from typing import TypeAlias

from mathgames.koi.game import Game, Move
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, quote

Program: TypeAlias = Callable[[Game], object]

LONGEST_CAUSE = 200


def program_move(program: Program, game: Game) -> Move:
    """What it plays, or an IllegalError that says what went wrong."""
    try:
        given = program(game)
    except Exception as error:
        raise IllegalError(_raised(program, error)) from error
    text = " ".join(map(str, given)) if isinstance(given, tuple | list) else given
    try:
        move = Move.read(game.pond, text) if isinstance(text, str) else None
        if move:
            game.play(move)
    except InputError as error:
        refusal = Phrase("koi.program.illegal", move=quote(text), cause=error.phrase)
        raise IllegalError(refusal) from None
    if not move:
        raise IllegalError(Phrase("koi.program.no_move", value=quote(given)))
    return move


def _raised(program: Program, error: Exception) -> Phrase:
    cause = f"{type(error).__name__}: {error}"[:LONGEST_CAUSE]
    file = getattr(getattr(program, "__code__", None), "co_filename", None)
    lines = [
        frame.lineno or 0 for frame in extract_tb(error.__traceback__) if frame.filename == file
    ]
    key = "koi.program.raised_at" if lines else "koi.program.raised"
    return Phrase(key, cause=cause, line=lines[-1] if lines else 0)
