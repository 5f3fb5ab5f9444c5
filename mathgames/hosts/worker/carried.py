"""In the pupil's browser: a lesson that comes in a link or in a file, and so from anybody.

Its id proves nothing, so its work is stored under the fingerprint of its whole text, where no other
lesson writes. A corrected link thus starts empty, and offers to copy what the earlier one stored.
"""

import json
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.web.protocol import Json
from mathgames.workbook import handin_format, link_format
from mathgames.workbook.edition import fingerprint
from mathgames.workbook.games import try_game
from mathgames.workbook.handin import HandIn
from mathgames.workbook.step_work import WorkFinder
from mathgames.workbook.work import LessonWork


def examine(carried_json: str) -> str:
    """Tells the page which store to open, before any work is read; or else why not."""
    carried = json.loads(carried_json)
    try:
        name, text = _content(carried)
        lesson = _sound(text, name, is_proved="fragment" in carried)
    except InputError as error:
        return json.dumps({"refusal": error.phrase.say(carried["lang"])})
    keeps_own = lesson.lang and not (lesson.is_bilingual and carried["isLangAsked"])
    found = {
        "order": {"lesson": name, "text": text},
        "store": f"links/{fingerprint(lesson.id)}/{fingerprint(text)}",
        "title": {lang: say(lesson.title, lang) for lang in LANGUAGES},
        "lang": lesson.lang if keeps_own else carried["lang"],
    }
    return json.dumps({"found": found})


@lru_cache(maxsize=1)
def lesson_of(text: str, name: str) -> Lesson:
    """Read once, though it is examined and then shown."""
    return Lesson.parse(text, name)


def work_elsewhere(work: LessonWork, texts: Iterable[str]) -> Iterator[HandIn]:
    """Among the files of other links with this id, the answers to this lesson that it lacks."""
    finder = WorkFinder(work.lesson)
    for handin in _handins(texts):
        if handin.records and finder.is_same_lesson(handin):
            own = (file.handin for file in work.files(handin.pupil))
            if not any(one.copy == handin.copy and one.merged(handin) == one for one in own):
                yield handin


def _handins(texts: Iterable[str]) -> Iterator[HandIn]:
    for text in texts:
        with suppress(InputError):  # a saved game, or reviews
            yield handin_format.read(text.encode())


def _content(carried: Json) -> tuple[str, str]:
    """A name, for a lesson that gives no id, and its text."""
    if "fragment" in carried:
        return "link.toml", link_format.read(carried["fragment"])
    name = carried["name"]
    with suppress(UnicodeDecodeError):  # the kit writes nothing else
        text = b64decode(carried["base64"]).decode("utf-8-sig").replace("\r\n", "\n")
        if "[[" in text:
            return name, text
    raise UnreadableError(Phrase("link.not_a_file", name=quote(name)))


def _sound(text: str, name: str, is_proved: bool) -> Lesson:
    """A link's games were tried when it was made, so its first view need not wait for them."""
    try:
        return Lesson.open(lesson_of(text, name), None if is_proved else try_game)
    except InputError as error:
        raise UnreadableError(Phrase("link.faulty", cause=error.phrase)) from error
