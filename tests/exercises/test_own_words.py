"""Answers as pupils word them."""

import json
import re
import tomllib
from fractions import Fraction
from itertools import cycle
from pathlib import Path

import pytest

from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step
from mathgames.geometry import Point
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError, quote
from mathgames.language.voice import Voice
from mathgames.play.screen import Type
from tests.support.kinds import keeps_the_contract

DATA = Path(__file__).parents[1] / "data"
REFERENCE = list(map(json.loads, (DATA / "answers.jsonl").read_text("utf-8").splitlines()))
OWN = tomllib.loads((DATA / "own_words.toml").read_text("utf-8"))["case"]


def asked(**keys):
    return Step.read(keys, "lycee").question


def listed(texts):
    return re.split(" ¦ |\n", texts.strip())


def outcome(question, text, lang):
    """Whatever the answer, a copy with no key reads it in the same way, and no Python shows."""
    readings = []
    for copy in (question, question.from_public(question.public)):
        try:
            readings.append(copy.read(text, lang))
        except InputError as error:
            readings.append(error.phrase)
    reading, without_key = readings
    assert reading == without_key
    if not isinstance(reading, str):
        assert not re.search(r"Fraction|Point\(", reading.say(lang))
        return "unread"
    assert question.read(reading, "en") == question.read(reading, "fr") == reading
    return "right" if question.mark(reading, Voice(lang, "lycee")).correct else "wrong"


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["text"][:40])
def test_the_reference_cases(case):
    expected = ("wrong", "unread") if case["expect"] == "not right" else (case["expect"],)
    assert outcome(asked(**case["question"]), case["text"], case["lang"]) in expected


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("case", OWN, ids=lambda case: case["question"]["kind"])
def test_other_wordings(case, lang):
    question = asked(**case["question"])
    expected = {text: verdict for verdict, texts in case[lang].items() for text in listed(texts)}
    assert {text: outcome(question, text, lang) for text in expected} == expected


SPOILT = {
    "en": ("not {}", "it isn't {}", "{} or not", "maybe {}", "{} I think", "{} ?", "never {}"),
    "fr": ("pas {}", "ce n'est pas {}", "{} ou pas", "peut-être {}", "{} je crois", "sauf {}"),
}


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("case", OWN, ids=lambda case: case["question"]["kind"])
def test_a_right_answer_that_is_denied_or_doubted_is_unread(case, lang):
    question, texts = asked(**case["question"]), listed(case[lang]["right"])
    spoilt = [form.format(text) for text, form in zip(texts * 2, cycle(SPOILT[lang]))]
    assert [text for text in spoilt if outcome(question, text, lang) != "unread"] == []


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("case", OWN, ids=lambda case: case["question"]["kind"])
def test_the_question_copied_back_is_no_answer(case, lang):
    question = asked(**case["question"])
    prompt = say(question.prompt(Voice(lang, "lycee")), lang)
    assert {outcome(question, text, lang) for text in (prompt, prompt.rstrip(" ?\u00a0"))} == {
        "unread"
    }


LENGTH = {"kind": "number", "text": "OA = 3 cm. How long is AA′?", "answer": 6}
MOVE = {"kind": "identify", "of": "A(2, 1) B(5, 1) C(3, 4)", "angle": 90}


@pytest.mark.parametrize(
    ("keys", "lang", "text", "message"),
    [
        (LENGTH, "en", "6 mm", "“mm” is not what the question asks for. Give the answer in cm."),
        (LENGTH, "fr", "6 cm2", "« cm² » n’est pas ce que la question demande."),
        (LENGTH, "en", "About 6", "“About” leaves a doubt"),
        (LENGTH, "en", "6 or 7", "“or” leaves a doubt"),
        (LENGTH, "en", "6 and 7", "second number here, “7”"),
        (LENGTH, "fr", "6 bananes", "Le mot « bananes » n’est pas compris."),
        (LENGTH, "fr", "2.339", "Il faut écrire 2339 ou bien 2,339."),
        (MOVE, "en", "rotation 90 aboot O", "The word “aboot” is not understood."),
        (MOVE, "fr", "rotation 90 O en Haut", "« Haut » n’a pas sa place ici."),
        (MOVE, "fr", "PAS de rotation", "« PAS » dit ce que la réponse n’est pas"),
        (MOVE, "fr", "rotation 22,3° de centre O", "Un angle de « 22,3 » degrés"),
        (MOVE, "en", "centre O then centre (1, 1)", "“then” makes this several moves"),
        ({"kind": "image", "of": "(1, 2)", "axis": "x = 0"}, "en", "near (1, 2)", "“near”"),
        ({"kind": "matrix", "angle": 90}, "en", "[1 0; 0 1] squared", "“squared”"),
        ({"kind": "symmetries", "figure": "kite"}, "en", "vertical, wavy", "“wavy”"),
        ({"kind": "symmetries", "figure": "kite"}, "fr", "une diagonale", "« diagonale »"),
    ],
)
def test_a_refusal_names_the_word_at_fault(keys, lang, text, message):
    with pytest.raises(InputError) as refusal:
        asked(**keys).read(text, lang)
    assert message in refusal.value.phrase.say(lang).replace("\u00a0", " ")


def test_numbers_are_quoted_as_they_are_written():
    values = (Fraction(3, 2), [Fraction(60), Fraction(1, 3)], Point(1, 2), 10**5000)
    quoted = " ".join(quote(value).say("en") for value in values)
    assert quoted == "“1.5” “[60, 1/3]” “(1, 2)” “…”"


def test_a_half_turn_can_be_given_where_a_rotation_is_asked_for():
    half, quarter = (asked(**MOVE | {"angle": angle, "find": "rotation"}) for angle in (180, 90))
    keeps_the_contract(half)
    views = (one.pose("", Voice("en", "lycee")).view(Reveal()) for one in (half, quarter))
    assert len({view.buttons for view in views}) == 1  # so they do not give the angle away


def test_the_paper_shows_a_typed_move_as_it_will_be_marked():
    question = asked(kind="identify", of=MOVE["of"], centre="(2, 1)", find="centre")
    editor = question.pose("", Voice("en", "5e")).react(Type("move", "point A"))
    assert editor.steps == (question.problem.key,)
