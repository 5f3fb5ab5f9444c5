"""A step that is not graded: prose, with a picture or a game."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mathgames.drawing.scene import Scene
from mathgames.exercises.faults import Faults, among, switch
from mathgames.exercises.picture import described, read_picture
from mathgames.exercises.question import Keys
from mathgames.exercises.texts import read_full_text, read_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import read_level

GAMES = ("board", "ladder", "collection", "duel", "models", "volume", "koi", "lab", "drill")
#: Keys that only a question has, and that tell of a forgotten `kind`.
GRADED = ("points", "answer", "choices", "of", "axis", "centre", "vary", "count")


@dataclass(frozen=True)
class UngradedStep:
    id: str = ""
    title: Text = ""
    text: Text = ""
    picture: Scene | None = None
    challenge: bool = False
    level: str | None = None  # if not the lesson's
    game: str | None = None
    options: Keys = field(default_factory=dict)  # the arguments of the game's widget
    keys: Keys = field(default_factory=dict, compare=False)  # as they were written

    @classmethod
    def read(cls, keys: Keys, level: str) -> "UngradedStep":
        faults, values = Faults(), dict[str, Any]()
        readers: dict[str, Any] = {
            "id": str,
            "title": read_text,
            "text": read_text,
            "picture": partial(read_picture, level=level),
            "alt": read_full_text,
            "challenge": switch,
            "level": read_level,
            "game": partial(among, GAMES),
        }
        for key in filter(keys.__contains__, readers):
            with faults.at(key):
                values[key] = readers[key](keys[key])
        options = {key: value for key, value in keys.items() if key not in readers}
        if "game" in keys:
            if "picture" in keys:
                faults.add("picture", Phrase("lesson.game_picture"))
        elif options.keys() & GRADED:
            faults.add("kind", Phrase("lesson.no_kind"))
        else:
            faults.refuse_unknown(options, (*readers, "kind"))
        faults.raise_any()
        return cls(**described(values), options=options, keys=keys)
