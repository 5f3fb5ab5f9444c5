"""The sentences of a measure question."""

from mathgames.exercises.kinds.measure.problem import PRE_IMAGE, RATIO, Problem
from mathgames.exercises.rounding import as_asked, how_to_round
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.naming import named_moves


def symbol(problem: Problem) -> str:
    """That of the unit, if there is one."""
    if problem.measure == "angle":
        return "°"
    return problem.unit and problem.unit + "²" * (problem.measure == "area")


def with_unit(problem: Problem, number: Exact) -> Text:
    gap = "\u00a0" * bool(problem.unit)
    return Joined((number, gap + symbol(problem)), "")


def answer(problem: Problem, number: Exact) -> Text:
    return number if problem.find == RATIO else with_unit(problem, number)


def values(problem: Problem, *, is_solved: bool) -> tuple[Text, ...]:
    """What is written on the part, and on its image."""
    other = problem.other if problem.find == RATIO else as_asked(problem.other, problem.decimals)
    second = with_unit(problem, other) if is_solved or problem.find == RATIO else "?"
    return (with_unit(problem, problem.value), second)[:: -1 if problem.find == PRE_IMAGE else 1]


def prompt(problem: Problem) -> Text:
    start, end = map(problem.whole.called, (problem.part, problem.image))
    if problem.find == RATIO:
        move: Text = Phrase("measure.homothety", centre=problem.names[0].centre)
    else:
        move = named_moves(problem.steps, problem.names, by_name=True)
    told = Phrase(f"measure.image.{problem.measure}", start=start, end=end, move=move)
    rounding = () if problem.decimals is None else (how_to_round(problem.decimals),)
    return Joined((told, request(problem), *rounding))


def request(problem: Problem) -> Text:
    """What is known, and what is asked."""
    names = [problem.whole.letters_of(part) for part in (problem.part, problem.image)]
    first, second = names[:: -1 if problem.find == PRE_IMAGE else 1]
    key = f"measure.known.{problem.measure}"
    known = Phrase(key, name=first, value=with_unit(problem, problem.value))
    if problem.find != RATIO:
        return Joined((known, Phrase(f"measure.ask.{problem.measure}", name=second)))
    other = Phrase(key, name=second, value=with_unit(problem, problem.other))
    side = Phrase("measure.between" if problem.ratio < 0 else "measure.aside")
    return Joined((known, other, side, Phrase("measure.ask.ratio")))


def idea(problem: Problem) -> Phrase:
    """The property to use, with none of this question's numbers."""
    if problem.size == 1 and problem.find != RATIO:
        return Phrase("measure.idea.kept")
    return Phrase(f"measure.idea.{problem.measure}")


def rule(problem: Problem) -> Phrase:
    if problem.find == RATIO:
        return Phrase("measure.rule.ratio", after=problem.other, before=problem.value)
    if problem.factor == 1:
        return Phrase("measure.rule.kept")
    way = "back" if problem.find == PRE_IMAGE else "forth"
    return Phrase(f"measure.rule.{way}", factor=problem.factor)


def fault(problem: Problem, mistake: str | None) -> Phrase:
    if mistake == "ratio-inverted":
        return Phrase(f"measure.why.inverted.{problem.find}")
    if mistake == "rounding":
        is_exact = problem.decimals is None
        return Phrase("matrix.why.not_exact" if is_exact else "matrix.why.rounding")
    return Phrase(f"measure.why.{mistake}") if mistake else idea(problem)
