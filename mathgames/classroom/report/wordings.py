"""A question as it was asked, beside the same question as it now is."""

import re
from base64 import b64encode
from difflib import SequenceMatcher

from markupsafe import Markup, escape

from mathgames.classroom.marking.queries import Wording
from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.language.catalogue import say


def beside(posed: Wording, other: Wording, lang: str) -> Markup:
    """A wording, with the words that the other lacks picked out, and its picture."""
    own, others = (re.findall(r"\w+|\W", one.text) for one in (posed, other))
    parts = [
        (escape if tag == "equal" else Markup("<mark>{}</mark>").format)("".join(own[start:end]))
        for tag, start, end, _, _ in SequenceMatcher(None, own, others).get_opcodes()
        if start < end
    ]
    words = Markup("<p>{}</p>").format(Markup().join(parts))
    return words + image(posed.scene, lang) if posed.scene else words


def image(scene: Scene, lang: str, alt: str = "") -> Markup:
    data = b64encode(svg.document(scene, lang).encode()).decode()
    element = Markup('<img alt="{}" src="data:image/svg+xml;base64,{}">')
    return element.format(alt or say(scene.name, lang), data)
