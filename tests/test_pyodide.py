import subprocess
import sys
from pathlib import Path

import mpmath
import pytest
import sympy

import mathgames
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
"""


@pytest.mark.slow
def test_the_rules_run_in_the_browsers_python():
    script = Path(__file__).parent / "support" / "pyodide.mjs"
    packages = [Path(package.__file__).parent for package in (mathgames, sympy, mpmath)]
    game = mathgames.koi.Game(mathgames.koi.deal(seed=7))
    assert subprocess.check_output(["node", script, PLAY, *packages], text=True).splitlines() == [
        f"emscripten {game.pond.rows[0][0]} {mathgames.koi.best_move(game)}",
        "[[-1, 0, -4], [0, 1, 0], [0, 0, 1]]",
        "True",
        "<svg <svg",
        "12 volume",
    ]


def test_nothing_heavy_is_imported_until_a_widget_is_shown():
    code = (
        "import sys, mathgames; mathgames.PentaBoard(5); mathgames.KoiPond(); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"IPython", "anywidget", "ipycanvas", "ipywidgets", "numpy", "sympy"}
