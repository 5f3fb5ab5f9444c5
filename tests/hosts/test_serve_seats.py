"""Seats and the report, with no server around them."""

import asyncio

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.server.room import SECONDS_HELD, Device, Room, Seats
from mathgames.hosts.server.teacher import LiveReport
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import AS_TEST, SAMPLER, edited

ADA, SAM = Device(), Device()


def room_for_one(home, source=SAMPLER, lang=None):
    return Room(Lesson.open(source), source, home / "in", None, lang, None, 1, 600)


def test_only_a_pupil_who_has_gone_gives_up_their_seat(tmp_path):
    places = Seats(room_for_one(tmp_path))
    seat = places.take(ADA)
    assert places.take(ADA) is seat
    assert places.take(SAM) is None  # her page may still be loading
    seat.used -= SECONDS_HELD + 1
    seat.pages.append(print)
    assert places.take(SAM) is None
    seat.pages.clear()
    assert places.take(SAM) is not None
    assert places.take(ADA) is None


def test_the_pupils_copy_of_a_test_is_refused_since_it_could_not_be_marked(here):
    (here / "copy.toml").write_text(pupils_copy(Lesson.open(edited(AS_TEST))), "utf-8")
    result = CliRunner().invoke(main, ["serve", "copy.toml", "--no-browser", "--port=0"])
    assert (result.exit_code, "the teacher’s own lesson file" in result.output) == (1, True)


def test_the_report_says_why_it_has_no_marks(tmp_path):
    reading = tmp_path / "reading.toml"
    reading.write_text('[[step]]\ntext = "Read this."')
    assert "nothing to mark" in asyncio.run(LiveReport(room_for_one(tmp_path, reading)).refresh())
    report = LiveReport(room_for_one(tmp_path))
    assert str(tmp_path / "in") in asyncio.run(report.refresh())
    (tmp_path / "in").mkdir()
    assert (asyncio.run(report.refresh()), report.results.rows) == ("", [])
    report.lang = "fr"
    assert (asyncio.run(report.refresh()), report.results.voice.lang) == ("", "fr")


@pytest.mark.parametrize(
    ("asked", "chosen", "browser", "spoken"),
    [
        (None, "", "fr-CA,en", "fr"),
        (None, "", "de", "en"),
        ("fr", "", "en", "fr"),
        ("fr", "en", "fr", "en"),
    ],
)
def test_the_language_is_the_pupils_then_the_teachers(tmp_path, asked, chosen, browser, spoken):
    assert room_for_one(tmp_path, lang=asked).voice(chosen, browser).lang == spoken
