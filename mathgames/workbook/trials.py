"""Taking a teacher's trial out of a pupil's file, which may have begun as a copy of it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mathgames.play.files import replace_whole
from mathgames.workbook import handin_format
from mathgames.workbook.handin import LONG_AGO, HandIn, Record
from mathgames.workbook.storage import handin_at


def without_trials(file: Path, submitted: Path | None, trials: Sequence[Path]) -> None:
    """Rewrite `file`, a scratch copy of `submitted` that one of `trials` may have replaced."""
    tried, handin = list(filter(None, map(handin_at, trials))), handin_at(file)
    if not (tried and handin):
        return
    if handin in tried:
        handin = handin_at(submitted) if submitted else None
    if handin:
        records = (_less(record, tried) for record in handin.records)
        closed = None if any(one.closed == handin.closed for one in tried) else handin.closed
        handin = replace(handin, records=tuple(filter(None, records)), closed=closed)
    if handin and handin.records:
        replace_whole(file, handin_format.write(handin).encode())
    else:
        file.unlink()


def _less(record: Record, tried: Sequence[HandIn]) -> Record | None:
    events = tuple(x for x in record.events if not any(x.id in one.event_ids for one in tried))
    if any(other.drafted == record.drafted for one in tried for other in one.records):
        record = replace(record, draft=None, drafted=LONG_AGO)
    return replace(record, events=events) if events or record.draft else None
