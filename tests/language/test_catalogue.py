import re
from fractions import Fraction
from pathlib import Path
from string import Formatter

import pytest

import mathgames
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.language.catalogue import Phrase, catalogue, entries_of, french_spaces, say, topics

SOURCE = "\n".join(
    path.read_text("utf-8") for path in Path(mathgames.__file__).parent.rglob("*.py")
)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_catalogues_have_the_same_keys_and_placeholders():
    english, french = ({k: placeholders(v) for k, v in catalogue(x).items()} for x in ("en", "fr"))
    assert english == {key: french[key] for key in french if not key.startswith("french.")}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_key_is_in_two_files(lang):
    keys = [key for topic in topics(lang) for key in entries_of(topic, lang)]
    assert sorted(keys) == sorted(catalogue(lang))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_entry_is_found_with_only_its_own_table_loaded(lang):
    assert {key: Phrase(key).template(lang) for key in catalogue(lang)} == catalogue(lang)


def test_every_key_that_the_source_names_exists():
    keys = {re.sub(r"\.(one|other)$", "", key) for key in catalogue("en")}
    named = set(re.findall(r'(?:Phrase|said)\(\s*"([\w.-]+)"', SOURCE))
    assert len(named) > 50
    assert named - keys == set()


def test_no_entry_is_left_unused():
    patterns = [
        re.sub(r"\\\{.*?\\\}", "[\\\\w-]+", re.escape(text)) + r"(\.one|\.other)?"
        for text in re.findall(r'"([a-z]+\.[^"\s][^"\n]*)"', SOURCE)
    ]
    themes = [f"{kind}.theme.{theme}" for kind in KINDS for theme in kind_named(kind).THEMES]
    assert set(themes) <= set(catalogue("en"))
    mistakes = [rf"{kind}\.mistake\.[\w-]+" for kind in KINDS]
    used = re.compile("|".join([*set(patterns), *themes, *mistakes]))
    keys = [re.sub(r"^before\.\w+\.", "", key) for key in catalogue("en")]
    assert [key for key in keys if key not in catalogue("en") or not used.fullmatch(key)] == []


def test_french_punctuation_never_starts_a_line():
    assert [text for text in catalogue("fr").values() if re.search(r" [!?:;»]|« |'", text)] == []


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [
        (0, "0 pairs left.", "Encore 0 paire."),
        (1, "1 pair left.", "Encore 1 paire."),
        (Fraction(3, 2), "1.5 pairs left.", "Encore 1,5 paire."),
        (2, "2 pairs left.", "Encore 2 paires."),
    ],
)
def test_plurals(count, english, french):
    phrase = Phrase("koi.classify.left", count=count)
    assert (phrase.say("en"), phrase.say("fr")) == (english, french)


@pytest.mark.parametrize(
    ("number", "english", "french"),
    [
        ("-2", "−2", "−2"),
        ("3/2", "1.5", "1,5"),
        ("-1/20", "−0.05", "−0,05"),
        ("1/3", "1/3", "1/3"),
        ("100", "100", "100"),
    ],
)
def test_numbers_are_written_exactly(number, english, french):
    assert (say(Fraction(number), "en"), say(Fraction(number), "fr")) == (english, french)


def test_braces_in_a_value_stay_text():
    assert Phrase("common.quoted", text="{text.__class__}").say("en") == "“{text.__class__}”"


def test_a_pair_of_coordinates_stays_on_one_line():
    assert french_spaces("par (2 ; 0) ; puis").replace("\u00a0", "~") == "par (2~;~0)~; puis"
