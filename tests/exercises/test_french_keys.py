"""A lesson in French keys is the same lesson, and its faults speak of what was written."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames import Drill, Exercise, Lesson, SymmetryLab, UnreadableError
from mathgames.cli import main
from mathgames.exercises import spelling
from mathgames.exercises.kinds import KINDS
from mathgames.exercises.step import GAMES
from mathgames.language.french import english, french, glossary
from mathgames.workbook.edition import Edition
from mathgames.workbook.games import options_of
from mathgames.workbook.pupils_copy import pupils_copy

FRENCH = """
titre = "Été = 1"
niveau = "3ème"
langue = "français"
mode = "contrôle"
notes.objectifs = "é.a = 1"
[[étape]]  # l'été
jeu = "labo"
figure = "cerf volant"
activités = "transformation, enchaîner"
[[etape]]
genre = "symétries"
figure = "Losange"
trouver = ["axes", "ordre"]
varier = true
[[étape]]
type = "nombre"
énoncé = '''
[[étape]]
réponse = 1'''
dessin = { type = "image", de = "(3, 2)", axe = "x = 1", résolu = true }
réponse = 4
[[etape]]
type = "image"
nombre = 2
thème = "pièce-vecteur"
"""
ENGLISH = """
title = "Été = 1"
level = "3e"
lang = "fr"
mode = "test"
notes.aims = "é.a = 1"
[[step]]
game = "lab"
figure = "kite"
activities = "move, chain"
[[step]]
kind = "symmetries"
figure = "rhombus"
find = ["axes", "order"]
vary = true
[[step]]
kind = "number"
text = "[[étape]]\\nréponse = 1"
picture = { kind = "image", of = "(3, 2)", axis = "x = 1", solved = true }
answer = 4
[[step]]
kind = "image"
count = 2
theme = "piece-vector"
"""
IMAGE = '[[etape]]\ntype = "image"\nde = "(1, 2)"\n'


def test_both_spellings_give_one_lesson():
    one, other = (Lesson.parse(text, "quiz.toml") for text in (FRENCH, ENGLISH))
    assert one.keys == other.keys
    assert (Edition.of(one), pupils_copy(one)) == (Edition.of(other), pupils_copy(other))
    mine, theirs = ([x.question_for("quiz", "Zoé").posed for x in y.graded] for y in (one, other))
    assert mine == theirs


def word_lists(terms):
    yield list(terms)
    for term in terms.values():
        if isinstance(term, spelling.Subtable):
            yield from word_lists(term.terms({}))
        elif term:
            yield list(term.words())


def test_every_key_and_word_has_a_french_name_that_leads_back_to_it():
    steps = [*({"kind": kind} for kind in KINDS), {"game": "lab"}, {}]
    for terms in (spelling.LESSON, *map(spelling.step_terms, steps)):
        for words in word_lists(terms):
            named = [word for word in words if not re.fullmatch(r"[A-Z]\d|\d+x.*", word)]  # codes
            assert [word for word in named if word not in glossary()] == []
            assert [english(french(word), words) for word in named] == named
    assert {name for game in GAMES for name in options_of(game)} == set(spelling.GAME_OPTIONS)


def test_python_takes_french_keywords():
    assert Exercise(kind="image", de="(3, 2)", axe="x = 1").answer((-1, 2))
    assert Exercise(genre="paire", niveau="3ème", langue="fr", graine=1).level == "3e"
    lab = SymmetryLab("losange", activite="axes", tracés=True)
    assert (lab.figure, lab.activity, lab.construction) == (
        SymmetryLab("rhombus").figure,
        "axes",
        True,
    )
    lab.figure, lab.activity = "carré", "enchaîner"
    assert (len(lab.symmetries), lab.activity) == (8, "chain")
    assert Drill(types="paire", themes="centrale")._exercise().question.theme == "central"
    steps = [{"type": "nombre", "texte": "?", "reponse": 1}]
    assert Lesson("quiz", steps, titre="Un").keys["title"] == "Un"
    with pytest.raises(UnreadableError, match="Vouliez-vous dire activité"):
        SymmetryLab(activte="axes", langue="fr")


def test_capitals_name_points_and_no_model():
    assert [english(name, ["die"]) for name in ("dé", "De", "DE")] == ["die", "die", "DE"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (IMAGE + 'axe = "x = 1"\naxis = "x = 2"', "étape 1 : « axe » et « axis » sont la même clé"),
        (IMAGE + 'axe = "x = 1"\n[[step]]\ntext = "?"', "« etape » et « step » sont la même clé"),
        (IMAGE + 'axe = "?"', "étape 1, axe : "),
        (IMAGE + 'axis = "?"', "étape 1, axis : "),
        (IMAGE + 'vectuer = "(1, 1)"', "Vouliez-vous dire vecteur ? Au choix : de, en, axe"),
        (IMAGE + 'axe = "x = 1"\nlangue = "fr"', "langue est une clé de toute la leçon"),
        (IMAGE + "coordonnées = true\nénoncé = Où", "ligne 6 : Dans « énoncé = Où »"),
        (IMAGE + "axe = 'x = 1'\nénoncé = '$x^$'", "étape 1, énoncé : "),
        ('[[etape]]\ntype = "nombre"\ntexte = "?"', "clé réponse à cette question de type nombre"),
        ('[[etape]]\ntype = "nombre"\ntexte = "?"\nreponse = 1\nvarier = true', "la clé varier"),
        ('[[etape]]\ntype = "symetries"\nfigure = "losenge"', "Vouliez-vous dire losange"),
        ('[[etape]]\ntype = "perso"', "n’exécute aucun code"),
        ('[[etape]]\njeu = "koi"\nparties = 99', "parties"),
        ('niveau = "CM2"\n[[step]]\ntext = "?"\nlevel = "CM1"', "quiz.toml, niveau : niveau ne"),
        ('niveau = "CM2"\n[[step]]\ntext = "?"\nlevel = "CM1"', "étape 1, level : level ne"),
        ("[étape]\n[étape]", "crochets doubles"),
    ],
)
def test_a_fault_speaks_of_what_was_written(here, text, fault):
    Path("quiz.toml").write_text('langue = "français"\n' + text, "utf-8")
    result = CliRunner().invoke(main, ["check", "quiz.toml"], catch_exceptions=False)
    assert result.exit_code == 1
    assert fault in result.output.replace("\u00a0", " ")


def test_the_commands_write_and_list_french_keys(here):
    CliRunner().invoke(main, ["new", "quiz", "--lang", "fr"])
    assert '[[etape]]\nid = "miroir"\ntype = "image"\nde =' in Path("quiz.toml").read_text("utf-8")
    assert ["rhombus", "losange"] in map(
        str.split, CliRunner().invoke(main, ["french"]).output.split("\n")
    )
