"""Pages to a PDF file."""

import io

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, Transform, TransformedBbox

from mathgames.classroom.paper.jobs import Job
from mathgames.classroom.paper.layout.boxes import Box, Drawing, SetText
from mathgames.classroom.paper.layout.pages import SIZES
from mathgames.classroom.written import Written
from mathgames.drawing.artist import PictureArtist
from mathgames.drawing.path import Spot

MM_PER_INCH = 25.4


def write_pdf(job: Job, size: str, *, duplex: bool) -> int:
    """Gives the number of pages. With `duplex`, each booklet starts on the front of a sheet."""
    content, about = (
        io.BytesIO(),
        {"Title": job.title, "Creator": "mathgames", "CreationDate": None},
    )
    # The user's own matplotlib settings, such as a tight frame, would change the scale.
    with style.context(["default", {"pdf.fonttype": 42}]), PdfPages(content, metadata=about) as pdf:
        for booklet in job.booklets:
            for page in booklet:
                pdf.savefig(_figure(page, job.lang, size))
            if duplex and pdf.get_pagecount() % 2:
                pdf.savefig(_figure(Box(), job.lang, size))
        count: int = pdf.get_pagecount()
    Written(job.path.parent).write({job.path.name: content.getvalue()}, job.purpose)
    return count


def _figure(page: Box, lang: str, size: str) -> Figure:
    width, height = sorted(SIZES[size], reverse=page.width > page.height)
    figure = Figure(figsize=(width / MM_PER_INCH, height / MM_PER_INCH))
    in_mm = Affine2D().scale(1 / MM_PER_INCH) + figure.dpi_scale_trans
    for ink, at, scale in page.inks(complex(width - page.width, height - page.height) / 2):
        at = complex(at.real, height - at.imag)
        if isinstance(ink, SetText):
            figure.add_artist(_text(ink, at, scale, in_mm))
        else:
            figure.add_artist(_picture(ink, at, scale, in_mm, lang))
    return figure


def _text(words: SetText, at: Spot, scale: float, in_mm: Transform) -> Artist:
    font = words.font.properties(words.text)
    font.set_size(words.font.size * scale)
    text = Text(at.real, at.imag, words.text, color=words.font.colour, fontproperties=font)
    text.set(parse_math=False, transform=in_mm)
    if hasattr(text, "set_fontfeatures"):  # from matplotlib 3.11
        text.set_fontfeatures(["-kern", "-liga"])  # as measured, and "L’é" does not look like "Ľé"
    return text


def _picture(drawing: Drawing, at: Spot, scale: float, in_mm: Transform, lang: str) -> Artist:
    extent, artist = drawing.extent, PictureArtist(drawing.picture, lang)
    to_page = Affine2D().translate(-extent.left, -extent.top).scale(scale)
    artist.set_transform(to_page.translate(at.real, at.imag) + in_mm)
    if drawing.clipped:
        artist.set_clip_box(TransformedBbox(Bbox.from_extents(*extent), artist.get_transform()))
    return artist
