"""Giving a lesson out as a link, which carries the pupils' copy, so that nothing is uploaded."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import cast
from urllib import parse

import segno

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.play.saves import FilePath
from mathgames.workbook import link_format
from mathgames.workbook.edition import note_given_out
from mathgames.workbook.games import try_game
from mathgames.workbook.pupils_copy import pupils_copy

#: In characters. The first makes a code some 120 squares wide, of 5 pixels each on a projector.
LONGEST_IN_CODE, LONGEST = 1700, 60_000


@dataclass(frozen=True)
class LessonLink:
    page: str  # that opens the file
    file: str = field(repr=False)  # the text of the pupils' copy
    address: str | None  # None if it would be too long

    @property
    def qr_code(self) -> segno.QRCode | None:
        """None if a phone could not scan it from a projector."""
        if not self.address or len(self.address) > LONGEST_IN_CODE:
            return None
        # segno also takes parts, and gives one of capitals and digits two thirds of the room.
        return segno.make_qr(cast(str, self.address.partition("#")))

    def qr_picture(self) -> bytes:
        """As a PNG file, which is empty if there is no code."""
        picture = BytesIO()
        if code := self.qr_code:
            code.save(picture, "png", scale=10)
        return picture.getvalue()


def link(lesson: FilePath | Lesson, site: str) -> LessonLink:
    """A link that opens a lesson on any site of the kit. `site` is its front page's address."""
    page, read = link_page(site), Lesson.open(lesson, try_game)
    text = pupils_copy(read)
    address = f"{page}#{link_format.write(text)}"
    fits = len(address) <= LONGEST and len(text.encode()) <= link_format.MOST_BYTES
    if read.file:
        note_given_out(read, read.file)
    return LessonLink(page, text, address if fits else None)


def link_page(site: object) -> str:
    """A language that the address asks for goes with it."""
    with suppress(ValueError):
        scheme, host, path, query, _ = parse.urlsplit(str(site).strip())
        folder = re.sub(rf"/(index\.html|{re.escape(link_format.PAGE)})?$", "", path)
        if scheme in ("http", "https") and re.fullmatch(r"\S+", host) and ".htm" not in folder[-5:]:
            path = parse.quote(f"{folder}/{link_format.PAGE}", safe="/%")
            asked = (f"lang={lang}" for lang in LANGUAGES if f"lang={lang}" in query.split("&"))
            return parse.urlunsplit((scheme, host, path, next(asked, ""), ""))
    raise UnreadableError(Phrase("link.site", value=quote(site)))
