from contextlib import suppress
from cProfile import Profile
from fractions import Fraction
from itertools import product
from pstats import Stats

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames import notation
from mathgames.language.catalogue import say
from mathgames.language.errors import AmbiguousError, InputError
from mathgames.language.voice import LEVELS, Voice
from mathgames.notation.numbers import row
from mathgames.notation.text import NotUnderstoodError
from mathgames.plane.naming import shown_move
from tests.geometry.strategies import isometries, lines, numbers, points

LANGS = ("en", "fr")
READERS = [getattr(notation, name) for name in notation.__all__ if name.startswith("read")]
WORDS = "axis centre vector rotation glide then right up pi de la droite x y x' O = -> e5 ° \\frac"
SCRAPS = [*WORDS.split(), *"0129 ()[],;|./*-+\n", "1,5", "(1, 2)", "½", "²", "x = 1", "90"]


@given(numbers, points, lines, isometries, st.lists(points, min_size=1, max_size=5))
def test_what_is_written_reads_the_same_in_every_language(number, point, line, move, figure):
    for lang in (*LANGS, None):
        assert notation.read_number(notation.write_number(number), lang) == number
        assert notation.read_point(notation.write_point(point), lang) == point
        assert notation.read_points(notation.write_points(figure), lang) == tuple(figure)
        assert notation.read_line(notation.write_line(line), lang) == line
        assert notation.read_move(notation.write_move(move), lang) == move
        assert notation.read_matrix(notation.write_matrix(move.rows), lang) == move.rows


@given(numbers, points, lines, isometries, st.sampled_from(LANGS))
def test_what_the_kit_displays_can_be_typed_back(number, point, line, move, lang):
    assert notation.read_number(say(number, lang), lang) == number
    assert notation.read_point(say(point, lang), lang) == point
    assert notation.read_line(say(line, lang), lang) == line
    assert notation.read_move(move.rule(lang), lang) == move
    assert notation.read_move(say(shown_move(move), lang), lang) == move


@given(isometries, st.sampled_from(LANGS), st.sampled_from(LEVELS))
def test_a_sentence_of_the_panel_is_read_exactly_or_refused_if_it_is_vague(move, lang, level):
    is_rounded = move.centre and move.east.x and move.east.y
    is_unnamed = move.kind == "glide reflection" and not move.is_taught(Voice(lang, level))
    is_unplaced = level == "6e" and (move.centre or move.axis)
    read = None
    with suppress(InputError):
        read = notation.read_move(move.words(lang, level), lang)
    assert read == (None if is_rounded or is_unnamed or is_unplaced else move)


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join)
    | st.lists(st.sampled_from(SCRAPS), max_size=8).map(" ".join)
    | st.text(max_size=20),
    st.sampled_from(LANGS),
)
def test_any_text_gives_a_value_or_a_sentence(text, lang):
    for read in READERS:
        try:
            outcome = repr(read(text, lang))
        except InputError as error:
            outcome = str(error)
        assert outcome.endswith((")", ">", "."))


@given(isometries, st.sampled_from(["", "axis", "centre", "vector", "rotation", "glide"]))
def test_a_stored_move_is_the_same_whatever_kind_is_asked_for(move, asked):
    assert notation.read_one_move(notation.write_move(move), "fr", asked) == move


def by_trying_every_comma(pieces, count):
    readings = set()
    for signs in product(",.", repeat=len(pieces) - 1):
        text = "".join(map("".join, zip(pieces, (*signs, ""), strict=True)))
        with suppress(ValueError):
            readings.add(tuple(map(Fraction, text.split(","))))
    return [numbers for numbers in readings if len(numbers) == count]


@given(
    st.lists(st.sampled_from(["1", "25", "-3", "4.5"]), min_size=2, max_size=7), st.integers(2, 5)
)
def test_french_commas_are_read_as_if_each_were_tried_both_ways(pieces, count):
    try:
        found = [row(",".join(pieces), "fr", count)]
    except NotUnderstoodError:
        found = []
    except AmbiguousError:
        found = "several"
    expected = by_trying_every_comma(pieces, count)
    assert found == ("several" if expected[1:] else expected)


@pytest.mark.parametrize("read", [notation.read_matrix, notation.read_move, notation.read_points])
@pytest.mark.parametrize("text", ["(1,1,1,1,1,1,1,1,1)" * 9, f"({'1,' * 20}1)" * 11, "(" * 500])
def test_the_work_of_reading_is_in_proportion_to_the_text(read, text):
    with suppress(InputError):
        read("a first word loads the vocabulary", "fr")
    with Profile() as profile, suppress(InputError):
        read(text, "fr")
    assert 0 < Stats(profile).total_calls < 100 * len(text)
