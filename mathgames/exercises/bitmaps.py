"""From a picture's file to plain pixels, which hold no script, no address and no metadata.

A site has none of these libraries, and needs none: its lessons carry what is made here.
"""

import re
import warnings
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple
from unicodedata import category
from xml.etree.ElementTree import Element, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from PIL import Image, ImageOps

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote

MOST_MEGAPIXELS = 50
MOST_SVG_MEGABYTES = 2
MOST_SVG_PARTS = 20_000
#: What a picture is reduced to, in pixels and in bytes.
LONGEST_SIDE, MOST_KEPT = 1200, 250_000

_SIGNATURES = {"PNG": rb"\x89PNG", "JPEG": rb"\xff\xd8\xff", "SVG": rb"(?s).{,2000}<svg\b"}
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")


class Bitmap(NamedTuple):
    format: str
    content: bytes
    width: int
    height: int


@lru_cache(maxsize=16)
def bitmap(content: bytes, claimed: str) -> Bitmap:
    """Upright, on white, and small. `claimed` is the format that the file's name gives."""
    found = next((name for name, start in _SIGNATURES.items() if re.match(start, content)), claimed)
    if found != claimed:
        raise UnreadableError(Phrase("picture.mislabelled", format=found, ending=found.lower()))
    with _decoding(claimed):
        image = _opened(_rendered(content) if claimed == "SVG" else content)
        return _encoded(_flattened(image), is_photo=claimed == "JPEG")


@contextmanager
def _decoding(claimed: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, which is dropped
            yield
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise IllegalError(Phrase("picture.pixels", most=MOST_MEGAPIXELS)) from error
    except DefusedXmlException as error:
        raise IllegalError(Phrase("picture.entities")) from error
    except Exception as error:  # decoders have no one error for a damaged file
        raise UnreadableError(Phrase("picture.damaged", format=claimed)) from error


def _opened(content: bytes) -> Image.Image:
    """Only its header is read."""
    image = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
    if image.width * image.height > MOST_MEGAPIXELS * 10**6:
        raise Image.DecompressionBombError
    return image


def _flattened(image: Image.Image) -> Image.Image:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits of grey, which would be clipped to white
        image = image.point(lambda grey: grey / 257).convert("L")
    image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _encoded(image: Image.Image, *, is_photo: bool) -> Bitmap:
    """A drawing keeps its sharp lines, if that fits."""
    for format_, quality in (("PNG", 0), ("JPEG", 85), ("JPEG", 65))[is_photo:]:
        image.save(content := BytesIO(), format_, quality=quality)
        if content.tell() <= MOST_KEPT:
            return Bitmap(format_.lower(), content.getvalue(), *image.size)
    return _encoded(ImageOps.scale(image, 0.75), is_photo=True)


def _rendered(content: bytes) -> bytes:
    """An SVG as a PNG. resvg runs no script, and gets only the tree that was checked."""
    import resvg_py

    from mathgames.drawing import fonts

    if len(content) > MOST_SVG_MEGABYTES * 10**6:
        raise IllegalError(Phrase("picture.bytes", most=MOST_SVG_MEGABYTES))
    root = fromstring(content)
    if root.tag == "svg":  # copied out of a web page; resvg would drop its text
        root.set("xmlns", _SVG.strip("{}"))
    for element in root.iter():
        _require_self_contained(element)
    if _parts_drawn(root) > MOST_SVG_PARTS:
        raise IllegalError(Phrase("picture.parts", most=MOST_SVG_PARTS))
    if missing := fonts.fonts_for(_letters(root)).missing:  # which resvg would draw as boxes
        raise IllegalError(Phrase("picture.letters", letters=quote("".join(sorted(missing)))))
    return resvg_py.svg_to_bytes(
        tostring(root, encoding="unicode"),
        width=LONGEST_SIDE,
        height=LONGEST_SIDE,
        dpi=96,
        font_files=fonts.carried_files(),
        font_family="DejaVu Sans",
        sans_serif_family="DejaVu Sans",
        serif_family="DejaVu Serif",
        monospace_family="DejaVu Sans Mono",
    )


def _letters(root: Element) -> set[str]:
    texts = (one for one in root.iter() if one.tag.removeprefix(_SVG) == "text")
    letters = set("".join(part for one in texts for part in one.itertext()))
    return {letter for letter in letters if category(letter) not in ("Cc", "Cf")}  # unseen


def _addresses(element: Element) -> list[str]:
    """Those of what it draws; a link's is only followed."""
    found = (value for name, value in element.items() if name.rpartition("}")[2] == "href")
    return [] if element.tag.removeprefix(_SVG) == "a" else [value.strip() for value in found]


def _require_self_contained(element: Element) -> None:
    is_image = element.tag.removeprefix(_SVG) == "image"  # whose "#a" would be a file's name
    for address in _addresses(element):
        if embedded := _EMBEDDED.fullmatch(address):
            _opened(b64decode(embedded[1]))
        elif is_image or not re.fullmatch(r"#[^/\\]*", address):
            raise IllegalError(Phrase("picture.external", address=quote(address)))


def _parts_drawn(root: Element) -> int:
    """Each as often as it is used, since a few lines can use each other a billion times."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}

    @cache
    def count(element: Element) -> int:
        names = [address[1:] for address in _addresses(element)]
        names += _REFERENCE.findall(" ".join(element.attrib.values()))
        return 1 + sum(map(count, (*element, *(by_id[name] for name in names if name in by_id))))

    return count(root)
