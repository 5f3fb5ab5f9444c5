"""Zips, read in memory."""

import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import SEEK_END, BytesIO
from typing import IO, TypeAlias

from mathgames.classroom.marking import limits
from mathgames.classroom.marking.arrival import Arrival, Refused, read_arrival
from mathgames.classroom.marking.ignored import is_ignored
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.workbook.handin_format import MOST_BYTES, TOO_BIG

#: Told how many files have been read, and out of how many.
Progress: TypeAlias = Callable[[int, int], object]

MOST_ZIP_BYTES = limits.ZIP_MEGABYTES * 10**6
ZIP_TOO_BIG = Phrase("grade.zip.too_big", megabytes=limits.ZIP_MEGABYTES)
_TOO_MANY = Phrase("grade.zip.too_many", most=limits.FILES)
_DAMAGED = Phrase("grade.zip.damaged")
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # a .docx or an .odt is a zip too
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without limit
_LOCKED, _UTF_8 = 0x1, 0x800
_LONGEST_TRAILER = 66_000


def is_zip(start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unheeded(_done: int, _total: int) -> None:
    pass


class Unpacker:
    """One zip and those inside it, which share its limits."""

    def __init__(self) -> None:
        self._entries_left, self._bytes_left = limits.FILES, MOST_ZIP_BYTES

    def arrivals(
        self, file: IO[bytes], prefix: str = "", progress: Progress = unheeded, depth: int = 1
    ) -> Iterator[Arrival]:
        """An InputError, before anything is unpacked, if the zip as a whole is refused."""
        with self._opened(file) as archive:
            entries = self._admitted(archive.infolist())
            for done, (name, entry) in enumerate(entries, 1):
                try:
                    content = _content(archive, entry)
                    if is_zip(content) and depth < limits.ZIP_DEPTH:
                        inside = f"{prefix}{name}/"
                        yield from self.arrivals(BytesIO(content), inside, depth=depth + 1)
                    else:
                        yield read_arrival(prefix + name, content)
                except InputError as error:
                    yield Refused(prefix + name, error.phrase)
                progress(done, len(entries))

    def _opened(self, file: IO[bytes]) -> zipfile.ZipFile:
        if file.seek(0, SEEK_END) > MOST_ZIP_BYTES:
            raise IllegalError(ZIP_TOO_BIG)
        if _entries_declared(file) > self._entries_left:
            raise IllegalError(_TOO_MANY)
        try:
            return zipfile.ZipFile(file)
        except _FAULTS as error:
            raise UnreadableError(_DAMAGED) from error

    def _admitted(self, entries: list[zipfile.ZipInfo]) -> list[tuple[str, zipfile.ZipInfo]]:
        if any(entry.filename in _DOCUMENT_PARTS for entry in entries):
            raise UnreadableError(Phrase("handin.foreign"))
        # An entry that is too big is never unpacked, and so takes nothing from the others.
        size = sum(entry.file_size for entry in entries if entry.file_size <= MOST_BYTES)
        if len(entries) > self._entries_left:
            raise IllegalError(_TOO_MANY)
        if size > self._bytes_left:
            raise IllegalError(ZIP_TOO_BIG)
        self._entries_left -= len(entries)
        self._bytes_left -= size
        named = sorted(((_name(entry), entry) for entry in entries), key=lambda pair: pair[0])
        files = [(name, entry) for name, entry in named if not name.endswith("/")]
        if not files:
            raise UnreadableError(Phrase("grade.zip.empty"))
        return [(name, entry) for name, entry in files if not any(map(is_ignored, name.split("/")))]


def _entries_declared(file: IO[bytes]) -> int:
    """From the zip's last lines, since zipfile would first list a million entries."""
    file.seek(max(0, file.seek(0, SEEK_END) - _LONGEST_TRAILER))
    trailer = file.read()
    with suppress(ValueError, struct.error):
        end = trailer.rindex(b"PK\x05\x06")
        (count,) = struct.unpack_from("<H", trailer, end + 10)
        if count == 0xFFFF:
            (count,) = struct.unpack_from("<Q", trailer, trailer.rindex(b"PK\x06\x06") + 32)
        return int(count)
    return 0


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.file_size > MOST_BYTES:
        raise IllegalError(TOO_BIG)
    if entry.flag_bits & _LOCKED or entry.compress_type not in _BOUNDED:
        raise UnreadableError(Phrase("grade.zip.locked"))
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _FAULTS as error:
        raise UnreadableError(_DAMAGED) from error
