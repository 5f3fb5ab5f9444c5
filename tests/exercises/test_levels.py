"""A level or a theme that is added changes nothing that was drawn, and each level has its words."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from mathgames import Drill, Exercise, SymmetryLab
from mathgames.cli.terminal import Level
from mathgames.exercises import lesson_file
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.kinds.penta.generate import model_names
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step, themes_at
from mathgames.language.catalogue import catalogue, say
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.screen import Press
from mathgames.web import panel
from tests.support.draws import drawn

#: Written by the last release that had four levels.
DRAWS = json.loads((Path(__file__).parents[1] / "data" / "draws.json").read_text("utf-8"))
#: "Fais glisser" is how French says "drag".
SLIDING = re.compile(r"(?i)(?<!fais )(?<!fais-le )gliss|\bslid(?!er)|\bglid")


@pytest.mark.parametrize("name", DRAWS["series"])
def test_a_pupil_draws_what_they_always_did(name):
    themes, expected = DRAWS["series"][name]
    assert drawn(*name.split(), themes) == expected


def test_each_level_keeps_its_models():
    assert {level: model_names(level) for level in DRAWS["models"]} == DRAWS["models"]


@pytest.mark.parametrize("name", ["3e", "3ème", "3eme", "3ÈME", "troisième"])
def test_the_third_knows_turns_and_homothety(name):
    voice = Voice.choose(level=name)
    notions = ("rotation", "homothety", "glide", "composition", "matrix")
    assert (voice.level, list(filter(voice.knows, notions))) == ("3e", ["rotation", "homothety"])
    assert Level().convert(name.lower(), None, None) == "3e"


def test_a_late_theme_is_drawn_when_it_is_named_or_at_its_own_levels(monkeypatch):
    def themes(level, **keys):
        return Step.read({"kind": "pair", "count": 1, **keys}, level).draw.themes

    monkeypatch.setattr(kind_named("pair"), "LATE_THEMES", {"central": ("3e",)})
    assert themes("lycee") == ("axial", "neither")
    assert themes("3e") == ("axial", "central", "neither")
    assert themes("lycee", theme="central") == ("central",)
    for named, expected in (((), {"axial", "neither"}), ("central", {"central"})):
        assert {theme for _, theme in Drill(themes=named)._session.screen.deck} == expected


def said_by(view, voice):
    texts = (view.note.text, view.help, *(button.label for button in view.buttons))
    words = (panel.words(entry, voice) for entry in view.panel)
    return [*texts, *words]


def all_said(question, voice):
    """On screen, blank and solved, and on the sheet and its key."""
    texts = [question.prompt(voice), question.solution(voice), *question.hints(voice)]
    texts.append(question.mark(question.key, voice).reason)
    texts += said_by(question.pose("", voice).view(Reveal()), voice)
    paper = question.on_paper(voice, solved=True)
    texts += [paper.instruction, paper.remark, paper.solution, *dict(paper.options)]
    return " ".join(say(text, lang) for text in texts for lang in LANGUAGES)


@pytest.mark.parametrize("level", ["4e", "3e"])
@pytest.mark.parametrize("kind", [x for x in map(kind_named, KINDS) if "6e" in x.THEMES.values()])
def test_no_screen_and_no_sheet_slides_or_glides(kind, level):
    for theme in themes_at(kind, level):
        question = kind.drawn(Random(1), level, theme)
        assert question.suits(level)
        assert not SLIDING.search(all_said(question, Voice("fr", level))), theme


@pytest.mark.parametrize("lang", LANGUAGES)
def test_only_the_names_of_a_glide_and_the_words_of_the_youngest_slide(lang):
    """So no feedback and no report can, whatever the answer."""
    entries = catalogue(lang)
    bare = {key: re.sub(r"{\w+}", "", text) for key, text in entries.items()}
    aside = r"before\.vector\.|french\.|notation\.moves\.|geometry\.slide$|.*\.glide$"
    assert [x for x in entries if SLIDING.search(bare[x]) and not re.match(aside, x)] == []


def test_a_question_beyond_the_level_offers_no_glide():
    for kind, keys in (
        ("identify", {"angle": 90}),
        ("image", {"axis": "y = 0", "vector": "(3, 0)"}),
    ):
        question = kind_named(kind).from_keys({"of": "(1, 1) (4, 1) (1, 3)", **keys})
        assert not SLIDING.search(all_said(question, Voice("fr", "4e")))
        assert "glissée" in all_said(question, Voice("fr", "lycee"))


@pytest.mark.parametrize(("level", "word"), [("5e", "glissement"), ("4e", "translation")])
def test_a_slide_becomes_a_translation(level, word):
    keys = {"of": "L4", "vector": "(3, 1)", "lang": "fr", "level": level}
    assert word in say(Exercise("image", **keys)._session.view.heading, "fr")


def test_the_lab_names_no_glide_even_among_its_further_tools():
    lab = SymmetryLab(level="3e")._session.screen
    for button in ("more", "pick.slide", "pick.glide", "open.chain", "add.mirror"):
        lab = lab.react(Press(f"lab.{button}"))
        texts = said_by(lab.view(), lab.voice)
        assert not SLIDING.search(" ".join(say(x, lang) for x in texts for lang in LANGUAGES))


def test_a_shipped_lesson_slides_only_to_say_what_a_translation_is():
    for path in lesson_file.course().values():
        text = path.read_text("utf-8")
        if re.search('^level = "[43]e"', text, re.MULTILINE):
            lines = [line for line in text.splitlines() if not line.startswith("id = ")]
            assert [x for x in lines if SLIDING.search(x) and "**translation**" not in x] == []
