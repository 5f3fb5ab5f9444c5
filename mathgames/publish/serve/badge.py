"""What a browser shows to get its pupil's work back: a name, and a secret that goes with it."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from mathgames.language.errors import InputError
from mathgames.workbook.names import read_name


@dataclass(frozen=True)
class Badge:
    name: str
    secret: str = field(default_factory=lambda: secrets.token_hex(32), repr=False)

    @classmethod
    def read(cls, cookie: str) -> "Badge | None":
        found = re.fullmatch(r"([0-9a-f]{64})\.(.+)", cookie)
        try:
            return cls(read_name(unquote(found[2])), found[1]) if found else None
        except InputError:
            return None

    @property
    def cookie(self) -> str:
        return f"{self.secret}.{quote(self.name, safe='')}"

    @property
    def owner(self) -> str:
        """Not the secret itself, since it is written in a hand-in, which may be passed around."""
        return hashlib.sha256(self.secret.encode()).hexdigest()[:32]
