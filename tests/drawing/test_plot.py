import io
import subprocess
import sys

import numpy as np
import pytest
from matplotlib import pyplot
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfReader

from mathgames import KoiPond, PentaBoard, geometry, katamini, koi
from mathgames.drawing import palette, plot, svg
from mathgames.drawing.marks import Label, Shape
from mathgames.drawing.path import around, polyline
from mathgames.drawing.scene import Extent, Scene
from mathgames.language.catalogue import Phrase

SQUARE = Extent(0, 0, 10, 10)


def figure_of(scene, inches=(1, 1), lang="en"):
    figure = Figure(figsize=inches, dpi=100)
    plot.paint(scene, lang, figure.add_axes((0, 0, 1, 1)))
    return figure


def pixels(scene, inches=(1, 1)):
    canvas = FigureCanvasAgg(figure_of(scene, inches))
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[:, :, :3].astype(int)


def is_black(scene, inches=(1, 1)):
    return pixels(scene, inches).max(axis=2) < 40


@pytest.mark.parametrize("inches", [1, 3])
def test_a_line_is_as_wide_as_the_scene_says_at_any_size(inches):
    line = Shape(polyline(2j, 10 + 2j), stroke="#000000", width=2)
    rows = np.flatnonzero(is_black(Scene("", SQUARE, (line,)), (inches, inches))[:, 50])
    assert list(rows) == list(range(70 * inches, 90 * inches))


def test_a_label_is_centred_on_its_spot():
    label = Label("HOH", 4 + 7j, 2, "#000000", bold=True)
    rows, columns = np.nonzero(is_black(Scene("", SQUARE, (label,))))
    middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    assert middle == pytest.approx((40, 30), abs=1.5)


def test_a_hole_stays_open():
    ring = frozenset((x, y) for x in range(3) for y in range(3)) - {(1, 1)}
    black = is_black(Scene("", Extent(0, 0, 3, 3), (Shape(around(ring, 0, 0), fill="#000000"),)))
    assert (black[15, 15], black[50, 50]) == (True, False)


def test_text_stays_text_in_the_language_asked():
    labels = (
        Label(r"$\frac{$ & 5 $", 5 + 7j, 1),
        Label(Phrase("common.player", player=2), 5 + 3j, 1),
    )
    pdf = io.BytesIO()
    figure_of(Scene("", SQUARE, labels), lang="fr").savefig(pdf, format="pdf")
    assert PdfReader(pdf).pages[0].extract_text().splitlines() == [r"$\frac{$ & 5 $", "Joueur 2"]


def test_with_no_axes_it_makes_a_figure_in_the_scenes_coordinates():
    ax = plot.paint(Scene("", Extent(-1, -2, 5, 1), ()))
    pyplot.close(ax.figure)
    assert (ax.get_xlim(), ax.get_ylim()) == ((-1, 5), (-2, 1))
    assert ax.figure.get_figwidth() == 2 * ax.figure.get_figheight()


def test_matplotlib_waits_until_it_is_used():
    code = "import sys, mathgames.drawing.plot; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_it_paints_what_chromium_makes_of_the_svg(browser):
    page = browser.new_page()
    for game in PentaBoard(12), KoiPond(seed=1):
        scene = game._session.view.scene
        page.set_content(svg.document(scene, "en"))
        page.add_style_tag(content="body {margin: 0} svg {width: 1000px; height: auto}")
        theirs = Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB")
        ours = pixels(scene, (10, 10 * scene.extent.height / scene.extent.width))
        apart = np.abs(ours - np.asarray(theirs)[: len(ours)]).max(axis=2) > 80
        assert apart.mean() < 0.01


def colour_at(ax, x, y):
    canvas = FigureCanvasAgg(ax.figure)
    canvas.draw()
    column, row = map(int, ax.transData.transform((x, y)))
    return "#" + bytes(np.asarray(canvas.buffer_rgba())[-1 - row, column, :3]).hex()


def test_values_plot_on_subplots_and_give_their_axes_back():
    puzzle, pond = katamini.Puzzle.parse("###/###/###", "I1 ###/#.#/###"), koi.deal(1, size=2)
    values = puzzle, katamini.solve(puzzle), pond, koi.Game(pond), katamini.Tiling(())
    for value, ax in zip(values, Figure().subplots(1, 5), strict=True):
        assert value.plot(ax) is ax
    tiling_ax = ax.figure.axes[1]
    assert colour_at(tiling_ax, 1.5, 1.5) == palette.RED


def test_a_tiling_its_image_and_a_figure_share_axes():
    tiling, ax = katamini.Tiling.parse("AAB"), Figure().add_subplot()
    tiling.plot(ax)
    geometry.rotation((0, 0), 180)(tiling).plot(ax)
    geometry.Figure((0, 2), (4, 2), (0, 6)).plot(ax, color="blue", alpha=1, label="F")
    colours = [colour_at(ax, *at) for at in ((2.5, 0.5), (-2.5, -0.5), (1, 3))]
    assert colours == [palette.RED, palette.RED, "#0000ff"]
    assert ax.get_legend_handles_labels()[1] == ["F"]


def test_with_no_axes_each_plot_has_a_figure_with_room_for_a_title():
    for value in geometry.Figure((0, 0), (1, 0), (0, 1)), katamini.Tiling.parse("AAB/ABB"):
        ax = value.plot()
        title = ax.set_title("Title")
        ax.figure.draw_without_rendering()
        pyplot.close(ax.figure)
        assert title.get_window_extent().y1 <= ax.figure.bbox.y1
