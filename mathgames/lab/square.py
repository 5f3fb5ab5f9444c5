"""The 8 symmetries of the square, and the table of what any two of them make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mathgames.drawing import menu
from mathgames.drawing.scene import Scene
from mathgames.geometry import Isometry
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.isometry import composed
from mathgames.lab import buttons, square_art
from mathgames.lab.chain import entries
from mathgames.lab.setting import Setting
from mathgames.lab.square_art import CELLS, NAMES, Cell
from mathgames.lab.subject import Subject
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Note, View


def result(first: int, second: int) -> int:
    return SQUARE_SYMMETRIES.index(SQUARE_SYMMETRIES[second] @ SQUARE_SYMMETRIES[first])


@dataclass(frozen=True)
class Square:
    picked: tuple[int, ...] = ()  # one symmetry, or two in the order that they are made
    filled: frozenset[Cell] = frozenset()

    @property
    def move(self) -> Isometry:
        return composed(self.steps)

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return tuple(SQUARE_SYMMETRIES[one] for one in self.picked)

    def play(self, words: Sequence[str], subject: Subject) -> "Square":
        match words:
            case ["reveal"]:
                return replace(self, filled=frozenset(CELLS))
            case ["swap"]:
                return self._tried(*self.picked[::-1])
            case ["cell", first, second]:
                return self._tried(int(first), int(second))
        return replace(self, picked=(int(words[1]),))

    def _tried(self, first: int, second: int) -> "Square":
        return Square((first, second), self.filled | {(first, second)})

    def view(self, setting: Setting) -> View:
        results = {cell: result(*cell) for cell in self.filled}
        is_new = setting.last in ("row", "column", "cell", "swap", "watch")
        scene = Scene(
            Phrase("lab.square.scene"),
            menu.EXTENT,
            square_art.ground(results, self.picked),
            square_art.targets(results, self.picked),
            square_art.motion(self.steps, is_new=is_new),
        )
        return View(
            scene,
            self._note(setting),
            (
                buttons.action("watch", "w", enabled=bool(self.picked)),
                buttons.action("swap", "s", enabled=len(self.picked) == 2),
                buttons.action("reveal", enabled=len(self.filled) < len(CELLS)),
            ),
            Phrase("lab.square.help"),
            entries(self.steps),
        )

    def _note(self, setting: Setting) -> Note:
        if setting.last == "reveal":
            return Note(Phrase("lab.square.full"))
        if not self.picked:
            return Note(Phrase("lab.square.start"))
        if len(self.picked) == 1:
            return Note(Phrase("lab.square.single", move=NAMES[self.picked[0]]))
        first, second = self.picked
        made = result(first, second)
        told = Phrase("lab.square.two", first=NAMES[first], second=NAMES[second], move=NAMES[made])
        if first == second or (second, first) not in self.filled:
            return Note(told)
        order = "same" if result(second, first) == made else "differs"
        return Note(Joined((told, Phrase(f"lab.square.{order}"))))
