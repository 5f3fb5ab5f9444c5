"""The builder, through the messages of its page."""

import html
import io
import re
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from mathgames import LessonBuilder
from mathgames.builder import starters
from mathgames.builder.board import PaperBoard
from mathgames.builder.form import KeyForm
from mathgames.builder.giving import Means
from mathgames.builder.state import BuilderState
from mathgames.classroom.serving import LiveClass
from mathgames.cli.lessons import checked
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.web.builder.stage import BuilderStage
from mathgames.workbook import link_format
from tests.support.monkey import any_gesture
from tests.support.site import PYODIDE


class Page:
    def __init__(self, lesson="quiz.toml", lang="en"):
        self.state, self.frames, self.html = BuilderState(lang, lesson), {}, ""
        means = Means.installed(LiveClass(Path()), PYODIDE)
        self.stage = BuilderStage(self.state, means, self._hear)
        self.ask("look")

    def _hear(self, reply):
        if "channel" in reply:
            assert "failure" not in reply["reply"]
            self.frames[reply["channel"]] = reply["reply"]
        else:
            self.reply, self.html = reply, reply.get("screen", {}).get("html", self.html)

    def ask(self, do, **request):
        request = {"do": do, "lesson": str(self.state.draft.path), **request}
        self.stage.receive({"id": "a", "kind": "request", "request": request})
        return self.reply

    def edit(self, do, key, value="", **more):
        reply = self.ask(do, step=self.state.index, key=key, value=value, **more)
        assert "failure" not in reply

    def add(self, kind):
        self.ask("page", page="add")
        assert "failure" not in self.ask("add", starter=list(starters.kinds()).index(kind))
        return self

    def upload(self, files, do, **request):
        self.ask("announce", files=[(name, len(content)) for name, content in files.items()])
        chunk = b64encode(b"".join(files.values())).decode()
        self.stage.receive({"id": "a", "kind": "chunk", "text": chunk})
        return self.ask(do, **request)

    def point(self, *gestures):
        """A button's name, a tile or a place to tap, or a handle with its new place."""
        for one in gestures:
            message = {"kind": "press", "name": one}
            if isinstance(one, int):
                message = {"kind": "tap", "name": f"tile:{one}"}
            if isinstance(one, tuple):
                is_drag = isinstance(one[0], str)
                tap = {"kind": "tap", "name": f"{one[0]};{one[1]}"}
                message = {"kind": "drop", "name": one[0], "at": list(one[1:])} if is_drag else tap
            message["frame"] = self.frames["board"]["frame"]
            self.stage.receive({"channel": "board", "message": message})
        return self.step

    def download(self, what):
        return b64decode(self.ask("download", what=what)["download"]["base64"])

    @property
    def step(self):
        """As its file has it."""
        written = BuilderState("en", self.state.draft.path).document.steps[self.state.index].keys
        return {key: value for key, value in written.items() if key not in ("id", "kind")}

    @property
    def question(self):
        return checked(str(self.state.draft.path)).steps[self.state.index].question

    def faults_of(self, key):
        fields = self.html.split('<section class="mg-seeing"')[0].split('class="mg-key-field" ')
        (field,) = (one for one in fields if one.startswith(f'data-key="{key}"'))
        return list(map(html.unescape, re.findall(r'role="alert">(.*?)</p>', field)))


@pytest.fixture(autouse=True)
def _nothing_breaks(here, caplog):
    yield
    assert [one.message for one in caplog.get_records("call") if one.levelname == "ERROR"] == []


def test_every_kind_is_offered_and_starts_sound_with_a_field_for_each_key():
    page = Page(lang="fr")
    for kind in sorted(KINDS.keys() - {"own"}):
        page.add(kind).ask("keep-variant")
        assert "mg-wrong" not in page.html
        form = page.state.form(page.state.index)
        assert all(form.field_of(key) for key in kind_named(kind).key_names())
    assert {step.kind for step in checked("quiz.toml").steps} == KINDS.keys() - {"own"}


