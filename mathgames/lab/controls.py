"""The lab's own buttons with their pictures, and its fields."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from mathgames.drawing import icons
from mathgames.drawing.icons import INK, stroked
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import arrow, box, circle, polygon, polyline
from mathgames.geometry.affine import Affine
from mathgames.lab.activity import Context
from mathgames.lab.tool import KINDS, Tool
from mathgames.language.catalogue import Phrase, say
from mathgames.language.voice import Voice
from mathgames.plane.paper import PLAIN, SQUARED, TRIANGULAR
from mathgames.play.screen import Button, Field, Form

#: What has been typed, by field. A field keeps it even while it makes no sense.
Drafts: TypeAlias = Mapping[str, str]

MOVES, CORNERS, AMOUNT = "moves", "corners", "amount"

_TICK = (stroked(polyline(-0.8, -0.2 - 0.6j, 0.8 + 0.65j)),)
_ICONS: dict[str, Picture] = {
    "mirror": icons.FLIP_SIDEWAYS,
    "half": icons.HALF_TURN,
    "slide": (stroked(arrow(-0.8 - 0.5j, 0.8 + 0.5j, 0.6)),),
    "turn": icons.TURN_LEFT,
    "homothety": (
        stroked(polygon(-0.85 - 0.8j, 0.9 - 0.8j, -0.85 + 0.9j), 0.13),
        Shape(polygon(-0.85 - 0.8j, 0.05 - 0.8j, -0.85 + 0.05j), INK),
    ),
    "glide": (
        stroked(polyline(-0.95j, 0.95j), 0.12, 0.27),
        Shape(polygon(-0.3 + 0.9j, -0.3, -0.9), INK, INK, 0.13),
        stroked(polygon(0.3, 0.3 - 0.9j, 0.9 - 0.9j), 0.13),
    ),
    "watch": icons.GO,
    "apply": icons.GO,
    "remove": (stroked(polyline(-0.7, 0.7)),),
    "swap": (
        stroked(arrow(-0.8 + 0.45j, 0.8 + 0.45j, 0.45) + arrow(0.8 - 0.45j, -0.8 - 0.45j, 0.45)),
    ),
    "gallery": (stroked(polygon(-0.8 - 0.7j, 0.85 - 0.4j, -0.2 + 0.8j)),),
    "next": (stroked(arrow(-0.8, 0.8, 0.6)),),
    "construction": (
        stroked(polyline(-0.7 + 0.85j, -0.7 - 0.7j, 0.85 - 0.7j)),
        stroked(polyline(-0.7, 0, -0.7j), 0.12),
    ),
    "zoom": (stroked(circle(-0.2 + 0.2j, 0.62) + polyline(0.28 - 0.28j, 0.85 - 0.85j)),),
    "check": _TICK,
    "finish": _TICK,
    "reveal": (stroked(box(0, 1.8, 1.1, 0.55), 0.14), Shape(circle(0, 0.3), INK)),
    "type": (stroked(box(0, 1.8, 1.2, 0.2), 0.14), stroked(polyline(-0.45 - 0.28j, -0.45 + 0.28j))),
    "back": icons.BACK,
    "rub": icons.UNDO,
}
_SHEET = box(0, 1.6, 1.6, 0.1)
_PAPERS = {
    SQUARED: (stroked(_SHEET + polyline(-0.8, 0.8) + polyline(-0.8j, 0.8j), 0.13),),
    TRIANGULAR: (
        stroked(polygon(-0.9 - 0.8j, 0.9 - 0.8j, 0.8j) + polygon(-0.45, 0.45, -0.8j), 0.13),
    ),
    PLAIN: (stroked(_SHEET, 0.13),),
}


def action(name: str, key: str = "", *, enabled: bool = True) -> Button:
    return Button(f"lab.{name}", Phrase(f"lab.button.{name}"), _ICONS[name], key, enabled)


def aside(name: str, key: str = "", pressed: bool | None = None) -> Button:
    """A button that changes what is seen, and no move."""
    label = Phrase(f"lab.button.{name}")
    return Button(f"lab.{name}", label, _ICONS[name], key, pressed=pressed, group="history")


def zoom(context: Context, *, overflows: bool) -> Button:
    return replace(aside("zoom", "z", context.sees_all), enabled=overflows or context.sees_all)


def picks(voice: Voice, current: str, among: Collection[str] = KINDS) -> list[Button]:
    """The tools that a level knows; one alone is no choice."""
    kinds = [kind for kind in among if voice.knows(KINDS[kind]) or kind == current]
    return [
        Button(
            f"lab.pick.{kind}", Phrase(f"lab.tool.{kind}"), _ICONS[kind], pressed=kind == current
        )
        for kind in kinds
        if len(kinds) > 1
    ]


def additions(voice: Voice, *, enabled: bool) -> list[Button]:
    return [
        Button(
            f"lab.add.{kind}",
            Phrase("lab.button.add", tool=Phrase(f"lab.tool.{kind}")),
            _ICONS[kind],
            enabled=enabled,
        )
        for kind, family in KINDS.items()
        if voice.knows(family) and kind != "glide"
    ]


def papers(current: str) -> list[Button]:
    return [
        Button(f"lab.paper.{name}", Phrase(f"lab.paper.{name}"), icon, pressed=name == current)
        for name, icon in _PAPERS.items()
    ]


def tab(activity: str, *, pressed: bool) -> Button:
    label = Phrase(f"lab.activity.{activity}")
    return Button(f"lab.open.{activity}", label, pressed=pressed, group="mode")


def more(*, is_open: bool) -> Button:
    return Button("lab.more", Phrase("lab.less" if is_open else "lab.more"), group="mode")


def matrix_form(move: Affine, drafts: Drafts, lang: str) -> Form:
    def field(row: int, column: int) -> Field:
        name = f"entry.{row}.{column}"
        text = drafts.get(name, say(move.rows[row - 1][column - 1], lang))
        return Field(name, Phrase("lab.matrix.entry", row=row, column=column), text)

    rows = tuple(tuple(field(row, column) for column in (1, 2, 3)) for row in (1, 2))
    return Form(Phrase("lab.matrix.label"), rows, "lab.apply", bracketed=True)


def amount_forms(tools: Sequence[Tool], drafts: Drafts, lang: str) -> tuple[Form, ...]:
    """A field for each angle and each ratio."""
    forms = []
    for rank, tool in enumerate(tools):
        if tool.amount is not None:
            name, label = f"{AMOUNT}.{rank}", Phrase(f"lab.typed.{tool.kind}")
            if len(tools) > 1:
                label = Phrase("lab.typed.numbered", rank=rank + 1, name=label)
            field = Field(name, label, drafts.get(name, say(tool.amount, lang)))
            forms.append(Form(label, ((field,),), "lab.watch"))
    return tuple(forms)


def line_form(name: str, drafts: Drafts, submit: str) -> Form:
    label = Phrase(f"lab.typed.{name}")
    field = Field(name, label, drafts.get(name, ""), Phrase(f"lab.typed.{name}_example"))
    return Form(label, ((field,),), submit)
