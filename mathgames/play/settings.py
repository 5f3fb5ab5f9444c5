"""The button that opens the choice of a language and a level, and the buttons of that choice."""

from collections.abc import Collection

from mathgames.drawing import icons
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import LEVELS, Voice
from mathgames.play.screen import Button

#: The id of a choice is "settings:lang:fr"; link.js remembers those that are pressed.
SETTINGS = "settings"
CHOICES = {"lang": LANGUAGES, "level": LEVELS}


def settings_buttons(voice: Voice, offered: Collection[str], is_open: bool) -> list[Button]:
    if not offered:
        return []
    name = Phrase(f"settings.name.{'-'.join(offered)}")
    opener = Button(SETTINGS, name, icons.GLOBE, pressed=is_open, group="settings", name=name)
    choices = (_choice(voice, part, value) for part in offered for value in CHOICES[part])
    return [opener, *choices] if is_open else [opener]


def _choice(voice: Voice, part: str, value: str) -> Button:
    # A language is named in itself, for whoever cannot read the one on show.
    label = (
        Phrase("settings.language").say(value)
        if part == "lang"
        else Phrase(f"settings.level.{value}")
    )
    is_current = getattr(voice, part) == value
    return Button(f"{SETTINGS}:{part}:{value}", label, pressed=is_current, group="voice")
