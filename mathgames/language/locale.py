"""The language used when nobody asks for one."""

import locale
import os

LANGUAGES = ("en", "fr")

_configured: str | None = None


def set_default_language(lang: str) -> None:
    global _configured
    _configured = lang


def is_configured() -> bool:
    return _configured is not None


def default_language() -> str:
    """The configured language, else French on a French system, else English."""
    return _configured or ("fr" if _system_locale().lower().startswith("fr") else "en")


def other_language(lang: str) -> str:
    return next(other for other in LANGUAGES if other != lang)


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    # Windows sets none of those, and answers "French_France" here.
    return locale.setlocale(locale.LC_CTYPE)
