"""The one front end, and its other end in Python. A host carries messages between the two."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files

#: Each script comes after those that it imports.
_SCRIPTS = (
    *("dom", "echo", "link", "sprites", "orbits", "clocks", "targets", "followers"),
    *("pointer", "keyboard", "controls", "forms", "files", "fit", "fullscreen"),
    *("overlay", "marking", "morph", "builder"),
)


def script(entry: str) -> str:
    """The front end and a host's own script as one module, with no build step."""
    source = "\n".join([*(_text(f"{name}.js") for name in _SCRIPTS), entry])
    return re.sub(r"^import .*\n|^export (?!default)", "", source, flags=re.MULTILINE)


def styles() -> str:
    return _text("page.css") + _text("builder.css")


def logo() -> str:
    return _text("icon.svg")


def icon() -> str:
    """The logo, as an address that holds it."""
    return "data:image/svg+xml;base64," + b64encode(logo().encode()).decode()


def qr_code(address: str) -> str:
    """As an SVG element that takes the width it is given."""
    import segno

    return segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff")


@cache
def _text(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")
