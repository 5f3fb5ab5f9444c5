"""A pupil who plays through a screen's own gestures."""

from functools import reduce

from mathgames import PentaVolume, katamini
from mathgames.katamini import art
from mathgames.katamini.board.position import twists_towards
from mathgames.language.catalogue import say
from mathgames.play.screen import Drop, Press, Tap


def after(screen, *gestures):
    """Each gesture must be one that the screen offers."""

    def react(screen, gesture):
        assert screen.view().offers(gesture), gesture
        return screen.react(gesture)

    return reduce(react, gestures, screen)


def note(screen, lang="en"):
    return say(screen.view().note.text, lang).replace("\u00a0", " ")


def plan(position, tiling=None):
    """For each piece of a tiling: its name, the buttons that turn it, and its squares."""
    waiting = list(position.tiles)
    for placement in (tiling or katamini.solve(position.puzzle)).placements:
        tile = next(tile for tile in waiting if tile.piece == placement.piece)
        waiting.remove(tile)
        yield tile.name, twists_towards(tile, placement.cells), placement.cells


def solving(position, tiling=None, owner="", time=0):
    """The gestures that fill an empty board."""
    for name, twists, cells in plan(position, tiling):
        turned = position.named[name].twisted(twists)
        at = art.middle(turned.anchor) + complex(*min(cells)) - complex(*min(turned.cells))
        yield Tap(owner + name)
        yield from (Press(owner + twist) for twist in twists)
        yield Drop(owner + name, at, time=time)


def picks_that_build(solid):
    """The pieces, buttons and squares that build a solid, in order."""
    model = PentaVolume(solid)._session.screen
    while model.build.empty:
        model = after(model, *[Press("hint")] * 4)
        cubes = model.hint.lay[1]
        twists = model.block.twists_towards(cubes)
        model = after(model, *map(Press, twists))
        square = next(
            ",".join(map(str, one)) for one in cubes if model.landing(model.block, one) == cubes
        )
        yield from (model.chosen, *twists, square)
        model = after(model, Tap(square))
