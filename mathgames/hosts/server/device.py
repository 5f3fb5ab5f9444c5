"""A browser, known by the secret in its cookie. Who sits at it is for the workbook to ask."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Device:
    secret: str = field(default_factory=lambda: secrets.token_hex(32), repr=False)

    @classmethod
    def read(cls, cookie: str) -> "Device | None":
        """In a cookie from the time of format 1, a name follows the secret."""
        found = re.fullmatch(r"([0-9a-f]{64})(\..+)?", cookie)
        return cls(found[1]) if found else None

    @property
    def owner(self) -> str:
        """Not the secret itself, since it is written in a hand-in, which may be passed around."""
        return hashlib.sha256(self.secret.encode()).hexdigest()[:32]
