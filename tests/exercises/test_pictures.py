"""A teacher's picture files: what is taken, what is refused, and where they travel."""

import json
import os
import shutil
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from mathgames import Exercise, Workbook, classroom
from mathgames.classroom.marking_state import MarkingState
from mathgames.exercises import bitmaps, lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.language.errors import InputError
from mathgames.play.screen import Tap
from mathgames.workbook.edition import Edition
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import play, said, the_handin
from tests.support.kinds import keeps_the_contract, survives_a_monkey
from tests.support.paper import printed
from tests.support.pictures import BLUE, KITE, RED, drawing, illustrated_lesson, is_near

pytestmark = pytest.mark.usefixtures("here")


def page_of(name, content=None):
    if content is not None:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    Path("one.toml").write_text(f"[[step]]\npicture = '{name}'\nalt = 'A figure'", "utf-8")
    return Lesson.open("one.toml").steps[0]


def pixels(step):
    (image,) = step.picture.ground
    return Image.open(BytesIO(b64decode(image.data.partition(",")[2])))


@pytest.mark.parametrize(("name", "format_"), [("Rosace n°2.PNG", "PNG"), ("a.jpeg", "JPEG")])
def test_a_picture_keeps_its_shape_and_colours_and_is_named_by_its_alt(name, format_):
    step = page_of(name, drawing(format_))
    image = pixels(step)
    assert (image.size, said(step.picture.name)) == ((400, 240), "A figure")
    assert is_near(image.getpixel((200, 120)), RED)
    assert is_near(image.getpixel((5, 5)), BLUE)


def test_a_photograph_is_set_upright_and_loses_what_its_camera_noted():
    (exif := Image.Exif()).update({0x0112: 6, 0x010F: "The teacher's phone"})
    image = pixels(page_of("a.jpg", drawing("JPEG", (2400, 1600), exif=exif)))
    assert (image.size, dict(image.getexif())) == ((800, 1200), {})
    assert is_near(image.getpixel((790, 10)), BLUE)


def test_a_heavy_picture_is_made_light():
    Image.frombytes("RGB", (900, 700), Random(0).randbytes(900 * 700 * 3)).save("noise.png")
    assert len(page_of("noise.png").picture.ground[0].data) < bitmaps.MOST_KEPT * 4 / 3 + 30


def test_an_svg_becomes_pixels_on_white_and_its_script_is_gone():
    step = page_of("a.svg", KITE.format('<script>alert("hello")</script>'))
    image = pixels(step)
    assert (image.format, image.size) == ("PNG", (1000, 1200))
    assert (image.getpixel((500, 500)), image.getpixel((5, 5))) == (BLUE, (255, 255, 255))
    assert image.crop((540, 0, 640, 115)).convert("L").getextrema()[0] < 50, "its letter is drawn"
    assert "alert" not in repr(step.keys)


def test_an_svg_from_a_web_page_has_no_namespace_and_keeps_its_text():
    bare = KITE.replace('xmlns="http://www.w3.org/2000/svg"', "")
    assert bare != KITE
    assert pixels(page_of("a.svg", bare.format(""))) == pixels(page_of("b.svg", KITE.format("")))


def doubling(depth):
    uses = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(depth))
    return KITE.format('<g id="g0"/>' + "".join(uses))


