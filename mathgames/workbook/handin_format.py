"""A hand-in as JSON. What is read may come from anywhere, and hold anything."""

import json
import sys
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from mathgames.exercises.attempts import Draft, Event
from mathgames.exercises.lesson_file import MOST_STEPS
from mathgames.exercises.question import Keys
from mathgames.exercises.screen import MODES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.play.files import decoded
from mathgames.workbook.edition import Edition, fingerprint
from mathgames.workbook.handin import LONG_AGO, HandIn, Record
from mathgames.workbook.names import LONGEST_NAME

FORMAT = 2
MOST_BYTES = 4_000_000
MOST_EVENTS = 20_000
MOST_RECORDS = 2_000
MOST_EDITIONS = 50
DEEPEST = 12

TOO_BIG = Phrase("handin.too_big", megabytes=MOST_BYTES // 10**6)
FOREIGN = Phrase("handin.foreign")
_TOO_MANY = Phrase(
    "handin.too_many", events=MOST_EVENTS, questions=MOST_RECORDS, editions=MOST_EDITIONS
)
_TOO_DEEP = Phrase("handin.too_deep", deepest=DEEPEST)


def write(handin: HandIn) -> str:
    """One line for each question, each event and each edition."""
    names = ("lesson", "pupil", "copy", "owner", "started", "closed")
    head = {"format": FORMAT} | {name: getattr(handin, name) for name in names}
    steps = ",\n".join(_write_record(record, handin) for record in handin.records)
    editions = ",\n".join(f" {edition.text}" for edition in handin.editions)
    return f'{_json(head)[:-1]}, "steps": [\n{steps}\n], "editions": [\n{editions}\n]}}\n'


def require_room(handin: HandIn, content: bytes) -> None:
    """Refuse to store what could not be read again."""
    if len(content) > MOST_BYTES:
        raise IllegalError(TOO_BIG)
    events = sum(len(record.events) for record in handin.records)
    _require_few(len(handin.records), events, len(handin.editions))


def read(content: bytes) -> HandIn:
    """The error's phrase is the cause alone, and names no file."""
    match _document(content):
        case {"format": 1, "lesson": str(), "pupil": str(), "steps": list()} as fields:
            return _from_format_1(_read_handin({**fields, **_NOT_IN_FORMAT_1}))
        case {"format": 2, "lesson": str(), "pupil": str(), "steps": list()} as fields:
            return _read_handin(fields)
        case {"format": int(newer), "lesson": _, "pupil": _} if newer > FORMAT:
            raise UnreadableError(Phrase("save.newer", format=quote(newer)))
    raise UnreadableError(FOREIGN)


_NOT_IN_FORMAT_1: Keys = {"copy": "", "editions": [], "started": "1970-01-01", "closed": None}


def _from_format_1(handin: HandIn) -> HandIn:
    """Its copy was known by its owner or, with none, by its first attempt."""
    moments = [(event.time, event.id) for record in handin.records for event in record.events]
    drafts = [(record.drafted, "") for record in handin.records if record.draft]
    started, first = min(moments or drafts, default=(handin.started, ""))
    copy = fingerprint(handin.lesson, handin.pupil, handin.owner or first or started.isoformat())
    return replace(handin, copy=copy, started=started)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=datetime.isoformat)


def _write_record(record: Record, handin: HandIn) -> str:
    edition = record.edition and handin.editions.index(record.edition)
    head: dict[str, object] = {"id": record.step, "edition": edition, "question": record.question}
    if record.draft:
        head["draft"] = {"time": record.drafted, **record.draft._asdict()}
    events = ({k: v for k, v in event._asdict().items() if v} for event in record.events)
    lines = ",".join(f"\n  {_json(event)}" for event in events)
    return f' {_json(head)[:-1]}, "events": [{lines}]}}'


