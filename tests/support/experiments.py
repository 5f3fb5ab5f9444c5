"""A learner at the symmetry lab, who uses only the gestures that its screen offers."""

from mathgames import SymmetryLab
from mathgames.drawing.marks import Shape
from mathgames.geometry.matrices import to_tex
from mathgames.play.screen import Drop, Press
from mathgames.web.panel import to_html


def opened(*arguments, **options):
    return SymmetryLab(*arguments, **options)._session.screen


def press(name):
    return Press(f"lab.{name}")


def drag(target, x, y):
    return Drop(target, complex(x, y))


def axis_through(start, end, rank=0):
    return drag(f"tool.{rank}.start", *start), drag(f"tool.{rank}.end", *end)


def offered(screen):
    return {one.id.removeprefix("lab.") for one in screen.view().buttons if one.enabled}


def panel(screen):
    return to_html(screen.view(), screen.voice, {"rule"}, to_tex).replace("\u00a0", " ")


def strokes(screen):
    """The spots of each shape that lies above the paper."""
    scene = screen.view().scene
    marks = scene.at_rest()[len(scene.backdrop()) :]
    return [
        [at for _, spots in mark.path.steps for at in spots]
        for mark in marks
        if isinstance(mark, Shape)
    ]


def is_drawn(screen, *spots):
    """Whether some shape goes through just these spots, in order."""
    return any(
        len(drawn) == len(spots)
        and all(abs(a - b) < 1e-9 for a, b in zip(drawn, spots, strict=True))
        for drawn in strokes(screen)
    )
