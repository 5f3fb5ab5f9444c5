from xml.etree import ElementTree

import pytest

from mathgames import Exercise, KoiPond, PentaBoard, katamini, koi
from mathgames.drawing import svg
from mathgames.drawing.marks import Label
from mathgames.drawing.scene import Extent, Scene, Sprite
from mathgames.katamini.tiling import Tiling
from tests.support.samples import POND


def texts(document):
    return [one.text for one in ElementTree.fromstring(document).findall(".//{*}text")]


@pytest.mark.parametrize(
    "value",
    [
        katamini.Puzzle.parse("###\n#.#\n###"),
        Tiling.parse("AAB/ACB"),
        koi.Pond.parse(POND),
        koi.Game(POND).play("wall a2 b2"),
        PentaBoard(12),
        KoiPond(seed=1, mode="play"),
        Exercise(kind="pair", pond=POND, squares="a2 b2"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_show_themselves(value):
    picture = ElementTree.fromstring(value._repr_svg_())
    assert picture.find("{*}title").text
    assert len(picture.findall(".//{*}path")) > 5


def test_text_stays_text():
    evil = '</text><script>alert("&")</script>'
    assert texts(svg.document(Scene(evil, Extent(0, 0, 1, 1), (Label(evil, 0, 1),)))) == [evil]


def test_a_still_has_the_sprites_that_stay_and_not_those_that_fade():
    sprites = Sprite((Label("stays", 0, 1),)), Sprite((Label("fades", 0, 1),), fades_after=0)
    assert texts(svg.document(Scene("", Extent(0, 0, 1, 1), (), sprites=sprites))) == ["stays"]
