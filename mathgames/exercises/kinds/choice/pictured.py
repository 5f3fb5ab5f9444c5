"""A choice that is a picture."""

from functools import cache, partial

from mathgames.exercises.faults import Faults
from mathgames.exercises.keys import Key, read_keys
from mathgames.exercises.picture import public_picture, read_picture
from mathgames.exercises.question import Keys
from mathgames.exercises.texts import Translated, read_full_text


class Pictured:
    def __init__(self, keys: Keys) -> None:
        #: At a level, as a question that serves as a picture is drawn.
        self.scene = cache(partial(read_picture, keys.get("picture")))
        declared = (
            Key("picture", "picture", lambda _: self.scene("lycee"), required=True),
            Key("alt", "text", read_full_text),
        )
        faults = Faults()
        faults.refuse_unknown(keys, [key.name for key in declared])
        self.alt: Translated | None = read_keys(declared, keys, faults, "choice").get("alt")
        faults.raise_any()
        self.public = {"picture": public_picture(keys["picture"])}
        self.public |= {"alt": self.alt.stored} if self.alt else {}
