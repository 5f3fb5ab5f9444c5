"""How fresh questions went. It is kept beside a hand-in and never in it, so no mark can change."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeAlias

from mathgames.play.files import OWN_PREFIX, read_start, replace_whole
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.storage import lock
from mathgames.workbook.work import LessonWork

FORMAT = 1
SUFFIX = ".reviews"
MOST_BYTES = 2_000_000
MOST_PER_QUESTION = 20


class Result(NamedTuple):
    time: datetime
    is_right: bool  # at the first try, and with no hint


#: By the fingerprint of the lesson's question, which follows a step that moves.
Reviews: TypeAlias = dict[str, list[Result]]


def read(work: LessonWork) -> Reviews:
    """A file that cannot be read only makes some questions come back once more."""
    try:
        return (_stored(_path(work)) or {}) if work.handin else {}
    except OSError:
        return {}


def add(work: LessonWork, question: str, is_right: bool) -> bool:
    """Say whether it could be kept."""
    path = _path(work)
    try:
        with lock(path.parent, path.stem.removeprefix(OWN_PREFIX)):
            reviews = _stored(path)
            if reviews is None:
                return False
            results = [*reviews.get(question, ()), Result(datetime.now(UTC), is_right)]
            reviews[question] = results[-MOST_PER_QUESTION:]
            text = json.dumps({"format": FORMAT, "questions": reviews}, default=datetime.isoformat)
            replace_whole(path, text.encode())
    except OSError:
        return False
    return True


def _path(work: LessonWork) -> Path:
    """Named after the copy, which tells namesakes apart."""
    assert work.handin
    name = fingerprint(work.lesson.id, work.handin.copy, work.handin.owner)
    return work.folder.path / f"{OWN_PREFIX}{name}{SUFFIX}"


def _stored(path: Path) -> Reviews | None:
    """None for a file of a later release, which must be left as it is."""
    try:
        fields = json.loads(read_start(path, MOST_BYTES) or b"")
        if fields["format"] > FORMAT:
            return None
        return {
            question: [_result(*one) for one in results]
            for question, results in fields["questions"].items()
        }
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return {}


def _result(time: str, is_right: object) -> Result:
    moment = datetime.fromisoformat(time)
    return Result(moment.replace(tzinfo=moment.tzinfo or UTC), is_right is True)
