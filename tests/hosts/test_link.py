"""A lesson in a link: making it, reading it, and keeping its work apart."""

import json
import random
import tracemalloc
import zlib
from base64 import b32encode, b64encode
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image, ImageFilter

from mathgames import classroom
from mathgames.classroom import links
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.worker import carried, inside
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.workbook import link_format
from mathgames.workbook.edition import Edition, given_out
from tests.support.books import DATA, SAMPLER
from tests.support.outputs import held, quiz, run
from tests.support.pictures import illustrated_lesson

pytestmark = pytest.mark.usefixtures("here")

SITE = "https://school.example/maths/"
_FOLDERS = count()


def fragment_of(lesson):
    return classroom.link(lesson, SITE).address.partition("#")[2]


def examined(lang="en", is_asked=False, **given):
    return json.loads(carried.examine(json.dumps(given | {"lang": lang, "isLangAsked": is_asked})))


def wordy(pages):
    """A lesson that packs badly."""
    texts = (b32encode(random.Random(page).randbytes(2000)).decode() for page in range(pages))
    Path("long.toml").write_text("".join(f'[[step]]\ntext = "{text}"\n' for text in texts))
    return "long.toml"


class Visit:
    """What the page does with a link, where `device` has each store's files."""

    def __init__(self, device, lesson):
        found = examined(fragment=fragment_of(lesson))["found"]
        self.files, self.news = device.setdefault(found["store"], {}), {"frame": 0}
        family = found["store"].rpartition("/")[0]
        others = (device[one] for one in device if one.startswith(family) and one != found["store"])
        elsewhere = [text for files in others for text in files.values()]
        order = found["order"] | {"lang": "en", "files": self.files, "elsewhere": elsewhere}
        self._receive = inside.start(json.dumps(order), self._hear, f"kept-{next(_FOLDERS)}")
        self.send("hello")

    def _hear(self, text):
        self.news |= json.loads(text)
        self.files |= self.news.pop("files", {})

    def send(self, kind, name="", text=""):
        message = {"kind": kind, "name": name, "text": text, "frame": self.news["frame"]}
        self._receive(json.dumps(message | {"page": "one"}))
        return self

    def sign_in(self):
        return self.send("type", "book:name", "Zoé Martin").send("press", "book:start")

    def answer(self, number):
        return self.send("type", "answer", number).send("press", "check")

    @property
    def is_offered_work(self):
        return self.news.get("hasWorkElsewhere", False)


def test_a_link_of_format_1_opens_on_the_store_that_has_its_work():
    sample = DATA / "links" / "1"
    fragment = (sample / "quiz.txt").read_text("ascii").strip().partition("#")[2]
    assert link_format.read(fragment) == (sample / "quiz.pupils.toml").read_text("utf-8")
    found = examined(fragment=fragment)["found"]
    assert found["title"]["fr"] == "Symétries"
    assert found["store"] == "links/cee532e498be4baa/e83ba710c67d1fd3"


def test_a_link_to_a_test_has_no_key_and_is_noted_as_given_out():
    text = link_format.read(fragment_of(quiz(43217, mode="test")))
    assert "Twice 43217?" in text
    assert not any(secret in text for secret in ("86434", "A hint", "A note", "A comment"))
    lesson = Lesson.open("quiz.toml")
    assert given_out(lesson, Path("quiz.toml"))(Edition.of(lesson))


def test_a_link_carries_its_pictures():
    lesson = Lesson.open(illustrated_lesson())
    opened = Lesson.parse(link_format.read(fragment_of(lesson)), "link.toml")
    assert opened.steps[1].picture == lesson.steps[1].picture is not None
    assert Edition.of(opened) == Edition.of(lesson)


def test_a_link_that_is_cut_anywhere_says_so():
    fragment = fragment_of(quiz(1))
    for end in range(len(fragment)):
        with pytest.raises(UnreadableError, match="cut short"):
            link_format.read(fragment[:end])
    assert "lien est coupé" in examined("fr", fragment=fragment[:-1])["refusal"]


def test_no_changed_letter_gives_another_lesson():
    fragment = fragment_of(quiz(1))
    text = link_format.read(fragment)
    for place in range(len(fragment)):
        for sign in "A7é":
            told = examined(fragment=fragment[:place] + sign + fragment[place + 1 :])
            assert "link" in told["refusal"] if "refusal" in told else text == _text(told)
    assert "lien est abîmé" in examined("fr", fragment=fragment.replace("A", "B"))["refusal"]
    assert "newer" in examined(fragment=f"2{fragment[1:]}")["refusal"]


def _text(told):
    return told["found"]["order"]["text"]


def test_what_a_mail_does_to_a_link_is_undone():
    fragment = fragment_of(quiz(1))
    mangled = f"{fragment[:40]}%0D%0A%20{fragment[40:].lower()})."
    assert link_format.read(mangled) == link_format.read(fragment)