def blank_png(side):
    Image.new("1", (side, side)).save(content := BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("kyte.svg", None, "no such file.*Did you mean kite.svg"),
        ("a.png", b"", "cut short, damaged, or not in PNG"),
        ("a.png", drawing()[:300], "cut short"),
        ("a.jpg", drawing("JPEG")[:900], "cut short"),
        ("a.svg", KITE[:90], "cut short"),
        ("a.png", drawing("JPEG"), "really in JPEG format"),
        ("a.gif", drawing("GIF"), "PNG, JPEG or SVG"),
        ("a.png", lambda: bytes(15_000_001), "limit of 15 MB"),
        ("a.png", lambda: blank_png(7100), "50 million pixels"),
        ("a.svg", KITE.format("<text>B<tspan>\U0010fffd</tspan></text>"), "No font.*PNG"),
        ("a.svg", doubling(30), "more than 20000 parts"),
        ("a.svg", KITE.format('<image href="other.png"/>'), "needs something outside it"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + KITE.format("&a;"), "entities"),
        ("https://example.invalid/a.png", None, "fetches nothing"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_faulty_picture_is_named_with_its_step_and_the_cure(name, content, fault):
    Path("kite.svg").touch()
    with pytest.raises(InputError, match=f"one.toml, step 1, picture, .*{fault}"):
        page_of(name, content() if callable(content) else content)


@pytest.mark.parametrize("name", ["../out.png", "..\\out.png", "{here}/out.png", "link.png"])
def test_no_file_outside_the_folder_is_read(name, here):
    Path("out.png").write_bytes(drawing())
    Path("lesson").mkdir()
    os.chdir("lesson")
    Path("link.png").symlink_to(here / "out.png")
    with pytest.raises(InputError, match="outside the lesson’s folder"):
        page_of(name.format(here=here))


def test_every_fault_of_a_step_is_listed_in_the_teachers_own_spelling():
    Path("a.png").write_bytes(drawing())
    choices = '[{image = "a.png"}, {image = "b.png", description = "B"}]'
    text = f'type = "qcm"\ntexte = "?"\nchoix = {choices}'
    Path("un.toml").write_text(f'[[etape]]\n{text}\nréponse = "A"\npoints = "x"', "utf-8")
    with pytest.raises(
        InputError, match=r"(?s)choix: Describe “a.png.*choix, b.png: There.*points"
    ):
        Lesson.open("un.toml")


def test_the_pictures_of_a_lesson_have_a_limit_together(monkeypatch):
    monkeypatch.setattr(lesson_file, "MOST_PICTURE_BYTES", 100)
    with pytest.raises(InputError, match="Split the lesson"):
        Lesson.open(illustrated_lesson())


@pytest.mark.parametrize("head", ["", 'mode = "test"\n'])
def test_one_text_holds_the_lesson_and_its_pictures_but_not_their_names(head):
    lesson = Lesson.open(illustrated_lesson("home", head))
    shutil.rmtree("home")
    for text in (lesson.to_text(), pupils_copy(lesson)):
        again = Lesson.parse(text, "elsewhere.toml")
        assert Edition.of(again) == Edition.of(lesson)
        assert again.steps[1].picture == lesson.steps[1].picture
        assert "slanted" not in text
    with pytest.raises(InputError, match="has been altered"):
        Lesson.parse(text.replace("base64,/9j/", "base64,/9k/"), "edited.toml")


def test_the_pupils_copy_opens_with_no_library_of_images():
    Path("copy.toml").write_text(pupils_copy(Lesson.open(illustrated_lesson())), "utf-8")
    code = (
        "import sys; from mathgames.exercises.lesson import Lesson; Lesson.open('copy.toml');"
        "assert not {'PIL', 'resvg_py', 'defusedxml'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_card_is_tapped_and_a_hand_in_knows_its_pictures_by_digest_alone():
    book = Workbook(illustrated_lesson(), pupil="Zoé", folder="in")
    view = play(book, Tap("card#2"))
    assert [said(one.name) for one in view.scene.targets] == [
        *("A. A kite", "B. A parallelogram", "C. A T")
    ]
    assert (view.note.tone, book.score()) == ("good", 1)
    assert "base64" not in (stored := the_handin().read_text("utf-8"))
    assert set(json.loads(stored)["steps"][0]["question"]["choices"][0]["picture"]) == {"digest"}
    question = Lesson.open("why.toml").steps[0].question
    keeps_the_contract(question)
    survives_a_monkey(question.variant(Random(1)), gestures=10)


def test_an_answer_follows_its_picture_when_the_choices_move():
    path = illustrated_lesson()
    Workbook(path, pupil="Zoé", folder="in")["which"].answer("B")
    lines = path.read_text("utf-8").splitlines()
    at = next(number for number, line in enumerate(lines) if "kite.svg" in line)
    lines[at : at + 2] = lines[at + 1], lines[at]
    path.write_text("\n".join(lines), "utf-8")
    assert classroom.grade(path, "in").rows[0].score == 1


def test_a_wrong_answer_under_another_picture_waits_for_the_teacher():
    Path("a.png").write_bytes(drawing())
    step = {"kind": "number", "text": "Axes?", "answer": 0, "picture": "a.png", "alt": "A shape"}
    Workbook(Lesson("quiz", [step]), pupil="Zoé", folder="in")["1"].answer(2)
    assert classroom.grade(Lesson("quiz", [step]), "in").rows[0].status == "marked"
    Path("a.png").write_bytes(drawing(size=(300, 300)))
    assert classroom.grade(Lesson("quiz", [step]), "in").rows[0].status == "pending"


def test_a_question_that_has_a_figure_plays_as_before_beside_a_picture():
    Path("a.png").write_bytes(drawing())
    keys = {"de": "(3, 2)", "axe": "x = 1"}
    plain = Exercise("image", **keys)._session.view.scene
    scene = Exercise(
        "image", dessin=Path("a.png"), description="A flag", **keys
    )._session.view.scene
    assert scene.targets == plain.targets
    assert said(scene.name).startswith("A flag")


def test_the_report_holds_each_picture_once_and_paper_has_them_all():
    path = illustrated_lesson()
    for pupil, answer in (("Zoé", "A"), ("Sam", "C")):
        Workbook(path, pupil=pupil, folder="in")["which"].answer(answer)
    assert classroom.grade(path, "in").report().count("<image ") == 3
    sizes = [one.image.size for page in printed("out.pdf", path) for one in page.images]
    assert sorted(sizes) == [(400, 240), (400, 240), (1000, 1200)]


def test_the_marking_screen_takes_a_lesson_with_its_pictures():
    path, state = illustrated_lesson(), MarkingState("en")
    with pytest.raises(InputError, match="Upload it too"):
        state.upload_lesson({path.name: path.read_bytes()})
    state.upload_lesson({one.name: one.read_bytes() for one in Path().rglob("*.*")})
    assert Edition.of(state.lesson) == Edition.of(Lesson.open(path))
