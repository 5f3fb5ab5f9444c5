"""The matplotlib painter. Importing this module does not import matplotlib."""

from typing import TYPE_CHECKING

from mathgames.drawing.marks import Picture
from mathgames.drawing.scene import Extent, Scene
from mathgames.drawing.svg import LONGEST_SIDE, PIXELS_PER_UNIT
from mathgames.language.locale import default_language

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PIXELS_PER_INCH = 96


def paint(scene: Scene, lang: str | None = None, ax: "Axes | None" = None) -> "Axes":
    """Paint a scene at rest, in its own coordinates, on these axes or on a new pyplot figure."""
    ax = _new_axes(scene.extent) if ax is None else ax
    paint_picture(scene.at_rest(), scene.extent, lang or default_language(), ax)
    return ax


def plot(scene: Scene, ax: "Axes | None" = None) -> "Axes":
    """Add a scene's ground to what the axes show, which grow to hold it."""
    from mathgames.drawing.artist import PictureArtist

    ax = _new_axes(scene.extent) if ax is None else ax
    ax.add_artist(PictureArtist(scene.ground, default_language()))
    ax.update_datalim([scene.extent[:2], scene.extent[2:]])
    ax.autoscale_view()
    ax.set_aspect("equal")
    ax.set_axis_off()
    return ax


def paint_picture(picture: Picture, extent: Extent, lang: str, ax: "Axes") -> None:
    """Make the axes show this much of a picture, beneath whatever is plotted there."""
    from mathgames.drawing.artist import PictureArtist

    ax.set(xlim=(extent.left, extent.right), ylim=(extent.bottom, extent.top), aspect="equal")
    ax.set_axis_off()
    ax.add_artist(PictureArtist(picture, lang))


def _new_axes(extent: Extent) -> "Axes":
    """The axes of a figure of the size that the SVG painter would give, which fits a title in."""
    from matplotlib import pyplot

    zoom = min(PIXELS_PER_UNIT, LONGEST_SIDE / max(extent.width, extent.height)) / PIXELS_PER_INCH
    inches = extent.width * zoom, extent.height * zoom
    return pyplot.figure(figsize=inches, layout="constrained").add_subplot()
