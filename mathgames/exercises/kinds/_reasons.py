"""The kit's verdict on a right answer, followed by the teacher's reason for it."""

from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.locale import LANGUAGES


def with_reason(verdict: Phrase, reason: Translated | None) -> Text:
    """Still a teacher's text, so that any maths in it is typeset."""
    if reason is None:
        return verdict
    return Translated(tuple((one, f"{verdict.say(one)} {reason.say(one)}") for one in LANGUAGES))
