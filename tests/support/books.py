"""Workbooks on the sample lesson, and their files."""

import json
from pathlib import Path

from mathgames import Workbook
from mathgames.language.catalogue import say
from mathgames.play.screen import Press, Type
from mathgames.workbook.sign_in import FAMILY, GIVEN, NOTED, START

DATA = Path(__file__).parent.parent / "data"
SAMPLER = DATA / "lessons" / "1" / "sampler.toml"
#: The marks of the course's hand-ins in format 1. The other lessons came later.
FIRST_COURSE = {
    "pentas": 15,
    "mirrors": 17,
    "half-turn": 19,
    "koi": 14,
    "coordinates": 14,
    "matrices": 13,
    "two-mirrors": 13,
    "counting": 13,
    "test": 20,
}
AS_TEST = ('level = "5e"', 'level = "5e"\nmode = "test"')


def book(pupil="Zoé", lesson=SAMPLER, folder="in", **options):
    return Workbook(lesson, pupil=pupil, folder=folder, **options)


def edited(*changes, name="edited.toml"):
    """A copy of the sample lesson in the working folder, with each (old, new) replaced."""
    text = SAMPLER.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path(name).write_text(text, "utf-8")
    return name


def the_handin(folder="in"):
    (path,) = Path(folder).glob("*.json")
    return path


def handins(folder="in"):
    """As plain JSON, in the order in which they were started."""
    found = (json.loads(path.read_bytes()) for path in Path(folder).glob("*.json"))
    return sorted(found, key=lambda handin: handin["started"])


def all_answers(folder="in"):
    """The pupil of each hand-in, with their answers."""
    return [
        (one["pupil"], [event["answer"] for step in one["steps"] for event in step["events"]])
        for one in handins(folder)
    ]


def answers(step, folder="in"):
    records = json.loads(the_handin(folder).read_bytes())["steps"]
    events = (event for record in records if record["id"] == step for event in record["events"])
    return [event.get("answer", event["type"]) for event in events]


def sheet(cell):
    return cell._exercise()


def play(front, *gestures):
    """Make gestures as a page would, and give the view that follows."""
    session = front._session
    for gesture in gestures:
        assert session.handle(gesture, session.frame), gesture
    return session.view


def choosing(part, value):
    """The gestures that change the "lang" or the "level" on the page."""
    return Press("settings"), Press(f"settings:{part}:{value}")


def give_name(front, name):
    given, _, family = name.partition(" ")
    return play(front, Type(GIVEN, given), Type(FAMILY, family), Press(START))


def start_test(front, name):
    """Give the code."""
    code = give_name(front, name).badge
    play(front, Press(NOTED))
    return code


def said(text):
    return say(text, "en")
