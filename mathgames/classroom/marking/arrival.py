"""One file that was handed in, known by its content."""

import json
import re
from collections import Counter
from dataclasses import dataclass

from mathgames.classroom.marking import limits
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.workbook import handin_format
from mathgames.workbook.handin import HandIn

TOO_BIG = Phrase("handin.too_big", megabytes=handin_format.MOST_BYTES // 10**6)
_PUPIL = re.compile(rb'"pupil":\s*("[^"\\]{1,400}")')
_MOODLE = re.compile(r"([^/]+)_\d+_assignsubmission_")


@dataclass(frozen=True)
class Received:
    file: str
    handin: HandIn


@dataclass(frozen=True)
class Refused:
    file: str
    cause: Phrase
    pupil: str = ""  # the name that can still be read in it
    lesson: str = ""  # if it is a sound hand-in of another


Arrival = Received | Refused


def read_arrival(file: str, content: bytes) -> Arrival:
    try:
        handin = handin_format.read(content)
    except InputError as error:
        return Refused(file, error.phrase, _name_left_in(content))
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
