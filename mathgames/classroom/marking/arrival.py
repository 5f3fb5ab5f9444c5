"""One file that was handed in, known by its content."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass

from mathgames.classroom.marking import limits
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.workbook import handin_format
from mathgames.workbook.handin import HandIn

_PUPIL = re.compile(rb'"pupil":\s*("[^"\\]{1,400}")')
_MOODLE = re.compile(r"([^/]+)_\d+_assignsubmission_")
#: Causes that would as well fit a film, a folder or a platform's marker file.
_VAGUE = ("handin.too_big", "handin.empty", "grade.file.special", "grade.zip.empty")


@dataclass(frozen=True, eq=False)
class Received:
    file: str
    handin: HandIn


@dataclass(frozen=True)
class Refused:
    file: str
    cause: Phrase
    pupil: str = ""  # the name that can still be read in it
    lesson: str = ""  # if it is a sound hand-in, but of another lesson or another sitting
    digest: str = ""  # of its content

    @property
    def is_damaged(self) -> bool:
        """Whether it may be a hand-in of this lesson, and not a receipt or the like."""
        if self.lesson or self.cause == handin_format.FOREIGN:
            return False
        return bool(self.pupil) or self.cause.key not in _VAGUE or self.file.endswith(".json")


Arrival = Received | Refused


def read_arrival(file: str, content: bytes) -> Arrival:
    try:
        handin = handin_format.read(content)
    except InputError as error:
        digest = hashlib.sha256(content).hexdigest()
        return Refused(file, error.phrase, _name_left_in(content), digest=digest)
    versions = Counter(record.step for record in handin.records)
    if max(versions.values(), default=0) > limits.VERSIONS:
        return Refused(file, Phrase("grade.file.versions", most=limits.VERSIONS), handin.pupil)
    return Received(file, handin)


def moodle_name(file: str) -> str:
    """Whom Moodle says that a file came from, unless marking is anonymous."""
    found = _MOODLE.search(file)
    return found[1] if found and found[1] != "Participant" else ""


def _name_left_in(content: bytes) -> str:
    found = _PUPIL.search(content, 0, 2000)
    return json.loads(found[1].decode(errors="replace"), strict=False) if found else ""
