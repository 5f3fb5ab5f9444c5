import subprocess
import sys
from pathlib import Path

import pytest

import mathgames
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.publish.site import needs, wheels
from mathgames.publish.site.games import GAMES
from tests.support.pyodide_folder import pyodide_folder
from tests.support.samples import HAND, POND, TILING

PLAY = f"""
import sys
from mathgames import Exercise, KoiPond, PentaBoard, PentaVolume, katamini, koi, load

game = koi.Game(koi.deal(seed=7))
print(sys.platform, game.pond.rows[0][0], koi.best_move(game))
print(koi.Pond.parse({POND!r}).relation("a2", "b2").matrix.tolist())
print(Exercise(kind="penta", size=3, pieces={HAND!r}).answer({str(TILING)!r}).correct)
print(PentaBoard(5)._repr_svg_()[:4], KoiPond(lang="fr")._repr_svg_()[:4])
print(len(katamini.solve(katamini.classic("scott")).placements), load(PentaVolume().saved()).GAME)

from mathgames.play.decoding import decoded
print({{decoded("Zoé Lefèvre".encode(one)) for one in ("utf-8", "utf-16", "cp1252")}})
"""
EVERY_GAME = """
import random, sys
import rich.progress  # which a count imports on a slow machine only
import mathgames.publish.site.inside
from mathgames.publish.site import games
from mathgames.widgets.stage import Stage
from tests.support.monkey import any_gesture

sessions = [games.deal(one, seed=1, save=f"{one}.json", level="4e")._session for one in games.GAMES]
for session in sessions:
    Stage(session, on_rest=lambda: None, hides="")
assert "sympy" not in sys.modules
for name, session in zip(games.GAMES, sessions):
    lots = random.Random(1)
    for _ in range(25):
        session.handle(any_gesture(session.view, lots), session.frame)
    print(name)
"""
EVERY_LESSON = """
from pathlib import Path
from mathgames import Workbook
from mathgames.widgets.stage import Stage

for path in sorted(Path("lessons").glob("*.toml")):
    book = Workbook(path, "Zoé")
    for step in book._work.lesson.steps:
        Stage(book[step.id]._session, on_rest=lambda: None, hides="").close()
    for name in book:
        book[name].answer(book[name]._sheet().question.key)
    print(path.stem, Workbook(path, "Zoé").score())
"""


def in_pyodide(code, folder, needed, *more):
    """The lines that some code prints, with just the packages that a site's page would load."""
    for name, content in map(wheels.pack, needed.from_site):
        (folder / name).write_bytes(content)
    script = Path(__file__).parent / "support" / "pyodide.mjs"
    packages = [*needed.from_pyodide, *more, *folder.glob("*.whl")]
    command = ["node", script, pyodide_folder(), code, *packages]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (result.returncode, bool(result.stderr)) == (0, False), result.stderr[-3000:]
    return result.stdout.splitlines()


@pytest.mark.slow
def test_the_rules_run_in_the_browsers_python(tmp_path):
    game = mathgames.koi.Game(mathgames.koi.deal(seed=7))
    assert in_pyodide(PLAY, tmp_path, needs.Needs((), ("mathgames", "chardet")), "sympy") == [
        f"emscripten {game.pond.rows[0][0]} {mathgames.koi.best_move(game)}",
        "[[-1, 0, -4], [0, 1, 0], [0, 0, 1]]",
        "True",
        "<svg <svg",
        "12 volume",
        "{'Zoé Lefèvre'}",
    ]


@pytest.mark.slow
def test_every_game_plays_with_the_packages_of_its_page(tmp_path):
    assert in_pyodide(EVERY_GAME, tmp_path, needs.GAME, *needs.ON_DEMAND) == list(GAMES)


@pytest.mark.slow
def test_every_shipped_lesson_can_earn_full_marks_with_the_packages_of_its_page(tmp_path):
    totals = [f"{path.stem} {float(Lesson.open(path).total)}" for path in course().values()]
    assert totals
    assert in_pyodide(EVERY_LESSON, tmp_path, needs.LESSON, *needs.ON_DEMAND) == totals


def test_nothing_heavy_is_imported_until_a_widget_is_shown():
    code = (
        "import sys, mathgames; mathgames.PentaBoard(5); mathgames.KoiPond(); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"IPython", "anywidget", "ipycanvas", "ipywidgets", "numpy", "sympy"}