def test_a_kind_with_no_entry_in_the_gallery_starts_from_a_theme_or_from_its_keys(monkeypatch):
    monkeypatch.setattr(starters, "_gallery", lambda: starters.LessonToml.read(""))
    monkeypatch.setattr(starters, "KINDS", ("symmetries", "number"))
    monkeypatch.setattr(starters, "kinds", starters.kinds.__wrapped__)
    page = Page().add("symmetries")
    assert page.question.KIND == "symmetries"
    page.add("number")
    assert page.faults_of("text") == page.faults_of("answer") == ["This is needed."]


def test_a_key_of_a_sort_that_nothing_knows_has_a_plain_field_under_its_own_name():
    form = KeyForm((Key("half_life", "pond"),), (), {}, "new", "fr", is_bilingual=False)
    (field,) = form.fields.values()
    assert (field.control, field.label.say("en")) == ("plain", "Half life")
    assert form.typed("half_life", " a2 b2 ") == {"half_life": "a2 b2"}


def test_a_list_of_numbers_is_typed_one_a_line():
    form = KeyForm.of_step({"kind": "measure", "ratios": [2, "1/2"]}, "fr", is_bilingual=False)
    assert form.fields["ratios"].rows[0].boxes[0].text == "2\n1/2"
    assert form.typed("ratios", "2\n1/2\n-0,4\n") == {"ratios": [2, "1/2", -0.4]}


def test_a_figure_is_drawn_and_its_axis_dragged():
    page = Page().add("image")
    step = page.point("erase", (1, 1), (4, 1), (1, 3), ("of#2", 2, 4), ("axis#2", -1, 0))
    assert step == {"of": "(1; 1) (4; 1) (2; 4)", "axis": "x = -1"}
    assert page.question.mark(
        page.question.read("(-3,1) (-6,1) (-4,4)", "en"), page.state.preview().voice
    ).correct
    assert "(−6, 1)" in page.html.split("mg-answer")[1]
    step = page.point((4, 1), "centre:centre", (0, 2))
    assert step == {"of": "(1; 1) (2; 4)", "centre": "(0; 2)"}
    page.edit("type", "angle", "90")
    step = page.point("vector:arrow", "of:squares", (2, 1), (3, 1), (2, 0))
    assert step == {"of": "##/#.", "at": "(2; 0)", "vector": "(4; -2)"}
    assert page.question.KIND == "image"


def test_an_axis_stays_where_it_was_drawn_when_the_squares_grow_past_their_corner():
    Path("quiz.toml").write_text(
        '[[step]]\nkind = "complete"\nfigure = "##/#."\naxis = "(d): x = 2"'
    )
    page = Page()
    assert page.point((-1, 1)) == {"figure": "###/.#.", "axis": "(d): x = 3"}
    assert page.point(("axis#2", 1.5, 0))["axis"] in ("(d): x = 2.5", "(d): x = 5/2")


def test_a_figure_of_ones_own_keeps_its_constructions():
    page = Page().add("image")
    page.point("erase", "figure:ownfigure", "segment", (1, 1), (3, 1))
    page.edit("type", "figure", page.step["figure"] + ", I = midpoint [AB]")
    step = page.point(("figure#1", 5, 3), "circle", (3, 2), (1, 1))
    assert step["figure"] == "A(1; 1), B(5; 3), [AB], I = midpoint [AB], circle I A"


@pytest.mark.parametrize("kind", ["number", "page"])
def test_a_step_in_the_teachers_words_is_given_a_figure(kind):
    page = Page().add(kind)
    step = page.point("polygon", (0, 0), (3, 0), (0, 4), (0, 0))
    assert step["picture"] == "A(0; 0), B(3; 0), C(0; 4), ABC"
    assert checked("quiz.toml").steps[0].picture
    page.edit("type", "picture", "##/#.")
    assert "mg-board" not in page.html


