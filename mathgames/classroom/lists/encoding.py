"""Bytes to text, in the encodings that spreadsheets and editors write."""

import codecs
import re

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
#: Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)", and Latin-9. The first wins a tie.
_OLD_ENCODINGS = ("cp1252", "mac-roman", "cp850", "iso8859-15")
_USUAL = set("àâäçéèêëîïôöùûüœáíóúñã’")
_SAMPLE = 20_000


def decoded(content: bytes) -> str:
    if wide := _wide_encoding(content):
        return content.decode(wide, errors="replace")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    # Line by line, since a name added in another editor can be in another encoding.
    old = [line for line in lines if not _is_utf_8(line)]
    sample = b"".join(old)[:_SAMPLE]
    encoding = max(_OLD_ENCODINGS, key=lambda one: _likelihood(sample.decode(one, "replace")))
    if re.search(rb"[\x80-\xff]{4}", sample):
        raise UnreadableError(Phrase("roster.encoding"))  # another alphabet: too many candidates
    return "".join(
        line.decode("utf-8" if _is_utf_8(line) else encoding, "replace") for line in lines
    )


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    for encoding, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(content) / 4:
            return encoding
    return None


def _is_utf_8(line: bytes) -> bool:
    return line.isascii() or line.decode("utf-8", "ignore").encode() == line


def _likelihood(text: str) -> int:
    """Usual accents speak for an encoding; signs, and capitals inside a word, against it."""
    pairs = zip(" " + text, text, strict=False)
    return sum(_worth(before, sign) for before, sign in pairs if not sign.isascii())


def _worth(before: str, sign: str) -> int:
    if before.islower() and sign.isupper():
        return -2
    if sign.lower() in _USUAL:
        return 1
    return 0 if sign.isalpha() or sign in "\xa0°«»\u2013" else -2
