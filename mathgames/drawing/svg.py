"""The SVG painter."""

from functools import lru_cache
from html import escape

from mathgames.drawing.marks import FONT, FONT_ZOOM, Image, Inset, Label, Mark, Picture, Shape
from mathgames.drawing.scene import Extent, Scene
from mathgames.language.catalogue import say
from mathgames.language.locale import default_language

LONGEST_SIDE = 560
PIXELS_PER_UNIT = 44


def document(scene: Scene, lang: str | None = None) -> str:
    """A scene at rest, as a whole SVG file."""
    lang, extent = lang or default_language(), scene.extent
    zoom = min(PIXELS_PER_UNIT, LONGEST_SIDE / max(extent.width, extent.height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{view_box(extent)}" '
        f'width="{extent.width * zoom:.0f}" height="{extent.height * zoom:.0f}">'
        f"<title>{escape(say(scene.name, lang))}</title>"
        f'<g transform="scale(1 -1)">{fragment(scene.at_rest(), lang)}</g></svg>'
    )


def view_box(extent: Extent) -> str:
    """The viewBox of a picture drawn inside `scale(1 -1)`, which puts y upwards."""
    return f"{extent.left:g} {-extent.top:g} {extent.width:g} {extent.height:g}"


def fragment(picture: Picture, lang: str) -> str:
    """The elements of a picture, y upwards."""
    if not picture:
        return ""
    body = "".join(_mark(mark, lang) for mark in picture)
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{body}</g>'


def _mark(mark: Mark, lang: str) -> str:
    if isinstance(mark, Shape):
        return _shape(mark)
    if isinstance(mark, Label):
        return _label(mark, lang)
    return _image(mark) if isinstance(mark, Image) else _inset(mark, lang)


def _image(image: Image) -> str:
    """The element is the same wherever the image lies, so that a page can hold it once."""
    left, top = image.at.real - image.width / 2, image.at.imag + image.height / 2
    return (
        f'<g transform="matrix({image.width:g} 0 0 {-image.height:g} {left:g} {top:g})">'
        f'<image width="1" height="1" preserveAspectRatio="none" href="{image.data}"/></g>'
    )


def _inset(inset: Inset, lang: str) -> str:
    (low, high), scale, at = inset.corners, inset.scale, inset.at
    seen = Extent(low.real, low.imag, high.real, high.imag)
    return (
        f'<g transform="matrix({scale:g} 0 0 {scale:g} {at.real:g} {at.imag:g})">'
        f'<svg x="{seen.left:g}" y="{seen.bottom:g}" width="{seen.width:g}" '
        f'height="{seen.height:g}"><g transform="translate({-seen.left:g} {-seen.bottom:g})">'
        f"{fragment(inset.picture, lang)}</g></svg></g>"
    )


def _shape(shape: Shape) -> str:
    outline = shape.path.svg and f' d="{shape.path.svg}"'
    paint = _paint(shape.fill, shape.stroke, shape.width, shape.dash, shape.opacity)
    return f"<path{outline}{paint}/>"


@lru_cache(maxsize=512)
def _paint(fill: str | None, stroke: str | None, width: float, dash: float, opacity: float) -> str:
    attributes = {
        "fill": fill,
        "stroke": stroke,
        "stroke-width": stroke and f"{width:.3g}",
        "stroke-dasharray": dash and f"{dash:.3g}",
        "opacity": opacity != 1 and f"{opacity:g}",
    }
    return "".join(f' {key}="{text}"' for key, text in attributes.items() if text)


@lru_cache(maxsize=2048)  # squared paper has its sixty numbers in every view
def _label(label: Label, lang: str) -> str:
    at, shrink, words = label.baseline, 1 / FONT_ZOOM, say(label.text, lang)
    size = label.size_of(words) * FONT_ZOOM
    return (
        f'<text transform="matrix({shrink} 0 0 {-shrink} {at.real:g} {at.imag:g})" '
        f'font-family="{FONT}" font-size="{size:g}" text-anchor="middle" '
        f'font-weight="{700 if label.bold else 400}" fill="{label.colour}">'
        f"{escape(words)}</text>"
    )
