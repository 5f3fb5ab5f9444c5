from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames import notation
from mathgames.exercises.plane.naming import shown_move
from mathgames.geometry import wording
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.language.voice import LEVELS, Voice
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
    is_unnamed = move.kind == "glide reflection" and not wording.is_taught(move, Voice(lang, level))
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