@pytest.mark.parametrize(
    "kind", ["image", "identify", "symmetries", "complete", "matrix", "tiling"]
)
def test_no_gesture_breaks_the_board_and_all_can_be_undone(kind):
    page, lots = Page().add(kind), Random(kind)
    before, board = page.state.document.text, page.stage._drawn
    for _ in range(20):
        board.handle(any_gesture(board.view, lots), board.frame)
    assert page.state.document.text != before
    page.ask("look")
    while page.state.document.text != before:
        page.state.undo()
    assert Path("quiz.toml").read_text("utf-8") == before


@pytest.mark.parametrize("tiles", ["triangle", "hexagon", "L4"])
def test_each_move_offered_between_two_tiles_makes_a_question_about_them(tiles):
    page = Page().add("tiling")
    page.edit("choose", "tiles", tiles)
    page.point(2, 2, 10, 10)
    tools = [one.id for one in page.stage._drawn.view.buttons if one.group == "move"]
    assert tools
    for tool in tools:
        page.point("image", tool)
        assert (page.step["of"], page.question.key) == (2, "10")
        assert [one.id for one in page.stage._drawn.view.buttons if one.pressed] == [tool, "image"]
        page.point("pre-image")
        assert (page.step["of"], page.question.key) == (10, "2")
    assert page.point("move")["to"] == [10]
    assert page.question.problem.stops == (2, 10)


def test_the_arrow_of_a_tapped_translation_leaves_another_tile():
    page = Page().add("tiling")
    ends = set(re.findall(r"\d+", page.point(10, 19, "vector")["move"]))
    assert len(ends - {"10", "19"}) == 2


def test_other_tiles_take_away_a_question_that_no_longer_holds():
    page = Page().add("tiling")
    page.point(10, 19, "rotation:120")
    page.edit("choose", "tiles", "square")
    assert (page.step, page.question.KIND) == ({"tiles": "square"}, "tiling")


@pytest.mark.parametrize("kind", ["measure", "pattern", "image"])
def test_each_value_that_a_field_offers_is_sound(kind):
    page = Page().add(kind)
    if kind == "image":
        page.point("erase", "figure:ownfigure", "polygon", (1, 1), (4, 1), (1, 3), (1, 1))
        page.point("circle", (1, 1), (4, 1))
    key = "frieze" if kind == "pattern" else "of"
    options, posed = page.state.form(0).fields[key].options, []
    for option in options:
        page.edit("choose", key, option.value)
        assert f'value="{option.value}" selected' in page.html
        posed.append(page.question.posed[key])
    assert len(set(posed)) == (8 if kind == "image" else 7)


def test_what_cannot_go_with_a_new_tick_or_key_gives_way():
    page = Page().add("pattern")
    for word in ("missing", "vertical", "centre"):
        page.edit("tick", "find", True, item=word)
    assert page.step["find"] == ["vertical", "centre"]
    page.edit("tick", "find", True, item="repeat")
    page.edit("type", "rosette", "5")
    assert page.step == {"find": ["repeat"], "rosette": 5}


def test_a_menu_lists_its_default_once_and_keeps_what_the_file_says():
    for keys, first in (({}, ""), ({"mode": "practice"}, "practice")):
        options = KeyForm.of_lesson(keys, "fr", is_bilingual=False).fields["mode"].options
        assert [(one.value, one.is_chosen) for one in options] == [(first, True), ("test", False)]


def test_a_fault_cites_the_fields_by_their_labels():
    page = Page().add("tiling")
    page.edit("type", "of", "10")
    page.ask("page", page="give")
    assert "With the key “Tile”, give either a move" in page.html


def test_a_lesson_that_was_broken_in_an_editor_is_told_of_and_left_as_it_is():
    Page().add("number")
    Path("quiz.toml").write_text(broken := '[[step]]\ntext = "open')
    page = Page(None)
    assert "quiz.toml, line 2" in page.html
    page.add("choice").ask("page", page="files")
    assert "quiz.toml, line 2" in page.html
    assert Path("quiz.toml").read_text() == broken


