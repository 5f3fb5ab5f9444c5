import subprocess
import sys

import grimp
import pytest

import mathgames

#: Still to be untied; remove each as it goes.
KNOWN_CYCLES = {
    "mathgames.geometry.isometry",
    "mathgames.geometry.wording",
    "mathgames.hosts.jupyter.koi_pond",
    "mathgames.hosts.jupyter.penta_games",
    "mathgames.hosts.jupyter.saved_front",
}


def test_all_that_is_offered_is_there_and_nothing_else():
    assert all(getattr(mathgames, name) for name in dir(mathgames))
    with pytest.raises(ImportError):
        from mathgames import PentaBored  # noqa: F401


def test_one_game_does_not_wait_for_the_others():
    code = "from mathgames import PentaBoard; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mathgames.katamini" in loaded
    assert not {"mathgames.koi", "mathgames.lab", "mathgames.exercises", "sympy"} & set(loaded)


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("mathgames", cache_dir=None)
    assert "mathgames.koi.pond" in graph.find_upstream_modules("mathgames.koi.game")
    in_a_cycle = {
        module
        for module in graph.modules
        if graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
    }
    assert in_a_cycle <= KNOWN_CYCLES
