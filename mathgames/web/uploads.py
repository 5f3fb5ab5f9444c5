"""Files from a teacher's page. They come in parts, since Jupyter cuts the line at 10 MB."""

from collections.abc import Iterator
from io import BytesIO

from mathgames.classroom.marking.archive import MOST_ZIP_BYTES
from mathgames.classroom.marking.limits import FILES, ZIP_MEGABYTES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError


class Incoming:
    def __init__(self) -> None:
        self._coming: list[tuple[str, int]] = []  # their names and sizes
        self._received = BytesIO()

    def expect(self, files: list[tuple[str, int]]) -> None:
        if len(files) > FILES or sum(size for _, size in files) > MOST_ZIP_BYTES:
            raise IllegalError(Phrase("marking.too_big", megabytes=ZIP_MEGABYTES, most=FILES))
        self._coming, self._received = files, BytesIO()

    def take_chunk(self, chunk: bytes) -> None:
        self._received.write(chunk)

    def files(self) -> Iterator[tuple[str, bytes]]:
        received, self._received = self._received, BytesIO()
        if received.tell() != sum(size for _, size in self._coming):
            raise IllegalError(Phrase("marking.cut"))
        received.seek(0)
        return ((name, received.read(size)) for name, size in self._coming)
