"""Who can reach a served lesson, and what stops it from starting. Only loopback is listened on."""

import socket

import pytest
from click.testing import CliRunner

from mathgames.cli import main
from mathgames.hosts.server.address import Address
from mathgames.hosts.server.room import Device
from tests.support.books import SAMPLER, edited

CARDS = ["192.168.1.20", "10.4.0.7", "169.254.3.3", "127.0.0.1"]


def refusal(*arguments):
    result = CliRunner().invoke(main, ["serve", "--no-browser", *map(str, arguments)])
    assert result.exit_code == 1, result.output
    return result.output


@pytest.mark.parametrize(
    ("host", "cards", "urls", "who"),
    [
        ("localhost", CARDS, ["127.0.0.1"], "Only this computer"),
        ("::1", CARDS, ["[::1]"], "Only this computer"),
        ("0.0.0.0", CARDS, ["192.168.1.20", "10.4.0.7"], "Anyone on the same network"),
        ("10.4.0.7", CARDS, ["10.4.0.7"], "Anyone on the same network"),
        ("0.0.0.0", ["10.4.0.7", "11.1.1.1"], ["10.4.0.7", "11.1.1.1"], "anyone on the Internet"),
        ("0.0.0.0", [], ["127.0.0.1"], "on no network"),
    ],
)
def test_it_says_where_pupils_go_and_who_else_can(host, cards, urls, who):
    address = Address.read(host, 8866, None, cards)
    assert address.for_pupils == [f"http://{url}:8866/" for url in urls]
    assert who in address.audience.say("en")


def test_an_open_server_warns_and_keeps_the_teacher_on_loopback():
    address = Address.read("0.0.0.0", 80, "Room12.lan", CARDS)
    assert "no password, and the connection is not encrypted" in address.audience.say("en")
    assert address.audience.say("fr").startswith("Toute personne sur le même réseau")
    assert address.for_teacher == "http://127.0.0.1:80/"
    assert address.for_pupils == ["http://room12.lan:80/"]
    names = ["room12.lan", "10.4.0.7", "[::1]", "localhost", "example.org"]
    assert list(map(address.answers_to, names)) == [True, True, True, True, False]


def test_a_port_that_is_taken_is_named(here):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal(SAMPLER, "--port", port)
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--host", "everyone"], "--host takes an IP address"),
        (["--name", "http://room12"], "with no http://"),
        (["--folder", "edited.toml/in"], "Hand-ins cannot be written to"),
        (["--roster", "nobody.csv"], "nobody.csv"),
    ],
)
def test_a_bad_option_is_refused_before_any_pupil_comes(here, options, said):
    assert said in refusal(edited(), "--port=0", *options)


def test_a_faulty_lesson_is_not_served(here):
    assert "numbr" in refusal(edited(('"number"', '"numbr"')), "--port=0")


def test_a_device_comes_back_from_its_cookie_and_its_secret_is_in_no_hand_in():
    device = Device()
    assert Device.read(device.secret) == device != Device()
    assert device.owner not in device.secret


def test_a_cookie_of_a_first_release_still_finds_its_hand_in():
    assert Device.read("0" * 64 + ".Zo%C3%A9").owner == "60e05bd1b195af2f94112fa7197a5c88"


@pytest.mark.parametrize("cookie", ["", "abc.Zoe", "0" * 63, "0" * 65])
def test_any_other_cookie_is_nobody(cookie):
    assert Device.read(cookie) is None
