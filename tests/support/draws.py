"""What a kind draws at a level, and how it marks it, as one fingerprint."""

from mathgames.exercises.step import Step, posed
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint


def drawn(kind, level, themes):
    """A pupil's whole series with no theme named, which must be one of each of these themes."""
    step = Step.read({"id": "a", "kind": kind, "count": len(themes)}, level)
    assert list(step.draw.themes) == themes
    found = []
    for turn in range(len(themes)):
        draw = type(step.draw)(step.draw.kind, level, step.draw.themes, "a", turn)
        question = draw.question("quiz zoe")
        mark = question.mark(question.key, Voice("fr", level))
        found.append((posed(question), question.key, str(mark.credit), question.suits(level)))
    return fingerprint(found)
