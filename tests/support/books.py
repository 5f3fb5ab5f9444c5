"""Workbooks on the sample lesson, and their files."""

import json
from pathlib import Path

from mathgames import Workbook

DATA = Path(__file__).parent.parent / "data"
SAMPLER = DATA / "lessons" / "1" / "sampler.toml"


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


def answers(step, folder="in"):
    records = json.loads(the_handin(folder).read_bytes())["steps"]
    events = (event for record in records if record["id"] == step for event in record["events"])
    return [event.get("answer", event["type"]) for event in events]


def sheet(cell):
    return cell._sheet()


def play(front, *gestures):
    """Make gestures as a page would, and give the view that follows."""
    session = front._session
    for gesture in gestures:
        assert session.handle(gesture, session.frame), gesture
    return session.view
