"""The notebooks and the lessons that come with the kit."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped(folder: str) -> list[Path]:
    """The files of "notebooks" or "lessons", in order of name."""
    # A wheel carries them inside the package; a checkout has them beside it.
    home = _PACKAGE if (_PACKAGE / "notebooks").exists() else _PACKAGE.parent
    return sorted(path for path in (home / folder).glob("*") if path.suffix in {".ipynb", ".toml"})
