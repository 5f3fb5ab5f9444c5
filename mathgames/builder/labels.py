"""What a teacher reads for a kind, a key or a word. One that has no entry goes by its own name."""

from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Phrase, Text, has_entry
from mathgames.language.french import french


def kind_label(kind: str) -> Text:
    return _first(kind, f"builder.kind.{kind}")


def key_label(kind: str, key: str) -> Text:
    return _first(key, f"builder.key.{kind}-{key}", f"builder.key.{key}")


def key_example(kind: str, key: str) -> Text:
    """Shown in grey, in a field that is empty."""
    return _first("", f"builder.example.{kind}-{key}", f"builder.example.{key}")


def word_label(kind: str, key: str, word: str) -> Text:
    themes = [f"{kind}.theme.{word}"] if key == "theme" else []
    return word if key == "unit" else _first(word, *themes, f"builder.word.{word}")


def _first(name: str, *entries: str) -> Text:
    if entry := next(filter(has_entry, entries), None):
        return Phrase(entry)
    plain = (word.replace("-", " ").replace("_", " ").capitalize() for word in (name, french(name)))
    return Translated(tuple(zip(("en", "fr"), plain, strict=True))) if name else ""
