"""A pupil who presses everything."""

from mathgames.drawing import svg
from mathgames.geometry.matrices import to_tex
from mathgames.language.voice import Voice
from mathgames.play.screen import Drop, Grab, Press, Tap, Type
from mathgames.web import panel, protocol

TYPED = ("", "0", "1", "-1", "2", "1/2", "1,5", "(1; 2)", "x = 1", "y = x", "1/0", "<b>", "9" * 99)


def any_gesture(view, lots):
    extent, targets = view.scene.extent, view.scene.targets
    choices = [
        [Press(one.id) for one in view.buttons if one.enabled and not one.uploads],
        [Tap(one.id) for one in targets],
    ]
    if fields := [field for form in view.forms for row in form.rows for field in row]:
        choices.append([Type(lots.choice(fields).id, text) for text in TYPED])
    if view.timer:
        choices.append([Press(view.timer.id)])
    if movable := [one for one in targets if one.drag]:
        one = lots.choice(movable)
        anywhere = complex(
            lots.uniform(extent.left, extent.right), lots.uniform(extent.bottom, extent.top)
        )
        snap = lots.choice(one.drag.snaps or [anywhere])
        choices += [[Drop(one.id, snap)], [Grab(one.id), Drop(one.id, anywhere)]]
    return lots.choice(lots.choice([group for group in choices if group]))


def rampage(screen, lots, gestures):
    """Each screen that random gestures reach, with the one before; every view must be paintable."""
    view = screen.view()
    for count in range(gestures):
        before, screen = screen, screen.react(any_gesture(view, lots))
        view, voice = screen.view(), Voice(("en", "fr")[count % 2], lots.choice(["6e", "lycee"]))
        protocol.write_view(view, voice.lang)
        panel.to_html(view, voice, {"rule"}, to_tex)
        assert svg.document(view.scene, voice.lang)
        names = [one.id for one in (*view.scene.targets, *view.buttons)]
        assert len(set(names)) == len(names)
        yield before, screen
