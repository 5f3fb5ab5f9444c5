"""From a lesson's file to its tables, with TOML's complaints put in a teacher's words."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from mathgames.exercises.faults import Faults, nearest
from mathgames.exercises.texts import LITERAL
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.french import english, unaccented
from mathgames.language.locale import LANGUAGES
from mathgames.play.files import decoded, shipped

MOST_BYTES = 1_000_000
#: For the pictures that it carries, which are counted apart.
MOST_PICTURE_BYTES = 10_000_000
MOST_WITH_PICTURES = MOST_BYTES + MOST_PICTURE_BYTES
TOO_MANY_PICTURES = Phrase("picture.too_many", most=MOST_PICTURE_BYTES // 10**6)
MOST_STEPS = 500
NOTES = ("aims", "needs", "timing", "mistakes", "discuss")
TOO_MANY_STEPS = Phrase("lesson.too_many", most=MOST_STEPS)

_CURLY = re.compile(r"""^[^"'#]*=\s*(?:[{\[][^"']*?)?([“”„\u2018’«»])|=\s*"[^"]*(”)[\s,}\]]*$""")
PIXELS = re.compile(r"data:image/\w+;base64,[A-Za-z0-9+/=]*")
_SETTING = re.compile(r"^[ \t]*(\w++)[ \t]*=\W{,9}(\w+)", re.MULTILINE)
_HEADING = re.compile(r"^[ \t]*\[\[ *(\w++) *\]\]", re.MULTILINE)
#: Strings and comments are matched only to be stepped over, to their end or to the file's.
TOKEN = re.compile(
    r"""
      "{3} (?:[^"\\]++ | \\. | "(?!""))*+ "{,5} | '{3} (?:[^']++ | '(?!''))*+ '{,5}
    | " (?:[^"\\\n]++ | \\.)*+ "? | ' [^'\n]*+ '? | \# [^\n]*+
    | (?P<heading> ^[ \t]*+ \[\[? [\w\u0300-\u036f. -]++ \] )
    | (?P<key> [\w\u0300-\u036f-]++ (?=[ \t]*+[.=]) ) | [\w\u0300-\u036f-]++
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_STRING = re.compile("|".join(("'{3}.*?'{3,5}", '"{3}.*?"{3,5}', "'[^']*'", r'"(?:[^"\\]|\\.)*"')))
#: For each line that TOML refuses, the first of these that fits names the likely cause. They see
#: each string as "", since the = of a formula is no key's.
_CAUSES = (
    (r"^\s*```", "lesson.syntax.fence"),
    (r"^\s*\[\s*(step|[eé]tape)\s*\]", "lesson.syntax.brackets"),
    (r"""[=\[,]\s*""(?:(?!\s*(?:[,\]}#]|$))|,[^#]*(?:'|\w""))""", "lesson.syntax.apostrophe"),
    (r"^[^\"']*[\u00a0\u202f]", "lesson.syntax.space"),
    (r"=\s*\{[^}]*$", "lesson.syntax.braces"),
    (r"^[^=]*=\s*[\"'](?![\"'])", "lesson.syntax.other"),
    (r"=\s*(True|False|TRUE|FALSE|vrai|faux)\b", "lesson.syntax.switch"),
    (r"=\s*\d+,\d+\s*$", "lesson.syntax.comma"),
    (r"""=\s*[^\s"'\[{]""", "lesson.syntax.quotes"),
)


def course() -> dict[str, Path]:
    """The shipped lessons in order, by name: "mirrors" for 02-mirrors.toml.

    Copies and links go by the name of the file, so a lesson that is put in between takes a letter.
    """
    paths = (path for path in shipped("lessons") if path.suffix == ".toml")
    return {re.sub(r"^\d+[a-z]?-", "", path.stem): path for path in paths}


def find(lesson: object) -> Path:
    """A file of that name, or else the shipped lesson."""
    if hasattr(lesson, "steps"):
        raise IllegalError(Phrase("own.needs_file"))
    if not isinstance(lesson, str | os.PathLike) or not str(lesson) or "\0" in str(lesson):
        raise UnreadableError(Phrase("file.path", value=quote(lesson)))
    name = os.path.expanduser(lesson)  # noqa: PTH111 - Path's own raises for an unknown user
    for path in (name, f"{name}.toml"):
        if os.path.isfile(path):  # noqa: PTH113 - Path's own raises for too long a name
            return Path(path)
    for short, shipped_path in course().items():
        if name in (short, shipped_path.stem, shipped_path.name):
            return shipped_path
    raise UnreadableError(Phrase("lesson.missing", name=name[:200], cure=nearest(name, course())))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_WITH_PICTURES + 1)
    except OSError as error:
        trouble = Phrase("file.trouble", name=str(path), cause=error.strerror or "")
        raise IllegalError(trouble) from error


def tables(content: bytes | str) -> dict[str, Any]:
    signs = content if isinstance(content, str) else content.decode("latin-1")
    if len(content) > MOST_WITH_PICTURES or len(PIXELS.sub("", signs)) > MOST_BYTES:
        raise IllegalError(Phrase("lesson.too_big", megabytes=MOST_BYTES // 10**6))
    text = text_of(content)
    if sum(english(name, ("step",)) == "step" for name in _HEADING.findall(text)) > MOST_STEPS:
        raise IllegalError(TOO_MANY_STEPS)
    toml = text if text.isascii() else TOKEN.sub(_as_toml, text)
    # tomllib's time grows as the square of a key's dots.
    if "\0" in text or re.search(r"""(?:\. *+[\w"'-]++ *+){100}""", toml):
        raise UnreadableError(Phrase("lesson.not_text"))
    try:
        return tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        _syntax_faults(text.rstrip().split("\n"), str(error)).raise_any()
        raise
    except (RecursionError, ValueError) as error:  # brackets or digits without end
        raise UnreadableError(Phrase("lesson.not_text")) from error


def language(content: bytes) -> str | None:
    """The `lang` of a lesson, even one whose file TOML refuses."""
    settings = _SETTING.findall(text_of(content))
    given = (
        english(word, LANGUAGES) for key, word in settings if english(key, ("lang",)) == "lang"
    )
    return next(filter(LANGUAGES.__contains__, given), None)


def _as_toml(token: re.Match[str]) -> str:
    """TOML has no accent in a bare key. [[étape]] and [[etape]] must also make one list."""
    if token["heading"]:
        return unaccented(token[0])
    return f'"{token[0]}"' if token["key"] and not token[0].isascii() else token[0]


def text_of(content: bytes | str) -> str:
    text = content if isinstance(content, str) else decoded(content)
    if text is None:
        raise UnreadableError(Phrase("lesson.not_text"))
    return re.sub(r"\r\n?", "\n", text).lstrip("\ufeff")


def _syntax_faults(lines: list[str], complaint: str) -> Faults:
    """TOML stops at the first fault; curly quotes come in flocks, so they are all listed."""
    at = re.search(r"at line (\d+)", complaint)
    refused = min(int(at[1]), len(lines)) if at else len(lines)
    faults = Faults()
    triples = [n for n, line in enumerate(lines, 1) for _ in re.findall("'''|\"\"\"", line)]
    if len(triples) % 2 and not at:
        faults.add(Phrase("lesson.line", number=triples[-1]), Phrase("lesson.syntax.unclosed"))
        return faults
    for number, whole in enumerate(lines[refused - 1 :], refused):
        line, place = whole[:1000], Phrase("lesson.line", number=number)
        if curly := _CURLY.search(line):
            faults.add(place, Phrase("lesson.syntax.curly", sign=curly[1] or curly[2]))
        elif number == refused:
            cause = _cause(line, complaint)
            faults.add(place, Phrase(cause, line=quote(line.strip()), quotes=LITERAL))
    return faults


def _cause(line: str, complaint: str) -> str:
    if "overwrite" in complaint and "=" in line:
        return "lesson.syntax.twice"
    if re.search("Unescaped|hex value|Escaped character", complaint):
        return "lesson.syntax.backslash"
    if line.count("'" * 3) > 2:
        return "lesson.syntax.primes"
    bare = _STRING.sub('""', line)
    return next((key for sign, key in _CAUSES if re.search(sign, bare)), "lesson.syntax.other")
