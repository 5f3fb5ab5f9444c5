"""The files that nobody handed in."""

import re

from mathgames.play.files import OWN_PREFIX

CORRECTIONS_SUFFIX = ".corrections.toml"

_IGNORED = re.compile(
    rf"{re.escape(OWN_PREFIX)}.*|.*{re.escape(CORRECTIONS_SUFFIX)}"
    r"|\.DS_Store|\._.*|__MACOSX|\.localized|Icon\r|\.Spotlight-V100|\.fseventsd|\.Trash.*"
    r"|Thumbs\.db|desktop\.ini|~\$.*|\$RECYCLE\.BIN|System Volume Information|.*:Zone\.Identifier"
    r"|\.directory|\.~.*|\.nfs[0-9a-f]+|\.git|\.gitkeep|\.ipynb_checkpoints|__pycache__",
    flags=re.IGNORECASE,
)


def is_ignored(name: str) -> bool:
    """Whether a file or a folder of this name is the kit's own, or a system's."""
    return _IGNORED.fullmatch(name) is not None
