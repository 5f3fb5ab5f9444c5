import re
from collections import Counter

import pytest

from mathgames import koi
from mathgames.classroom.paper.document import Node
from mathgames.classroom.paper.games import GAMES, LILIES, WALLS
from mathgames.classroom.paper.pictures import for_print
from mathgames.drawing import palette, svg
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import box
from mathgames.geometry.cells import bounds
from mathgames.katamini import card_art, twins
from mathgames.katamini.alone.models import models
from mathgames.katamini.pieces import BOX
from tests.support.paper import clear_margin, frames, printed, run, size_of, sizes, text_of, writing

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
ELEMENT = "<path.*?/>|<text.*?</text>"


@pytest.fixture(scope="module", params=[("a4", "fr"), ("letter", "en")], ids=str)
def box_of(request, tmp_path_factory):
    """Katamini's pages, with their paper and language."""
    paper, lang = request.param
    path = tmp_path_factory.mktemp("paper") / "k.pdf"
    return list(printed(path, "katamini", "--paper", paper, "--lang", lang)), paper, lang


def in_mm(cells):
    return 16 * bounds(cells).width, 16 * bounds(cells).height


def test_every_page_is_of_the_size_asked_and_keeps_its_margins(box_of):
    pages, paper, _ = box_of
    assert len(pages) == 31
    for page in pages:
        width, height = size_of(page)
        assert tuple(sorted((width, height))) == PAPERS[paper]
        assert clear_margin(page) > 9.5


def test_board_pieces_and_models_have_one_true_scale(box_of):
    pages, _, lang = box_of
    assert (16 * 12, 16 * 5) in sizes(pages[2])
    assert Counter(in_mm(piece.cells) for piece in BOX * 2) < Counter(sizes(pages[3]))
    sheets = [(text_of(page), sizes(page)) for page in pages[8:29]]
    for number, model in enumerate(models().values(), 1):
        title = f" {number}. {model.name.say(lang)} "
        (found,) = [found for text, found in sheets if title in f" {text}"]
        assert in_mm(model.puzzle.region) in found
    assert all((50, 2) in sizes(page) for page in pages[2:])


def test_the_pieces_carry_the_warning(box_of):
    pages, _, lang = box_of
    assert {"en": "child under 3", "fr": "moins de 3 ans"}[lang] in text_of(pages[3])


def cards_on(page):
    """The number of each card by its centre."""
    centres = {
        (round((left + right) / 2, 2), round((bottom + top) / 2, 2))
        for left, bottom, right, top in frames(page)
        if (right - left, top - bottom) == pytest.approx((53.9, 77), abs=0.01)
    }
    digits = [one for one in writing(page) if one.text.isdigit() and one.size > 20]
    return {
        (x, y): int("".join(one.text for one in digits if is_on_card(one.frame, x, y)))
        for x, y in centres
    }


def is_on_card(frame, x, y):
    return abs(frame[0] - x) < 27 and abs(frame[1] - y) < 38


def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(box_of):
    pages, paper, _ = box_of
    cards = []
    for front, back in (pages[4:6], pages[6:8]):
        backs = cards_on(back)
        for (x, y), number in cards_on(front).items():
            behind = pytest.approx((PAPERS[paper][0] - x, y), abs=0.02)
            cards += [(number, other) for centre, other in backs.items() if centre == behind]
    assert sorted(cards) == sorted([(number, number + 1) for number in range(1, 18, 2)] * 2)


def pictures_in(parts):
    for one in parts:
        if isinstance(one, Node) and one.kind == "picture":
            yield "".join(layer.text for layer in one.children)
        elif isinstance(one, Node):
            yield from pictures_in(one.children)


def test_all_36_faces_are_printed():
    cards = [one for sheet in GAMES["katamini"]["cards"]("en") for one in pictures_in(sheet)]
    pictures = [set(re.findall(ELEMENT, card)) for card in cards]
    for face in (face for number in range(1, 19) for face in twins(number)):
        wanted = set(re.findall(ELEMENT, svg.fragment(for_print(card_art.card(face).ground), "en")))
        assert sum(wanted <= picture for picture in pictures) == 1


@pytest.mark.parametrize(("lang", "rule"), [("en", "last to place"), ("fr", "dernier à poser")])
def test_koi(tmp_path, lang, rule):
    rules, tiles = printed(tmp_path / "k.pdf", "koi", "--lang", lang)
    assert rule in text_of(rules)
    assert (
        len(
            {one for one, size in zip(frames(tiles), sizes(tiles), strict=True) if size == (42, 42)}
        )
        == 16
    )


def test_a_pond_made_for_walls_has_no_more_than_are_printed():
    rows = ["r0p m0p r0p m0p", "m2p r2p m2p r2p", "r1p m3p r1p m3p", "m1p r3p m1p r3p"]
    pond = "\n".join(row[:10] + "w" + row[11:14] + "w" for row in rows)
    tokens = Counter(move.token for move in koi.Game(koi.Pond.parse(pond)).legal_moves())
    assert tokens["wall"] == WALLS
    assert tokens["lily"] <= LILIES


def test_duplex_leaves_only_cards_with_a_back(tmp_path):
    parts = ("--part", "pieces", "--part", "cards", "--duplex")
    pages = printed(tmp_path / "k.pdf", "katamini", *parts)
    assert [bool(text_of(page)) for page in pages] == [True, False, True, True, True, True]


def test_a_pale_grid_is_darkened_and_the_paper_is_left_white():
    paper, grid = Shape(box(0, 1, 1), palette.PAPER), Shape(box(0, 1, 1), stroke=palette.GRID)
    paper, grid = for_print((paper, grid))
    assert paper.fill == palette.WHITE
    assert max(bytes.fromhex(grid.stroke[1:])) < 195


def test_only_its_own_files_are_replaced(tmp_path):
    path = tmp_path / "koi.pdf"
    assert len(printed(path, "koi", "--part", "rules")) == 1
    assert len(printed(path, "koi")) == 2
    path.write_text("my thesis")
    result = run("koi", "-o", path)
    assert (result.exit_code, path.read_text()) == (1, "my thesis")
    assert "has been edited since" in result.output
    assert list(tmp_path.glob("[!.]*")) == [path]


def test_mistakes_get_a_plain_message(tmp_path):
    assert "Choose from: rules, pieces" in run("koi", "--part", "cards").output
    (tmp_path / "file").touch()
    assert "cannot be used" in run("koi", "-o", tmp_path / "file" / "k.pdf").output
