"""Alone without cards: find as many different Pentas as possible."""

from dataclasses import dataclass, replace

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.path import box, spot
from mathgames.drawing.scene import IS_NARROW, Extent, Scene, Sprite
from mathgames.geometry import Isometry, Point, translation
from mathgames.geometry.cells import bounds, moved
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini import art, scene
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.pieces import ROWS
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Phrase
from mathgames.play.controls import BACK, with_way_on
from mathgames.play.history import RESTART, History
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, View


@dataclass(frozen=True)
class Repeat:
    """A Penta that had been found before."""

    number: int  # of the earlier one, from 1
    symmetry: Isometry  # of the board, which takes this one to the earlier one


@dataclass(frozen=True)
class Collection:
    position: Position
    found: tuple[Tiling, ...] = ()
    repeat: Repeat | None = None  # set while the board holds one

    def play(self, move: str) -> "Collection":
        position = self.position.play(move)
        if not position.solved:
            return Collection(position, self.found)
        if self.position.solved and position.tiling == self.position.tiling:
            return replace(self, position=position)
        if repeat := self._earlier(position):
            return Collection(position, self.found, repeat)
        return Collection(position, (*self.found, position.tiling))

    def restarted(self) -> "Collection":
        """An empty board; the collection stays."""
        return Collection(self.position.restarted(), self.found)

    def _earlier(self, position: Position) -> Repeat | None:
        for symmetry in symmetries(position.puzzle.region):
            if (image := symmetry(position.tiling)) in self.found:
                return Repeat(self.found.index(image) + 1, symmetry)
        return None


# The board with the Pentas found so far, their album, and why a repeat is one.

PAGE = 24
STRIP_HEIGHT = 1.3


@dataclass(frozen=True)
class CollectionScreen:
    table: Table[Collection]
    page: int | None = None  # of the album, while it is open
    compares: bool = False

    @property
    def history(self) -> History[Collection]:
        return self.table.history

    def resumed(self, history: History[Collection]) -> "CollectionScreen":
        return CollectionScreen(self.table.resumed(history))

    def react(self, gesture: Gesture) -> "CollectionScreen":
        match gesture:
            case Press("album"):
                return replace(self, page=0)
            case Press("previous" | "next" as way):
                return replace(self, page=(self.page or 0) + (1 if way == "next" else -1))
            case Press("back"):
                return self.resumed(self.history)
            case Press("onwards"):
                return self.resumed(self.history.play(RESTART))
        return self._with(self.table.react(gesture))

    def played(self, move: str) -> "CollectionScreen":
        return self._with(self.table.played(move))

    def _with(self, table: Table[Collection]) -> "CollectionScreen":
        repeat = table.history.state.repeat
        return CollectionScreen(
            table, compares=bool(repeat) and repeat != self.history.state.repeat
        )

    def view(self) -> View:
        state = self.history.state
        if self.page is not None:
            return _album(state.found, self.page)
        if self.compares and state.repeat:
            return _comparison(state, state.repeat)
        view = self.table.view()
        album = Button("album", Phrase("button.album", count=len(state.found)), group="mode")
        board = view.scene if IS_NARROW.get() else _with_strip(view.scene, state.found)
        view = replace(view, scene=board, buttons=(*view.buttons, album))
        if state.position.solved:
            view = with_way_on(view, Phrase("button.find_another"))
        if state.repeat:
            return replace(view, note=Note(Phrase("collection.again", number=state.repeat.number)))
        if state.position.solved:
            return replace(
                view, note=Note(Phrase("collection.new", count=len(state.found)), "good")
            )
        return (
            view
            if self.history.moves or self.table.chosen or self.table.hint.step
            else replace(view, note=Note(Phrase("collection.start")))
        )


def _with_strip(board: Scene, found: tuple[Tiling, ...]) -> Scene:
    """The newest Pentas, on a shelf under the tray."""
    extent = board.extent._replace(bottom=board.extent.bottom - STRIP_HEIGHT)
    y, x = extent.bottom + STRIP_HEIGHT / 2, extent.left + 0.5
    shelf = box(complex(extent.middle.real, y), extent.width - 0.3, STRIP_HEIGHT - 0.1, 0.25)
    marks: Picture = (Shape(shelf, palette.WHITE, palette.HOLLOW),)
    if not found:
        marks += (
            Label(
                Phrase("collection.empty"), complex(extent.middle.real, y), 0.36, palette.SOFT_INK
            ),
        )
    for tiling in reversed(found):
        picture = tiling.picture()
        width = 1.05 * picture.extent.width / picture.extent.height
        if x + width > extent.right - 0.3:
            break
        marks += picture.fitted(complex(x + width / 2, y), width, 1.05)
        x += width + 0.3
    return replace(board, extent=extent, ground=(*board.ground, *marks))


def _album(found: tuple[Tiling, ...], page: int) -> View:
    numbered = list(enumerate(found, 1))[page * PAGE :][:PAGE]
    options = [
        MenuItem(str(n), Phrase("collection.number", number=n), one.picture())
        for n, one in numbered
    ]
    turns = (("previous", icons.BACK, page > 0), ("next", icons.GO, len(found) > (page + 1) * PAGE))
    pages = (
        Button(way, Phrase(f"button.{way}"), icon, enabled=enabled, group="history", repeats=True)
        for way, icon, enabled in turns
    )
    buttons = (*pages, replace(BACK, icon=(), group="mode"))
    count = Phrase("collection.count" if found else "collection.none", count=len(found))
    album = replace(menu(count, options, 6 if len(options) > 6 else 3), targets=())
    return View(album, Note(count), buttons, Phrase("collection.help"))


def _comparison(state: Collection, repeat: Repeat) -> View:
    """The earlier Penta at the origin, and the new one where a single move brings it there."""
    region = state.position.puzzle.region
    aside = translation(_gap(repeat.symmetry, bounds(region).width))
    move = repeat.symmetry @ aside.inverse()
    earlier, new = state.found[repeat.number - 1], aside(state.position.tiling)
    both = bounds(region | moved(region, aside))
    extent = Extent(both.left - 2.2, both.bottom - 2, both.right + 2, both.top + 2.2)
    faded = Shape(art.outline(moved(region, aside)), palette.PAPER, opacity=0.35)
    captions = (
        Label(text, spot(bounds(cells).middle) + (ROWS / 2 + 0.5) * 1j, 0.5, bold=True)
        for text, cells in (
            (Phrase("collection.number", number=repeat.number), region),
            (Phrase("collection.yours"), moved(region, aside)),
        )
    )
    ground = (
        scene.graph_paper(extent),
        *scene.axes(extent),
        *earlier.picture().ground,
        *new.picture().ground,
        faded,
        *captions,
    )
    sprites = (
        Sprite(earlier.picture().ground, move, delay=0.8, duration=1.6),
        Sprite(guides.guide(move, both.middle, max(both.width, both.height) / 2 + 4, 0.18)),
    )
    return View(
        Scene(Phrase("penta.tiling"), extent, ground, sprites=sprites),
        Note(Phrase("collection.repeat", number=repeat.number)),
        (replace(BACK, tone="main"),),
        Phrase("collection.help"),
        (Entry(Phrase("collection.entry", number=repeat.number), move),),
        focus="back",
    )


def _gap(symmetry: Isometry, columns: int) -> Point:
    """A step that clears the board, and is square to the axis so that a mirror stays a mirror."""
    if not symmetry.axis or not symmetry.axis.direction.x:
        return Point(columns + 2, 0)
    slope = symmetry.axis.direction.y
    return Point(ROWS + 1, -slope * (ROWS + 1)) if slope else Point(0, ROWS + 2)
