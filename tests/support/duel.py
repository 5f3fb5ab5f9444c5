"""Getting a duel to its first race."""

from mathgames import PentaDuel
from mathgames.play.screen import Press, Tap
from tests.support.pupil import after, note


def tap_first(screen):
    return after(screen, Tap(screen.view().scene.targets[0].id))


def dealt(rival, level="medium", seed=1):
    screen = PentaDuel(seed=seed)._session.screen
    return tap_first(after(screen, Tap(f"rival {rival}"), Tap(level), Tap("draw")))


def started(screen):
    screen = after(screen, Press("top"))
    for number in (3, 2, 1):
        assert (note(screen), screen.view().scene.targets) == (f"{number}…", ())
        screen = after(screen, Press(screen.view().timer.id))
    return screen
