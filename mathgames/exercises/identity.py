"""Who is at the machine."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from mathgames.exercises.binder import fingerprint
from mathgames.exercises.handin_format import LONGEST_NAME
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, short_text
from mathgames.play.files import OWN_PREFIX, read_start, replace_whole


def read_name(name: object) -> str:
    typed = unicodedata.normalize("NFC", short_text("pupil", name, LONGEST_NAME))
    signs = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in typed)
    if tidy := " ".join("".join(signs).split()):
        return tidy[:LONGEST_NAME]
    raise UnreadableError(Phrase("book.no_name"))


class Identity:
    """The pupil who was named, else the hub's user, else whoever last gave a name here."""

    def __init__(self, pupil: object, folder: Path, owner: str | None) -> None:
        if pupil is None and owner is None:
            pupil = os.environ.get("JUPYTERHUB_USER") or None
        self.owner = owner
        self._fixed = None if pupil is None else read_name(pupil)
        self._given: str | None = None
        self._memo = folder / f"{OWN_PREFIX}pupil{f'-{fingerprint(owner)}' if owner else ''}"

    @property
    def can_change(self) -> bool:
        return self._fixed is None

    @property
    def name(self) -> str | None:
        return self._fixed or self._given or self._remembered()

    def change(self, name: str) -> None:
        self._given = read_name(name)
        with suppress(OSError):  # the name is then asked for again, next time
            replace_whole(self._memo, self._given.encode())

    def _remembered(self) -> str | None:
        with suppress(OSError, InputError):
            content = read_start(self._memo, 4 * LONGEST_NAME) or b""
            self._given = read_name(content.decode(errors="replace"))
        return self._given