def test_the_faults_of_check_stand_beside_their_field():
    page = Page().add("image")
    page.edit("type", "axis", "x == y == 2")
    page.edit("type", "intro", r"$\frac{1}{$ and \alpha")
    page.edit("type", "points", "many")
    with pytest.raises(ValueError, match="axis") as refusal:
        checked("quiz.toml")
    for key in ("axis", "points"):
        assert f"{key}: {page.faults_of(key)[0]}" in str(refusal.value)
    assert page.faults_of("intro")
    page.ask("page", page="give")
    assert "Mend step 1" in page.html


def test_a_choice_stays_right_while_the_others_come_and_go():
    page = Page().add("choice")
    page.edit("type", "choices", "Z", item="1")
    page.edit("type", "why", "It has an axis.", item="2")
    page.edit("type", "choices", "<b>S</b>", item="3")
    page.edit("tick", "choices", True, item="3")
    assert page.question.value_of(page.question.key) == "<b>S</b>"  # in the sample's place
    page.edit("tick", "choices", True, item="1")
    page.edit("drop-item", "choices", item="0")
    assert page.question.value_of(page.question.key) == ("Z", "<b>S</b>")
    assert page.step["why"] == ["", "It has an axis.", ""]
    assert "<b>S" not in page.html


def test_typing_is_undone_a_field_at_a_time_and_in_both_languages():
    page = Page(lang="fr").add("number")
    page.ask("bilingual", value=True)
    for text in ("H", "How", "How many?"):
        page.edit("type", "text", text, lang="en")
    page.edit("type", "answer", "2,5")
    page.edit("new-item", "why", "2")
    page.edit("type", "why", "Non.", item="2", lang="fr")
    assert (page.step["answer"], page.step["why"]) == (2.5, {"2": {"fr": "Non."}})
    assert ">2,5</textarea>" in page.html
    assert page.step["text"]["en"] == "How many?"
    for _ in range(4):
        page.ask("undo")
    assert page.step == {"text": "Combien d’axes de symétrie a un carré ?", "answer": 4}


def test_variants_are_leafed_through_and_one_is_kept():
    page = Page().add("image")
    page.ask("draw")
    assert page.step == {"theme": "figure-axis"}
    page.ask("variant", by=1)
    shown = page.state.preview().question.posed
    page.ask("variant", by=1)
    assert page.state.preview().question.posed != shown
    page.ask("variant", by=-1)
    page.ask("keep-variant")
    assert (page.question.posed, "axis" in page.step) == (shown, True)


def test_a_lesson_of_the_course_is_a_source_of_steps_and_is_opened_as_a_copy():
    page, source = Page(), course()["mirrors"]
    page.ask("shelf", value=str(source))
    page.ask("add", starter=1)
    assert page.question.value_of(page.question.key) == "It moves away from the mirror"
    page.ask("open", path=str(source))
    assert page.download("own") == (text := source.read_bytes())
    page.ask("remove", step=0)
    assert (source.read_bytes(), Path(source.name).exists()) == (text, True)
    for again in (None, "mirrors"):
        assert BuilderState("en", again).document == page.state.document


def test_a_page_can_open_no_file_that_it_was_not_offered(tmp_path_factory):
    (other := tmp_path_factory.mktemp("other") / "secret.toml").write_text("[[step]]\ntext = 'a'")
    page = Page()
    for request in ({"do": "open", "path": str(other)}, {"do": "shelf", "value": str(other)}):
        assert "failure" in page.ask(**request)
    assert "failure" in page.ask("type", key="title", value="Mine", lesson="elsewhere.toml")


