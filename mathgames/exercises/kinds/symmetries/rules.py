"""What each wrong rule would find in a figure."""

from collections.abc import Iterator

from mathgames.exercises.kinds.symmetries.claim import Claim
from mathgames.exercises.kinds.symmetries.figure import Direction, Pattern

UPRIGHT = frozenset({(0, 1), (1, 0)})


def truth(subject: Pattern, parts: tuple[str, ...]) -> Claim:
    return limited(Claim(subject.axes, subject.order % 2 == 0, subject.order), parts)


def limited(claim: Claim, parts: tuple[str, ...]) -> Claim:
    """Only what is asked, in its one spelling."""
    lines = claim.lines if "axes" in parts else frozenset()
    centre = claim.centre and "centre" in parts
    is_none = not (lines or centre) and parts != ("order",)
    return Claim(lines, centre, claim.order if "order" in parts else 0, is_none)


def diagnosis(claim: Claim, subject: Pattern, parts: tuple[str, ...]) -> str | None:
    """The most specific wrong rule: one that gives the whole answer, else just its lines."""
    right, plain = truth(subject, parts), truth(subject.outline, parts)
    if claim == plain != right:
        return "markings-ignored"
    if claim.lines != right.lines:
        rules = list(_line_rules(claim.lines, subject))
        return rules[0] if len(rules) == 1 else None
    is_only_order = claim.centre == right.centre and claim.order not in (0, right.order)
    return "wrong-order" if is_only_order else None


def _line_rules(lines: frozenset[Direction], subject: Pattern) -> Iterator[str]:
    axes, outline = subject.axes, subject.outline
    if lines == outline.axes:
        yield "markings-ignored"
    elif extra := lines - axes:
        # Any line through a centre cuts the figure into two equal halves.
        if subject.order > 1 or (outline.order > 1 and extra - outline.axes):
            yield "equal-halves"
        if lines < outline.axes:
            yield "markings-ignored"
    else:
        if lines == axes & UPRIGHT:
            yield "diagonals-missed"
        if lines == {axis for axis in axes if not subject.is_lengthwise(axis)}:
            yield "lengthwise-missed"


def misled(subject: Pattern, parts: tuple[str, ...]) -> dict[str, Claim]:
    """The answer of each wrong rule that does not happen to give the right one."""
    right = truth(subject, parts)
    long = frozenset(filter(subject.is_lengthwise, subject.axes))
    cuts = frozenset(subject.lines) if subject.order > 1 else right.lines
    answers = {
        "markings-ignored": truth(subject.outline, parts),
        "equal-halves": limited(right._replace(lines=cuts), parts),
        "diagonals-missed": limited(right._replace(lines=right.lines & UPRIGHT), parts),
        "lengthwise-missed": limited(right._replace(lines=right.lines - long), parts),
    }
    return {rule: claim for rule, claim in answers.items() if claim != right}