def test_a_link_that_unpacks_past_the_limit_is_never_unpacked_whole():
    letters = b32encode(zlib.compress(b" " * 30_000_000)).decode().rstrip("=")
    tracemalloc.start()
    with pytest.raises(IllegalError, match="more than 1 MB"):
        link_format.read(f"1.{len(letters)}.{letters}")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('kind = "own"\ntext = "?"\ncheck = "print"', "runs no code"),
        ('text = "?"\npicture = "https://school.example/a.png"\nalt = "A"', "fetches nothing"),
        ('text = "?"\npicture = "secret.png"\nalt = "A"', "did not come with"),
        ('game = "board"\nsave = "other.json"', "save"),
    ],
)
def test_a_strangers_lesson_reaches_no_code_no_host_and_no_file(step, cause):
    Path("secret.png").touch()
    content = b64encode(f"[[step]]\n{step}".encode()).decode()
    assert cause in examined(name="quiz.toml", base64=content)["refusal"]


@pytest.mark.parametrize(
    ("site", "page"),
    [
        ("https://a.example", "https://a.example/link.html"),
        (" http://a.example:81/5e B/ ", "http://a.example:81/5e%20B/link.html"),
        ("https://a.example/5e%20B/index.html#games", "https://a.example/5e%20B/link.html"),
        ("https://a.example/m/link.html?x=1&lang=fr#1.", "https://a.example/m/link.html?lang=fr"),
        *[(one, None) for one in ("a.example/m", "javascript:1", "http://[", "https://", None)],
        ("https://a.example/lessons/quiz.html", None),
    ],
)
def test_a_sites_address_as_it_is_copied(site, page):
    if page:
        assert classroom.link(quiz(1), site).address.startswith(f"{page}#1.")
    else:
        with pytest.raises(UnreadableError, match="front page"):
            classroom.link(quiz(1), site)


def test_the_largest_code_is_read_when_small_and_blurred():
    address = f"{SITE}link.html#{link_format.write(Path(wordy(1)).read_text())}"
    longest = links.LessonLink("", "", address[: links.LONGEST_IN_CODE])
    longest.qr_code.save(picture := BytesIO(), "png", scale=5)
    seen = Image.open(picture).convert("L").rotate(4, Image.BILINEAR, expand=True, fillcolor=255)
    seen = seen.filter(ImageFilter.GaussianBlur(1)).resize((450, 450))
    assert [code.text for code in zxingcpp.read_barcodes(seen)] == [longest.address]


def test_the_command_gives_a_code_or_else_a_file():
    address = run("link", SAMPLER, SITE).split()[0]
    (code,) = zxingcpp.read_barcodes(Image.open("sampler-qr.png"))
    assert (code.text, "sampler.pupils.toml" in held()) == (address, False)

    said = run("link", wordy(1), SITE)
    assert (said.startswith(SITE), "too many for a QR code" in said) == (True, True)
    by_file = examined(name="x (1).toml", base64=b64encode(held()["long.pupils.toml"]).decode())
    assert by_file["found"]["store"] == examined(fragment=fragment_of("long"))["found"]["store"]

    said = run("link", wordy(20), SITE)
    assert (said.startswith("A link would have over"), "long-qr.png" in held()) == (True, False)


@pytest.mark.parametrize("content", [b"", b"\x89PNG", b'{"format": 2}'])
def test_another_sort_of_file_is_named(content):
    told = examined(name="mine.json", base64=b64encode(content).decode())
    assert "“mine.json” is not a lesson’s file" in told["refusal"]


def test_a_lesson_opens_in_its_own_language_unless_it_has_the_one_asked_for():
    for text, lang in (('"Oui"', "fr"), ('{ fr = "Oui", en = "Yes" }', "en")):
        fragment = link_format.write(f'lang = "fr"\n[[step]]\ntext = {text}')
        assert examined(fragment=fragment)["found"]["lang"] == "fr"
        assert examined(is_asked=True, fragment=fragment)["found"]["lang"] == lang


def test_a_corrected_link_offers_the_earlier_answers_and_changes_none_of_them():
    device = {}
    first = Visit(device, quiz(1, 2)).sign_in().answer("2")
    before = dict(first.files)
    corrected = Visit(device, quiz(1, 3))
    assert (corrected.is_offered_work, corrected.files) == (True, {})
    assert "Zoé" not in json.dumps(corrected.news, ensure_ascii=False)
    corrected.send("bring").send("press", "book:mine:0").answer("6")
    assert not corrected.is_offered_work
    assert "Zoé Martin · 2 / 2" in corrected.news["view"]["title"]
    assert first.files == before
    assert not Visit(device, quiz(1, 3)).is_offered_work


def test_a_link_that_only_takes_anothers_name_gets_nothing_of_its_work():
    device = {}
    test = Visit(device, quiz(1, 2, mode="test")).sign_in().send("press", "book:noted")
    before = dict(test.send("type", "answer", "2").files)
    Path("other.toml").write_text('id = "quiz"\nmode = "test"\n[[step]]\nkind = "pair"\ncount = 2')
    for lesson in (quiz(1, 2), "other.toml"):  # as practice, a test's answers would need no code
        stranger = Visit(device, lesson)
        assert (stranger.is_offered_work, stranger.send("bring").files) == (False, {})
        assert stranger.sign_in().files.keys().isdisjoint(before)
    assert test.files == before
    assert Visit(device, quiz(1, 3, mode="test")).is_offered_work
