"""How the lab's options make its first screen."""

from mathgames.lab import options
from mathgames.lab.screen import Lab
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.history import History
from mathgames.play.session import Session


def open_lab(
    voice: Voice,
    figure: object = None,
    moves: object = None,
    matrix: object = None,
    activity: str | None = None,
    activities: object = None,
    construction: bool = False,
) -> Session[Lab]:
    with speaking(voice.lang):
        tabs = None if activities is None else options.tabs(activities)
        state = options.opening(figure, moves, matrix, activity, tabs[0] if tabs else "move")
        lab = Lab(History.start(state), voice, tabs, options.switch("construction", construction))
    return Session(lab.showing_all(), voice)
