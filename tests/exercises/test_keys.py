"""What a kind declares of its keys is true, and a kind needs nothing beyond its own files."""

import inspect
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import mathgames
from mathgames.exercises.generated import GeneratedQuestion
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.step import STEP_KEYS
from mathgames.language.errors import InputError
from tests.support.paper import text_of

NEW_KIND = Path(__file__).parents[1] / "data" / "new_kind"
DECLARED = [*STEP_KEYS, *(key for name in KINDS for key in kind_named(name).KEYS)]
TEACHER = """
from mathgames import Exercise
from mathgames.cli import main

exercise = Exercise(kind="diagonals", shape="rhombus")
print("marks:", [exercise.answer(word).correct for word in ("no", "yes")], exercise.score())
for command in ("check quiz.toml", "print quiz.toml --lang fr", "check slip.toml"):
    main(command.split(), standalone_mode=False)
"""


@pytest.mark.parametrize("kind", [kind_named(name) for name in KINDS])
def test_the_required_keys_are_those_that_a_kind_cannot_do_without(kind):
    given = (
        [] if issubclass(kind, GeneratedQuestion) else inspect.signature(kind).parameters.values()
    )
    named = [x for x in given if x.kind != x.VAR_KEYWORD]
    assert {x.name for x in named} <= set(kind.key_names())
    needed = {x.name for x in named if x.default is x.empty}
    assert needed == {key.name for key in kind.KEYS if key.required}


@pytest.mark.parametrize("key", [key for key in DECLARED if key.allowed], ids=lambda key: key.name)
def test_a_key_takes_the_values_that_it_lists_and_no_other(key):
    assert len(set(map(key.read, key.allowed))) == len(key.allowed)
    with pytest.raises(InputError):
        key.read("banana")


def test_a_new_kind_is_one_module_and_its_two_catalogue_files(tmp_path):
    assert len([*NEW_KIND.rglob("*.py"), *NEW_KIND.rglob("*.toml")]) == 3
    for source in (Path(mathgames.__file__).parent, NEW_KIND):
        shutil.copytree(source, tmp_path / "mathgames", dirs_exist_ok=True)
    lesson = 'title = "Folds"\nlang = "en"\n[[step]]\nkind = "diagonals"\n{} = "rhombus"\n'
    (tmp_path / "quiz.toml").write_text(lesson.format("shape"))
    (tmp_path / "slip.toml").write_text(lesson.format("shap"))

    command = [sys.executable, "-X", "utf8", "-c", TEACHER]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert "marks: [False, True] 1.0" in done.stdout, done.stderr
    assert "quiz.toml is sound: 1 question" in done.stdout
    assert "Did you mean shape?" in done.stdout
    sheet, key = (text_of(*PdfReader(tmp_path / x).pages) for x in ("quiz.pdf", "quiz-corrige.pdf"))
    for words in ("tout losange", "Plie, puis coche.", "Toujours", "Pas toujours"):
        assert words in sheet
    assert "Toujours Les moitiés se superposent." in key
    assert "moitiés" not in sheet
