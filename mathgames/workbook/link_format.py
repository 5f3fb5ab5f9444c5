"""A lesson in the fragment of an address: 1.SIZE.LETTERS, where the letters are its text, packed.

They are base 32, which takes less of a QR code than base 64, and has no sign that a chat would
take for markup.
"""

import re
import zlib
from base64 import b32decode, b32encode
from urllib.parse import unquote

from mathgames.exercises import lesson_file
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError

FORMAT = 1
PAGE = "link.html"  # of a site, which opens it
MOST_BYTES = lesson_file.MOST_BYTES  # once unpacked, pictures included

_HEAD = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})\.")


def write(text: str) -> str:
    letters = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{FORMAT}.{len(letters)}.{letters}"


def read(fragment: str) -> str:
    """The lesson's text. A mail may have folded the link, or joined a full stop to it."""
    if len(fragment) > 2 * MOST_BYTES:
        raise _too_big()
    signs = "".join(unquote(fragment).split())
    if not (head := _HEAD.match(signs)):
        is_cut = re.fullmatch(r"[0-9]*\.?[0-9]*", signs)
        raise UnreadableError(Phrase("link.cut" if is_cut else "link.damaged"))
    if int(head[1]) != FORMAT:
        raise UnreadableError(Phrase("link.newer"))
    letters = signs[head.end() :][: int(head[2])]
    if len(letters) < int(head[2]):
        raise UnreadableError(Phrase("link.cut"))
    try:
        return _unpacked(b32decode(letters + "=" * (-len(letters) % 8), casefold=True)).decode()
    except IllegalError:
        raise
    except (ValueError, zlib.error) as error:
        raise UnreadableError(Phrase("link.damaged")) from error


def _unpacked(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(packed, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise _too_big()
    if not unpacker.eof:  # where the checksum is
        raise zlib.error
    return content


def _too_big() -> IllegalError:
    return IllegalError(Phrase("link.too_big", megabytes=MOST_BYTES // 10**6))
