"""What can be typed in the lab: an angle, a ratio, a matrix, some moves, or a polygon's corners."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from mathgames.geometry.affine import Affine
from mathgames.lab import options
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Phrase, say
from mathgames.notation import read_number
from mathgames.play.screen import Field, Form

#: What has been typed, by field. A field keeps it even while it makes no sense.
Drafts: TypeAlias = Mapping[str, str]

MOVES, CORNERS, AMOUNT = "moves", "corners", "amount"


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


def amount_move(name: str, text: str, lang: str) -> str:
    amount = read_number(text.strip().removesuffix("°") if "(" not in text else text, lang)
    return f"set tool.{name.removeprefix(f'{AMOUNT}.')}.amount {amount}"


def line_form(name: str, drafts: Drafts, submit: str) -> Form:
    label = Phrase(f"lab.typed.{name}")
    field = Field(name, label, drafts.get(name, ""), Phrase(f"lab.typed.{name}_example"))
    return Form(label, ((field,),), submit)


def matrix_move(move: Affine, drafts: Drafts, lang: str) -> str:
    """To the matrix that has the typed entries in place of its own."""
    rows = [list(row) for row in move.rows]
    for name, text in drafts.items():
        _, row, column = name.split(".")
        rows[int(row) - 1][int(column) - 1] = read_number(text, lang)
    return options.matrix_move(rows)
