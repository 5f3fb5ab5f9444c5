"""A folder for each kind of question, loaded when a question of that kind is first made."""

import pkgutil
from importlib import import_module

from mathgames.exercises.faults import among
from mathgames.exercises.question import Question

KINDS = tuple(one.name for one in pkgutil.iter_modules(__path__) if not one.name.startswith("_"))


def kind_named(name: object) -> type[Question]:
    kind: type[Question] = import_module(f"{__name__}.{among(KINDS, name)}.question").QUESTION
    return kind
