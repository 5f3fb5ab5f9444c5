"""The notebook of a lesson, with its code folded away."""

import json
import re

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.locale import default_language

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook(lesson: Lesson, address: str, lang: str | None, one_step_a_cell: bool = False) -> str:
    """`address` finds the lesson from the notebook's folder. The text is nbformat 4.5."""
    lang = lang or lesson.lang
    spoken = [lang] if lang else ["fr", "en"] if lesson.is_bilingual else [default_language()]
    titles = dict.fromkeys(_as_text(say(lesson.title, one)) for one in spoken)
    welcome = ["# " + " · ".join(titles), *(Phrase("notebook.run").say(one) for one in spoken)]
    arguments = _literal(address) + (f", lang={_literal(lang)}" if lang else "")
    code = [f"from mathgames import Workbook\n\nbook = Workbook({arguments})"]
    if one_step_a_cell:
        code += [f"book[{_literal(step.id)}]" for step in lesson.steps]
    else:
        code[0] += "\nbook"
    cells: list[dict[str, object]] = [
        {
            "cell_type": "markdown",
            "metadata": {"editable": False},
            "source": _lines("\n\n".join(welcome)),
        },
        *map(_folded, code),
    ]
    document = {
        "cells": [{"id": f"cell-{number}"} | cell for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _folded(source: str) -> dict[str, object]:
    metadata = {"jupyter": {"source_hidden": True}, "deletable": False}
    unrun = {"execution_count": None, "outputs": list[object]()}
    return {"cell_type": "code", "metadata": metadata, "source": _lines(source), **unrun}


def _as_text(title: str) -> str:
    """Jupyter's own Markdown would take HTML and pictures."""
    return re.sub(
        r"[<>&\[\]`*_\\]", lambda sign: f"&#{ord(sign[0])};", re.sub("[\r\n]+", " ", title)
    )


def _literal(text: str) -> str:
    """Python's own, but in double quotes where it can be."""
    return repr(text) if '"' in text or "'" in text else f'"{repr(text)[1:-1]}"'


def _lines(source: str) -> list[str]:
    return source.splitlines(keepends=True)
