"""What worksheets and keys share: a lesson's texts and scenes, headings and pages."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from mathgames.classroom.paper.document import Content, Node, node
from mathgames.classroom.paper.ink import for_print
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.classroom.paper.pictures import drawn, scale_check
from mathgames.classroom.paper.prose import prose
from mathgames.drawing.marks import Label
from mathgames.drawing.scene import Scene
from mathgames.exercises.screen import rounded
from mathgames.exercises.texts import Translated, has_markup
from mathgames.language.catalogue import Phrase, Text, say

#: What both A4 and Letter leave to a figure.
WIDTH, HEIGHT = 182, 200
GUTTER = 6
#: The least and the most that the side of a square measures.
TO_DRAW_IN, TO_LOOK_AT = (5, 9), (0, 6)
CENTIMETRE = 10
SMALLEST_LETTER = 2.5
LONGEST_NAME = 90


def worded(text: Text, lang: str) -> tuple[Content, ...]:
    """As on screen, what the teacher wrote may be Markdown, and the kit's own words are not."""
    words = say(text, lang)
    if isinstance(text, Translated) and has_markup(words):
        return prose(words)
    return (node("p", words),) if words else ()


def told(text: Text, lang: str) -> tuple[Content, ...]:
    """Prose, less any paragraph about the screen: one that says to press **Check**."""
    verbs = Phrase("paper.press").say(lang).replace(", ", "|")
    button = Phrase("button.check").say(lang)
    order = re.compile(rf"\b(?:{verbs})\b[^.!?]*\*\*{button}\*\*", re.IGNORECASE)
    parts = say(text, lang).split("\n\n")
    return prose("\n\n".join(part for part in parts if not order.search(part)))


def aside(text: Text, lang: str) -> tuple[Node, ...]:
    words = worded(text, lang)
    return (node("aside", *words),) if words else ()


def unit_of(scene: Scene, room: tuple[float, float], squares: tuple[int, int]) -> float:
    """To fit a room if its squares allow. Those to draw in are whole mm, for a ruler."""
    (least, most), fitting = squares, _fitting(scene, *room)
    unit = max(least, min(math.floor(fitting), most)) if least else min(fitting, most)
    return min(unit, _fitting(scene, WIDTH, HEIGHT))


def true_unit(scene: Scene) -> float:
    """A centimetre, unless the page is too small."""
    return min(CENTIMETRE, _fitting(scene, WIDTH, HEIGHT))


def _fitting(scene: Scene, width: float, height: float) -> float:
    return min(width / scene.extent.width, height / scene.extent.height)


def pictured(scene: Scene, unit: float, lang: str) -> Node:
    marks = for_print(scene.at_rest())
    legible = (_legible(mark, unit) if isinstance(mark, Label) else mark for mark in marks)
    return drawn(legible, scene.extent, unit, lang, overrun=0)


def scale_note(posed: Posed) -> tuple[Node, ...]:
    """Under a question whose figure must not be measured after all."""
    return aside(Phrase("paper.sheet.reduced"), posed.voice.lang) if is_reduced(posed) else ()


def is_reduced(posed: Posed) -> bool:
    return posed.paper.is_true_scale and true_unit(posed.paper.scene) < CENTIMETRE


def ruler(questions: Iterable[Posed], lang: str) -> list[Node]:
    """To check the printer by, if any figure is to be measured."""
    is_needed = any(one.paper.is_true_scale for one in questions)
    return [node("centred", scale_check(lang))] if is_needed else []


@lru_cache(maxsize=1024)
def _legible(label: Label, unit: float) -> Label:
    """Small letters grow, by no more than the room around them is likely to allow."""
    return replace(label, size=max(label.size, min(label.size * 1.35, SMALLEST_LETTER / unit)))


def heading(posed: Posed, label: Node | None = None) -> Node:
    step, lang = posed.step, posed.voice.lang
    key = "paper.sheet.worth" if posed.is_solved else "paper.sheet.mark"
    worth = Phrase("paper.sheet.challenge") if step.challenge else None
    worth = worth or Phrase(key, count=rounded(step.points))
    title = label or node("heading", *worded(step.title, lang))
    number = node("heading", f"{posed.number}.")
    return node("line", number, title, node("note", worth.say(lang)), wide=1)


def cut_short(text: str) -> Node:
    short = text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"
    return node("small", short.replace("\n", " "))


def pages(body: Iterable[Content], name: str, lang: str) -> Node:
    folio = Phrase("paper.sheet.page", number="#").say(lang)
    return node("pages", cut_short(name), node("div", *body), folio=folio)
