"""The marking screen's view of a class list, where the teacher settles what is in doubt."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from mathgames.classroom.lists import telling
from mathgames.classroom.lists.pupil import PARTS
from mathgames.classroom.lists.table import letter
from mathgames.classroom.marking_state import MarkingState
from mathgames.classroom.report.page import wording
from mathgames.classroom.templates import templates
from mathgames.language.catalogue import Phrase

_PARTS = {part: Phrase(f"roster.part.{part}") for part in PARTS}


def serve(state: MarkingState, request: Mapping[str, Any]) -> None:
    """Each control is a request of its own, so that what is left alone stays a proposal."""
    draft = state.draft_roster
    match request:
        case {"step": "review"}:
            state.draft_roster = state.roster
        case {"step": "cancel"}:
            state.draft_roster = None
        case {"step": "use"} if draft:
            state.take_roster(draft.confirmed())
        case {"sheet": sheet} if draft:
            state.draft_roster = draft.with_sheet(list(draft.sheets)[int(sheet)])
        case {"column": place, "part": part} if draft:
            state.draft_roster = draft.with_column(int(place), part)
        case {"row": number} if draft:
            state.draft_roster = draft.with_rows([int(number)], are_pupils="pupil" in request)


def html(state: MarkingState, part: str) -> Markup:
    """A macro of the template: the "summary" of the list in use, or the "chooser"."""
    words = wording(state.lang, lambda key, **values: Phrase(f"roster.page.{key}", **values))
    words["own"] = words.pop("t")  # in the other templates, `t` is the marking catalogue
    template = templates("mathgames.web", "marking").get_template("roster.html")
    macros = template.make_module({"telling": telling, "letter": letter, "parts": _PARTS, **words})
    return Markup(getattr(macros, part)(state.roster, state.draft_roster))
