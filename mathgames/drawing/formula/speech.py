"""A formula in words, for a screen reader."""

import unicodedata
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from mathgames.language.catalogue import Joined, Phrase, Text, has_entry

_POWERS = {"2": "squared", "3": "cubed", "∘": "degrees"}
_ACCENTS = {"→": "vector", "\u0302": "hat", "¯": "bar", "―": "bar", "⏜": "arc"}
_UNSAID = (("munder", "―"), ("munder", "⏟"), ("mover", "⏞"))


def spoken(element: Element) -> Text:
    parts = [spoken(child) for child in element]
    match element.tag:
        case "mi" | "mo" | "mn" | "mtext":
            return _sign(element.text or "")
        case "mphantom":
            return Phrase("formula.say.blank")
        case "mfrac" if element.get("linethickness") == "0":
            return Phrase("formula.say.choose", top=parts[0], bottom=parts[1])
        case "mfrac":
            top, bottom = map(_grouped, element)
            return Phrase("formula.say.fraction", top=top, bottom=bottom)
        case "msqrt":
            return Phrase("formula.say.square_root", base=_grouped(element[0]))
        case "mroot":
            return Phrase("formula.say.root", base=_grouped(element[0]), index=parts[1])
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            return _scripted(element, parts[0])
        case "menclose" if "strike" in element.get("notation", ""):
            key = "formula.say.not" if element[0].tag == "mo" else "formula.say.struck"
            return Phrase(key, base=_grouped(element[0]))
        case "mtable":
            rows = (
                Phrase("formula.say.row", number=number, cells=row)
                for number, row in enumerate(parts, 1)
            )
            return _joined(rows, "; ")
    return _joined(parts, ", " if element.tag == "mtr" else " ")


def _sign(text: str) -> Text:
    """The catalogues name a sign by its name in Unicode; a screen reader knows the letters."""
    name = unicodedata.name(text, "") if len(text) == 1 else ""
    key = f"formula.sign.{name.lower().replace(' ', '-')}"
    return Phrase(key) if has_entry(key) else text.strip()


def _scripted(element: Element, base: Text) -> Text:
    if (element.tag, _text(element[1])) in _UNSAID:
        return base
    if element.tag not in ("msup", "mover"):
        base = Phrase("formula.say.index", base=base, index=_grouped(element[1]))
        if len(element) == 2:
            return base
    above = _text(element[-1])
    if above and not above.strip("′″‴"):
        return _joined((base, spoken(element[-1])))
    if name := (_ACCENTS if element.tag == "mover" else _POWERS).get(above):
        return Phrase(f"formula.say.{name}", base=base)
    key = "formula.say.above" if element.tag == "mover" else "formula.say.power"
    return Phrase(key, base=base, above=_grouped(element[-1]))


def _grouped(element: Element) -> Text:
    """Brackets say where a part ends, which the eye learns from its place."""
    return Joined(("(", spoken(element), ")"), "") if len(element) else spoken(element)


def _text(element: Element) -> str:
    return "".join(element.itertext())


def _joined(parts: Iterable[Text], separator: str = " ") -> Text:
    said = tuple(filter(None, parts))
    return Joined(said, separator) if said else ""