def test_pictures_go_into_the_lesson():
    Image.new("RGB", (8, 6), "red").save(picture := io.BytesIO(), "png")
    page, text = (
        Page(),
        b'[[step]]\nkind = "written"\ntext = "Why?"\npicture = "a.png"\nalt = "Red"',
    )
    page.upload({"a.png": picture.getvalue(), "week 1.toml": text}, "upload")
    page.add("choice").upload(
        {"b.png": picture.getvalue()}, "picture", step=1, key="choices", item="1"
    )
    assert "failure" in page.upload({"c.png": b"no"}, "picture", step=1, key="picture")
    page.edit("type", "choices", "The red one", item="1")
    lesson = Lesson.parse(page.download("own"), "other.toml")
    assert (lesson.id, lesson.steps[0].picture.name.say("en")) == ("week 1", "Red")
    assert lesson.steps[1].question.right == set(lesson.steps[1].question.pictures) == {1}


def test_the_schools_site_is_asked_for_once():
    page = Page().add("number")
    page.ask("choose", key="mode", value="test")
    page.ask("page", page="give")
    assert "failure" in page.ask("site", value="school")
    page.ask("site", value="https://school.example/maths/")
    page = Page()
    page.ask("page", page="give")
    (fragment,) = set(re.findall(r"https://school.example/maths/link.html#([\w.]+)", page.html))
    assert link_format.read(fragment).encode() == page.download("pupils")
    assert b"answer" not in page.download("pupils")
    assert page.download("code").startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_package_and_a_worksheet_are_made_by_a_button():
    page = Page().add("number")
    assert "imsmanifest.xml" in zipfile.ZipFile(io.BytesIO(page.download("scorm"))).namelist()
    page.upload({"5B.csv": b"Name\nBEN Ali\nROY Ana\n"}, "roster")
    assert page.state.pupils == ["BEN Ali", "ROY Ana"]
    sheets, key = page.download("sheets"), page.download("key")
    assert (sheets[:4], key[:4], sheets == key) == (b"%PDF", b"%PDF", False)


def test_a_class_list_in_doubt_is_refused_with_a_cure_that_needs_no_python():
    page = Page().add("number")
    failure = page.upload({"7a.csv": b"Vorname;Nachname\nAna;Roy\n"}, "roster")["failure"]
    assert "No heading is known" in failure
    assert failure.endswith("one pupil on each.")
    assert page.state.pupils == []


def test_a_lesson_whose_file_is_deleted_while_it_is_open_can_still_be_given_out():
    page = Page().add("number")
    Path("quiz.toml").unlink()
    assert page.download("pupils")
    assert Path("quiz.toml").read_text("utf-8") == page.state.document.text


def test_a_new_lesson_takes_the_name_of_its_title_and_no_other_lessons_file(here):
    Path("demi-tours-5e.toml").write_text(theirs := "[[step]]\ntext = 'a'")
    page = Page(None, "fr")
    page.ask("type", key="title", value="Démi-tours, 5e")
    page.add("number").ask("type", key="title", value="Autre")
    page.add("choice")
    assert {path.stem for path in here.glob("*.toml")} == {"demi-tours-5e", "demi-tours-5e-2"}
    assert Path("demi-tours-5e.toml").read_text() == theirs
    assert LessonBuilder().lesson.id.startswith("demi-tours-5e-")


@pytest.mark.parametrize(
    "move",
    [
        {"axis": "y = 2x - 1"},
        {"vector": "(3, -1)"},
        {"centre": "(1, 0)"},
        {"centre": "(1, 0)", "angle": -60},
        {"centre": "(1, 0)", "ratio": "-3/2"},
    ],
)
def test_the_image_on_the_board_is_the_key(move):
    keys = {"of": "(1, 1) (3, 1) (2, 3)", **move}
    scene = PaperBoard.of("image", kind_named("image").KEYS, keys, dict).view().scene
    question = kind_named("image").from_keys(keys)
    key = [complex(x, y) for x, y in question.value_of(question.key)]
    assert [one.spot for one in scene.followers[0].through] == pytest.approx(key)


def test_the_widget_gives_its_lesson_to_python():
    Page().add("number")
    assert LessonBuilder("quiz").lesson.graded[0].question.key == "4"
    assert (LessonBuilder("new.toml").path.name, Path("new.toml").exists()) == ("new.toml", False)
