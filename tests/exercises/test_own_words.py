"""Answers as pupils word them."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice

DATA = Path(__file__).parents[1] / "data"
REFERENCE = list(map(json.loads, (DATA / "answers.jsonl").read_text("utf-8").splitlines()))
OWN = tomllib.loads((DATA / "own_words.toml").read_text("utf-8"))["case"]


def asked(**keys):
    return Step.read(keys, "lycee").question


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
        assert not re.search(
            r"Fraction|Point\(|\bNone\b|[A-Z]{4}", reading.say(lang).replace(text, "")
        )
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
    expected = {
        text: verdict
        for verdict, texts in case[lang].items()
        for text in re.split(" ¦ |\n", texts.strip())
    }
    assert {text: outcome(question, text, lang) for text in expected} == expected
