"""A teacher's function, and the mark that it gives. Whatever goes wrong in it costs no pupil."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from numbers import Real
from typing import Any, TypeAlias

from mathgames.exercises.feedback import Mark
from mathgames.exercises.texts import Translated, read_full_text, with_reason
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, quote

Check: TypeAlias = Callable[[Any], object]

_FINEST_SHARE = 10**6  # so that 1/3, or a sum of tenths, is exact
_LONGEST_ERROR = 200


def read_check(check: Any) -> Check:
    if not callable(check):
        raise UnreadableError(Phrase("own.not_a_function", value=quote(check)))
    try:
        with suppress(ValueError):  # a built-in may have no signature
            inspect.signature(check).bind(None)
    except TypeError:
        raise UnreadableError(Phrase("own.one_argument")) from None
    function: Check = check
    return function


def checked(check: Check, value: object) -> Mark:
    try:
        result = check(value)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - the function may do anything
        told = ": ".join(filter(None, (type(error).__name__, str(error)[:_LONGEST_ERROR])))
        return Mark.pending(Phrase("own.raised", error=told))
    with suppress(InputError):
        if mark := _mark_of(result):
            return mark
    return Mark.pending(Phrase("own.nonsense", value=quote(result)))


def _mark_of(result: object) -> Mark | None:
    sentence: Translated | None
    match result:
        case str() | Mapping():
            share, sentence = Fraction(0), read_full_text(result)
        case (verdict, words) if (given := _share_of(verdict)) is not None:
            share, sentence = given, read_full_text(words)
        case _ if (given := _share_of(result)) is not None:
            share, sentence = given, None
        case _:
            return None
    if share == 1:
        return Mark.right(with_reason(Phrase("exercise.right"), sentence))
    if sentence:
        return Mark(share, sentence, sentence.say("en"))
    return Mark(share, Phrase("own.partly" if share else "own.wrong"))


def _share_of(verdict: Any) -> Fraction | None:
    import sympy

    if hasattr(verdict, "dtype"):
        verdict = verdict.tolist()  # numpy's own truths and numbers become Python's
    if isinstance(verdict, sympy.logic.boolalg.BooleanAtom):
        verdict = bool(verdict)
    is_sympys = isinstance(verdict, sympy.Expr) and verdict.is_comparable
    if not (is_sympys or isinstance(verdict, Real)) or not -1 < verdict < 2:
        return None
    share = Fraction(float(verdict)).limit_denominator(_FINEST_SHARE)
    return share if 0 <= share <= 1 else None
