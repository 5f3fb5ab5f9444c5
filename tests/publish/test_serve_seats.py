"""Seats and their real kernels, with no server around them."""

import asyncio

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.publish.serve import seats
from mathgames.publish.serve.device import Device
from mathgames.publish.serve.engine import Engine
from mathgames.publish.serve.room import Room
from mathgames.publish.serve.teacher import LiveReport
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import AS_TEST, SAMPLER, edited

ADA, SAM = Device(), Device()


def room_for_one(home, source=SAMPLER, lang=None):
    return Room(Lesson.open(source), source, home / "in", None, lang, None, 1, 600)


def in_a_room(home, scene):
    async def play():
        room = room_for_one(home)
        places = seats.Seats(room, Engine(room, home))
        try:
            await scene(places)
        finally:
            await places.close()

    asyncio.run(play())


@pytest.mark.slow
def test_only_a_pupil_who_has_gone_gives_up_their_seat(tmp_path, monkeypatch):
    async def scene(places):
        seat, again = await asyncio.gather(places.take(ADA, "en"), places.take(ADA, "en"))
        assert seat is again
        assert seat.kernel in await seat.opening
        assert await places.take(SAM, "en") is None  # her page may still be loading
        monkeypatch.setattr(seats, "SECONDS_HELD", 0.01)
        seat.pages = 1
        await asyncio.sleep(0.02)
        assert await places.take(SAM, "en") is None
        seat.pages = 0
        assert await places.take(SAM, "en") is not None
        assert places.of(ADA) is None

    in_a_room(tmp_path, scene)


@pytest.mark.slow
def test_a_lesson_that_fails_to_open_holds_no_seat(tmp_path, caplog):
    async def scene(places):
        (tmp_path / "lesson" / SAMPLER.name).unlink()
        assert await (await places.take(ADA, "en")).opening is None
        await places.sweep()
        assert places.of(ADA) is None

    in_a_room(tmp_path, scene)
    assert "could not be opened for a pupil" in caplog.text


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
    assert (asyncio.run(report.refresh()), report.results is None) == ("", False)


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
    assert room_for_one(tmp_path, lang=asked).language(chosen, browser) == spoken
