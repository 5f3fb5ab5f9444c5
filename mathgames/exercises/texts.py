"""What a teacher writes for pupils to read, in one language or two."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from mathgames.exercises.faults import among
from mathgames.exercises.likeness import are_alike
from mathgames.language.catalogue import Joined, Phrase, Text, french_spaces, say
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES

LONGEST_TEXT = 5000
LONGEST_LIST = 12
#: What TOML makes, between double quotes, of the start of \times, \frac, \right or \neq.
_SWALLOWED = re.compile(
    r"[\b\f]|[\t\r](?=[a-z]+[^$]*\$)|\n(?=(?:eq|e|u|ot)\b[^$\n]*\$(?![^$\n]*\$))"
)
_MATHS = re.compile(r"(\$\$.+?\$\$|\$.+?\$|`.+?`)", flags=re.DOTALL)


@dataclass(frozen=True)
class Translated:
    """A text by language; the first stands in for any that is missing."""

    versions: tuple[tuple[str, str], ...]

    def say(self, lang: str) -> str:
        text = dict(self.versions).get(lang, self.versions[0][1])
        if lang != "fr":
            return text
        parts = enumerate(_MATHS.split(text))
        return "".join(part if place % 2 else french_spaces(part) for place, part in parts)

    @property
    def stored(self) -> dict[str, str]:
        return dict(self.versions)

    @property
    def is_bilingual(self) -> bool:
        return len(set(self.stored.values())) > 1

    def is_mended(self, old: "Translated") -> bool:
        """Whether, in a language that both have, this is the old text but for slips of the pen."""
        shared = [lang for lang in self.stored if lang in old.stored] or list(LANGUAGES)
        alike = [are_alike(self.say(lang), old.say(lang)) for lang in shared]
        # A plain string stands under every language, and a translation may since have been added.
        return all(alike) if old.is_bilingual else any(alike)


def read_text(text: object) -> Translated:
    if isinstance(text, int | float) and not isinstance(text, bool) and abs(text) < 10**15:
        text = {lang: say(Fraction(str(text)), lang) for lang in LANGUAGES}
    if not isinstance(text, Mapping) or not text:
        text = dict.fromkeys(LANGUAGES, text)
    return Translated(tuple((among(LANGUAGES, lang), _sound(one)) for lang, one in text.items()))


def read_full_text(text: object) -> Translated:
    read = read_text(text)
    if not all(read.stored.values()):
        raise UnreadableError(Phrase("fault.empty"))
    return read


def read_texts(texts: object) -> tuple[Translated, ...]:
    """A list of texts, or one alone."""
    items = texts if isinstance(texts, list | tuple) else [texts]
    if len(items) > LONGEST_LIST:
        raise UnreadableError(Phrase("fault.long_list", most=LONGEST_LIST))
    return tuple(map(read_text, items))


def paragraphs(*texts: Text) -> Text:
    given = tuple(filter(None, texts))
    return Joined(given, "\n\n") if given else ""


def heading(title: Text) -> Text:
    return title and Joined(("## ", title), "")


def has_markup(text: str) -> bool:
    """Whether Markdown or maths may make it look other than it does as plain text."""
    return bool(re.search(r"[$*`_\[\n]", text))


def _sound(value: object) -> str:
    if not isinstance(value, str):
        raise UnreadableError(Phrase("fault.not_text", value=quote(value)))
    text = short_text("text", value, LONGEST_TEXT).strip()
    if found := _SWALLOWED.search(text):
        command = repr(text[found.start() :][:6])[1:-1].replace("x08", "b").replace("x0c", "f")
        raise UnreadableError(Phrase("fault.backslash", command=quote(command)))
    return text
