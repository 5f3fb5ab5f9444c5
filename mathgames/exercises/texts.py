"""What a teacher writes for pupils to read, in one language or two."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from mathgames.exercises import prose
from mathgames.exercises.faults import among
from mathgames.exercises.spans import formulas, spans
from mathgames.language.catalogue import Joined, Phrase, Text, french_spaces, say
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES

LONGEST_TEXT = 5000
LONGEST_LIST = 12
LITERAL = "'''…'''"  # TOML's quotes between which backslashes and apostrophes are both safe
#: What double quotes make of the start of \times, \right or \nparallel.
_SWALLOWED = re.compile(
    r"\t(?=imes|ext|heta|here|riangle|frac|ilde|(?:an|anh|au|o|op)\b)|\r(?=[a-z])"
    r"|\n(?=(?:[eiu]|e[gq]|ot|otin|abla|mid|sim|cong|equiv|exists|parallel|perp|less|gtr"
    r"|[lg]eq(?:slant)?|su[bp]set(?:eq)?|[ew]arrow|(?:[lL]eft|[rR]ight)\w*arrow)(?![a-zA-Z]))"
)
_NOT_A_WORD = r"(?![*_«“\"(\s]*[^\W\d_](?:['’]|[^\W\d_A-Z]| [^\W\d_]))"
_GREATER = re.compile(rf"^([ \t]*>) {_NOT_A_WORD}", re.MULTILINE)


@dataclass(frozen=True)
class Translated:
    """A text by language; the first stands in for any that is missing."""

    versions: tuple[tuple[str, str], ...]

    def say(self, lang: str) -> str:
        text = _restored(dict(self.versions).get(lang, self.versions[0][1]))
        said, at = "", 0
        for span in spans(text):
            said += _spaced(text[at : span.start], lang) + text[span.start : span.end]
            at = span.end
        return said + _spaced(text[at:], lang)

    @property
    def stored(self) -> dict[str, str]:
        return dict(self.versions)

    @property
    def is_bilingual(self) -> bool:
        return len(set(self.stored.values())) > 1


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


def with_reason(verdict: Phrase, reason: Translated | None) -> Text:
    """The kit's verdict, then the teacher's reason: still a teacher's text, so maths is typeset."""
    if reason is None:
        return verdict
    return Translated(tuple((one, f"{verdict.say(one)} {reason.say(one)}") for one in LANGUAGES))


def paragraphs(*texts: Text) -> Text:
    given = tuple(filter(None, texts))
    return Joined(given, "\n\n") if given else ""


def heading(title: Text) -> Text:
    return title and Joined(("## ", title), "")


@lru_cache(maxsize=1024)
def has_markup(text: str) -> bool:
    """Whether Markdown or maths make it look other than it does as one line of plain text."""
    if not re.search(r"[$*`_\[\\&#>\n]", text):
        return False
    blocks = prose.tokens(text)
    if [block.type for block in blocks] != ["paragraph_open", "inline", "paragraph_close"]:
        return True
    return [(one.type, one.content) for one in blocks[1].children or ()] != [("text", text)]


def _spaced(words: str, lang: str) -> str:
    """The sign of "> 5" is tied to its number, which tells it from the start of a quotation."""
    words = _GREATER.sub("\\1\u00a0", words)
    return french_spaces(words) if lang == "fr" else words


def _swallowed(text: str) -> list[int]:
    """Where a formula has a line break or a tab, and its author typed a command."""
    places = [found.start() for found in _SWALLOWED.finditer(text)]
    around = formulas(_SWALLOWED.sub("X", text)) if places else []
    return [
        at
        for span in around
        for at in places
        # A line of a displayed formula may well start with "u = 3".
        if span.start < at < span.end and (span.kind == "inline" or text[at + 1 : at + 3].isalpha())
    ]


def _restored(text: str) -> str:
    for at in reversed(_swallowed(text)):
        text = text[:at] + repr(text[at])[1:-1] + text[at + 1 :]
    return text


def _sound(value: object) -> str:
    """Double quotes also halve the \\\\ of a matrix, so their surest signs are refused."""
    if not isinstance(value, str):
        raise UnreadableError(Phrase("fault.not_text", value=quote(value)))
    text = short_text("text", value, LONGEST_TEXT).strip()
    lost = [found.start() for found in re.finditer("[\b\f]", text)]
    if lost := lost + [at for at in _swallowed(text) if text[at] != "\n"]:
        command = repr(text[min(lost) :][:6])[1:-1].replace("x08", "b").replace("x0c", "f")
        raise UnreadableError(Phrase("fault.backslash", command=quote(command), quotes=LITERAL))
    return text
