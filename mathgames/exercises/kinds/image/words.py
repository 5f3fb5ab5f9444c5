"""What an image question says: its prompt, its hints and its worked solution."""

from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.plane.naming import Unbroken, named_moves, steps_of, way_of
from mathgames.exercises.plane.pencil import PRIME
from mathgames.geometry import wording
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice


def centre_name(task: Construction, is_numbered: bool) -> str:
    """O is kept for the origin, where there is one to be seen."""
    letters = "IKΩ" if is_numbered and task.move.centre != ORIGIN else "OIΩ"
    return next((letter for letter in letters if letter not in task.subject.names), "")


def prompt(task: Construction, voice: Voice) -> Text:
    subject, is_numbered = task.subject, task.is_numbered(voice)
    names = "".join(subject.names)
    shape = {0: "piece", 1: "point", 2: "segment", 3: "triangle"}.get(len(subject.names), "polygon")
    if is_numbered and names:  # the move is long to say, so the figure is said briefly
        place = (Unbroken(subject.points[0]),) if shape == "point" else ()
        what = Phrase("image.of.named", names=Joined((names, *place), ""))
    else:
        what = Phrase(f"image.of.{shape}", names=names)
    if is_numbered:
        return Phrase("image.ask.numbered", of=what, move=_move(task, voice))
    centre, way = centre_name(task, is_numbered), way_of(task.move)
    return Phrase(f"image.ask.{_method(task)}", of=what, centre=centre, way=way)


def why(task: Construction, mistake: str) -> Text:
    if mistake == "slid":
        return Phrase("image.why.not_flipped" if task.move.flips else "image.why.not_turned")
    return Phrase(f"image.why.{mistake}", count=len(task.image))


def hints(task: Construction) -> tuple[Text, ...]:
    method, values = _method(task), _values(task)
    return tuple(
        Phrase(f"image.hint.{method}.{step}", **values) for step in ("idea", "line", "count")
    )


def solution(task: Construction, voice: Voice) -> Text:
    values, subject = _values(task), task.subject
    if task.image[task.example] == subject.points[task.example] and _method(task) != "rule":
        parts = [Phrase("image.solved.fixed", **values)]
    else:
        parts = [Phrase(f"image.solved.{_method(task)}", **values)]
    if len(subject.points) > 1:
        parts.append(Phrase("image.solved.squares" if subject.is_piece else "image.solved.corners"))
    if task.is_numbered(voice) and not subject.is_piece:
        parts.append(Phrase("image.solved.key", key=task.shown(task.image)))
    return Joined(tuple(parts))


def _move(task: Construction, voice: Voice) -> Text:
    """The equation of a line is not taught before the lycée, so the drawn axis stands for it."""
    if task.mirror and task.is_drawable and not voice.has_reached("lycee"):
        return Phrase("plane.move.axis", axis="(d)")
    return named_moves(task.steps)


def _method(task: Construction) -> str:
    """How the image is constructed; any move can be worked out by its rule."""
    if task.family == "rotation" and task.move.east.x:
        return "rule"
    if task.family in ("axis", "slanted"):
        return "axis"
    return task.family if task.family in ("centre", "vector", "rotation") else "rule"


def _values(task: Construction) -> dict[str, Text]:
    """The facts of the construction that is shown."""
    move, subject = task.move, task.subject
    start, end = subject.points[task.example], task.image[task.example]
    name = subject.names[task.example] if subject.names else ""
    pivot = move.centre or (start + end) / 2
    return {
        "start": name or Phrase("image.marked_square"),
        "end": name + PRIME if name else Phrase("image.its_image"),
        "there": steps_of(pivot - start),
        "out": steps_of(start - pivot),
        "turned": steps_of(end - pivot),
        "whole": steps_of(end - start),
        "way": way_of(move),
        "rule": wording.rule(move),
    }
