"""A hand-in as JSON. What is read may come from anywhere, and hold anything."""

import json
from datetime import UTC, datetime
from typing import Any

from mathgames.exercises.attempts import Event
from mathgames.exercises.handin import Draft, HandIn, Record
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.locale import LANGUAGES

FORMAT = 1
MOST_BYTES = 4_000_000
MOST_EVENTS = 20_000
MOST_RECORDS = 2_000
DEEPEST = 12
LONGEST_NAME = 200

_TOO_BIG = Phrase("handin.too_big", megabytes=MOST_BYTES // 10**6)
_TOO_MANY = Phrase("handin.too_many", events=MOST_EVENTS, questions=MOST_RECORDS)
_TOO_DEEP = Phrase("handin.too_deep", deepest=DEEPEST)


def write(handin: HandIn) -> str:
    """One line for each question, and one for each event."""
    head = {"format": FORMAT, "lesson": handin.lesson, "pupil": handin.pupil, "owner": handin.owner}
    steps = ",\n".join(map(_write_record, handin.records))
    return f'{_json(head)[:-1]}, "steps": [\n{steps}\n]}}\n'


def require_room(handin: HandIn, content: bytes) -> None:
    """Refuse to store what could not be read again."""
    if len(content) > MOST_BYTES:
        raise IllegalError(_TOO_BIG)
    _require_few(handin.records)


def read(content: bytes) -> HandIn:
    """The error's phrase is the cause alone, and names no file."""
    match _document(content):
        case {
            "format": 1,
            "lesson": str(lesson),
            "pupil": str(pupil),
            "steps": list(steps),
            **rest,
        }:
            owner = rest.get("owner")
            if not pupil.strip() or len(pupil) > LONGEST_NAME:
                raise _wrong("pupil")
            if not isinstance(owner, str | None):
                raise _wrong("owner")
            if len(steps) > MOST_RECORDS:
                raise IllegalError(_TOO_MANY)
            records = tuple(map(_read_record, steps))
            _require_few(records)
            return HandIn(lesson, " ".join(pupil.split()), owner).merged(records)
        case {"format": int(newer), "lesson": _, "pupil": _} if newer > FORMAT:
            raise UnreadableError(Phrase("save.newer", format=quote(newer)))
    raise UnreadableError(Phrase("handin.foreign"))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=datetime.isoformat)


def _write_record(record: Record) -> str:
    head: dict[str, object] = {"id": record.step, "question": record.question}
    if record.draft:
        head["draft"] = record.draft._asdict()
    events = ({k: v for k, v in event._asdict().items() if v} for event in record.events)
    lines = ",".join(f"\n  {_json(event)}" for event in events)
    return f' {_json(head)[:-1]}, "events": [{lines}]}}'


def _document(content: bytes) -> object:
    if len(content) > MOST_BYTES:
        raise IllegalError(_TOO_BIG)
    if not content.strip(b" \t\r\n\0\xef\xbb\xbf"):
        raise UnreadableError(Phrase("handin.empty"))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # as Notepad may have saved it
    try:
        document = json.loads(text)
        _require_shallow(document)
        if "\\u" in text:
            _json(document).encode()  # raises for half of a character
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{") or text.startswith("{\\rtf"):
            raise UnreadableError(Phrase("handin.foreign")) from error
        raise UnreadableError(Phrase("save.cut", line=error.lineno, column=error.colno)) from error
    except RecursionError as error:
        raise IllegalError(_TOO_DEEP) from error
    except ValueError as error:
        raise UnreadableError(Phrase("handin.foreign")) from error
    return document


def _require_shallow(document: object) -> None:
    layer: list[Any] = [document] if isinstance(document, dict | list) else []
    for _ in range(DEEPEST):
        inner = (x for one in layer for x in (one.values() if type(one) is dict else one))
        layer = [one for one in inner if type(one) in (dict, list)]
    if layer:
        raise RecursionError


def _require_few(records: tuple[Record, ...]) -> None:
    if len(records) > MOST_RECORDS or sum(len(one.events) for one in records) > MOST_EVENTS:
        raise IllegalError(_TOO_MANY)


def _read_record(fields: object) -> Record:
    match fields:
        case {"id": str(step), "question": dict(question), "events": list(events), **rest}:
            if len(events) > MOST_EVENTS:
                raise IllegalError(_TOO_MANY)
            in_order = tuple(sorted(map(_read_event, events)))
            return Record(step, question, in_order, _read_draft(rest.get("draft")))
    raise _wrong("steps")


def _read_event(fields: Any) -> Event:
    match fields:
        case {"id": str(name), "time": time, "lang": lang, "type": "answer" | "hint" | "solution"}:
            answer = fields.get("answer", "")
            if lang in LANGUAGES and isinstance(answer, str):
                return Event(_read_time(time), name, lang, fields["type"], answer)
    raise _wrong("events")


def _read_draft(fields: object) -> Draft | None:
    match fields:
        case None:
            return None
        case {"time": time, "text": str(text)}:
            return Draft(_read_time(time), text)
    raise _wrong("draft")


def _read_time(text: Any) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except (TypeError, ValueError) as error:
        raise _wrong("time") from error
    if not 1 < time.year < 9999:  # where a change of time zone would overflow
        raise _wrong("time")
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _wrong(name: str) -> UnreadableError:
    return UnreadableError(Phrase("save.field", name=name))
