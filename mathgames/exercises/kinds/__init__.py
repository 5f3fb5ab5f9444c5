"""A module or a folder for each kind of question, loaded when one of that kind is first made."""

import pkgutil
from importlib import import_module

from mathgames.exercises.faults import among
from mathgames.exercises.question import Question

#: The module that holds the `QUESTION` of each kind.
KINDS = {
    one.name: f"{__name__}.{one.name}.question" if one.ispkg else f"{__name__}.{one.name}"
    for one in pkgutil.iter_modules(__path__)
}


def kind_named(name: object) -> type[Question]:
    kind: type[Question] = import_module(KINDS[among(KINDS, name)]).QUESTION
    return kind
