"""What is said of a construction with instruments: its hints and its worked solution."""

from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.kinds.image.plain.method import method_for
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice


def hints(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    """An idea, and then each instrument."""
    usual, way = words.hints(construction, voice), _way(construction, voice)
    idea = Phrase("instruments.way.known.idea") if construction.known else usual[0]
    return (idea, *way) if way else usual


def solution(construction: Construction, voice: Voice) -> Text:
    if not (way := _way(construction, voice)):
        return words.solution(construction, voice)
    more = Phrase("image.solved.points" if construction.free else "image.solved.corners")
    return Joined((*way, more) if construction.image[1:] else way)


def _way(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    """A sentence for each instrument; none for several moves, or for a point that stays."""
    start = construction.subject.points[construction.example]
    values = words.values_of(construction, voice)
    method = "turn" if construction.family == "rotation" else words.method_of(construction)
    if construction.known:
        pairs = zip(("first", "second"), construction.known_names, strict=False)
        return tuple(
            Phrase(f"instruments.way.known.{step}", point=point, image=image, **values)
            for step, (point, image) in pairs
        )
    if method == "steps" or not (laid := method_for(construction, start)):
        return ()
    values |= {"far": laid[-1].measure}
    return tuple(Phrase(f"instruments.way.{method}.{x}", **values) for x in ("first", "second"))
