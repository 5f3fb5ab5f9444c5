"""The command speaks the language of the machine."""

from mathgames.language.catalogue import Phrase, Text
from mathgames.language.locale import default_language


def said(key: str, **values: Text) -> str:
    return Phrase(key, **values).say(default_language())