def _document(content: bytes) -> Any:
    if len(content) > MOST_BYTES:
        raise IllegalError(TOO_BIG)
    if not content.strip(b" \t\r\n\0\xef\xbb\xbf"):
        raise UnreadableError(Phrase("handin.empty"))
    try:
        text = _text(content)
        document = json.loads(text)
        _require_shallow(document)
        if "\\u" in text:
            _json(document).encode()  # raises for half of a character
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{") or text.startswith("{\\rtf"):
            raise UnreadableError(FOREIGN) from error
        raise UnreadableError(Phrase("save.cut", line=error.lineno, column=error.colno)) from error
    except UnicodeDecodeError as error:
        cause = Phrase("handin.encoding") if content.lstrip().startswith(b'{"') else FOREIGN
        raise UnreadableError(cause) from error
    except RecursionError as error:
        raise IllegalError(_TOO_DEEP) from error
    except ValueError as error:
        raise UnreadableError(FOREIGN) from error
    return document


def _text(content: bytes) -> str:
    """A site does without the library that tells old encodings, which weighs 700 kB."""
    if sys.platform == "emscripten":
        return content.decode(json.detect_encoding(content))
    return decoded(content) or ""


def _require_shallow(document: object) -> None:
    layer: list[Any] = [document] if isinstance(document, dict | list) else []
    for _ in range(DEEPEST):
        inner = (x for one in layer for x in (one.values() if type(one) is dict else one))
        layer = [one for one in inner if type(one) in (dict, list)]
    if layer:
        raise RecursionError


def _require_few(records: int = 0, events: int = 0, editions: int = 0) -> None:
    if records > MOST_RECORDS or events > MOST_EVENTS or editions > MOST_EDITIONS:
        raise IllegalError(_TOO_MANY)


def _read_handin(fields: dict[str, Any]) -> HandIn:
    pupil, steps, closed = fields["pupil"], fields["steps"], fields.get("closed")
    if not pupil.strip() or len(pupil) > LONGEST_NAME:
        raise _wrong("pupil")
    for name, kind in (("copy", str), ("owner", str | None), ("editions", list)):
        if not isinstance(fields.get(name), kind):
            raise _wrong(name)
    _require_few(len(steps), editions=len(fields["editions"]))
    editions = tuple(map(_read_edition, fields["editions"]))
    records = [_read_record(one, editions) for one in steps]
    _require_few(events=sum(len(record.events) for record in records))
    return HandIn(
        fields["lesson"],
        " ".join(pupil.split()),
        fields["copy"],
        fields.get("owner"),
        editions,
        started=_read_time(fields.get("started")),
        closed=None if closed is None else _read_time(closed),
    ).adding(*records)


def _read_edition(fields: Any) -> Edition:
    match fields:
        case {"mode": mode, "steps": list(steps)} if mode in MODES and len(steps) <= MOST_STEPS:
            if all(map(_is_step, steps)):
                return Edition.read(fields)
    raise _wrong("editions")


def _is_step(fields: object) -> bool:
    match fields:
        case {"id": str(), **rest}:
            return isinstance(rest.get("question", {}), dict)
    return False


def _read_record(fields: object, editions: tuple[Edition, ...]) -> Record:
    match fields:
        case {"id": str(step), "question": dict(question), "events": list(events), **rest}:
            _require_few(events=len(events))
            place = rest.get("edition")
            if place is None or (type(place) is int and 0 <= place < len(editions)):
                edition = None if place is None else editions[place]
                in_order = tuple(sorted(map(_read_event, events)))
                lang = in_order[-1].lang if in_order else "fr"  # format 1 gave a draft none
                return Record(edition, step, question, in_order, *_read_draft(rest, lang))
    raise _wrong("steps")


def _read_event(fields: Any) -> Event:
    match fields:
        case {"id": str(name), "time": time, "lang": lang, "type": "answer" | "hint" | "solution"}:
            answer = fields.get("answer", "")
            if lang in LANGUAGES and isinstance(answer, str):
                return Event(_read_time(time), name, lang, fields["type"], answer)
    raise _wrong("events")


def _read_draft(record: dict[Any, Any], lang: str) -> tuple[Draft | None, datetime]:
    match record.get("draft"):
        case None:
            return None, LONG_AGO
        case {"time": time, "text": str(text)} as draft if draft.get("lang", lang) in LANGUAGES:
            return Draft(text, draft.get("lang", lang)), _read_time(time)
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
