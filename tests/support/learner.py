"""A pupil who goes through a lesson in the browser, and often slips before getting it right."""

import re
from functools import singledispatch
from itertools import product

from playwright.sync_api import expect

from mathgames.exercises.kinds.choice.editor import ChoiceEditor
from mathgames.exercises.kinds.complete.editor import CompleteEditor
from mathgames.exercises.kinds.identify.editor import IdentifyEditor
from mathgames.exercises.kinds.image.editor import CornersEditor, SquaresEditor
from mathgames.exercises.kinds.matrix.editor import MatrixEditor
from mathgames.exercises.kinds.pair import PairEditor
from mathgames.exercises.kinds.pond.editor import SearchEditor, WinEditor
from mathgames.exercises.kinds.symmetries.editor import SymmetriesEditor
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step
from mathgames.geometry import Line
from mathgames.katamini import Puzzle
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.targets import square_id
from mathgames.katamini.tiling import Tiling
from mathgames.language.voice import Voice
from mathgames.plane.pins import node_id
from mathgames.plane.subject import TO_MIDDLE
from tests.support.pupil import plan

NODE = re.compile(r"(-?\d+)([;,])(-?\d+)")
RAW_TEX = re.compile(r"\$|\\[(\[]")


@singledispatch
def picks(editor):
    """What to press on a blank screen, so that it holds the answer that this one holds."""
    raise NotImplementedError(editor)


@picks.register
def _(editor: ChoiceEditor):
    return editor.draft.split() + ["check"] * editor.takes_several


@picks.register
def _(editor: CornersEditor):
    return [*map(node_id, editor.pins.down), "check"]


@picks.register
def _(editor: SquaresEditor):
    return [*(node_id(middle - TO_MIDDLE) for middle in sorted(editor.coloured)), "check"]


@picks.register
def _(editor: IdentifyEditor):
    tool = [] if editor.pairing.find else [editor.tool]
    return [*tool, *map(node_id, editor.pins.down), "check"]


@picks.register
def _(editor: MatrixEditor):
    images = map(editor.problem.move, ((0, 0), (1, 0), (0, 1))[-editor.problem.size :])
    return [*map(node_id, images), "check"]


@picks.register
def _(editor: CompleteEditor):
    return [*map(square_id, sorted(editor.added)), "check"]


@picks.register
def _(editor: SymmetriesEditor):
    claim = editor.claim
    names = [name for name, line in editor.lines.items() if line in claim.lines]
    names += ["centre"] * claim.centre + ["none"] * claim.is_none
    return [*names, *[f"order-{claim.order}"] * bool(claim.order), "check"]


@picks.register
def _(editor: PairEditor):
    symmetry, place = editor.claim
    if place is None:
        return [symmetry]
    is_on = place.__contains__ if isinstance(place, Line) else place.__eq__
    return [symmetry, *[name for name, dot in editor.dots.items() if is_on(dot)][:2], "check"]


@picks.register
def _(editor: SearchEditor):
    return [*(square for pair in sorted(editor.pairs) for square in pair), "check"]


@picks.register
def _(editor: WinEditor):
    return [*editor.picked, *([] if editor.goal.game.owed else [editor.token]), "check"]


def slip(editor):
    """The picks of a near miss and those that take it back, or None for a kind with neither."""
    right = picks(editor)
    match editor:
        case ChoiceEditor():
            wrong = next(
                f"#{one.place + 1}" for one in editor.choices if one.place not in editor.picked
            )
            return ([wrong, "check"], [wrong]) if editor.takes_several else ([wrong], [])
        case PairEditor() if not editor.asks_place:
            return ["central" if right == ["axial"] else "axial"], []
        case SymmetriesEditor():
            wrong = [name for name, line in editor.lines.items() if line not in editor.claim.lines]
            line = (wrong or right)[0]
            return [line, *(one for one in right if "order" in one), "check"], [line]
        case SearchEditor():
            return [*right[:2], "check"], ["erase"]
        case PairEditor() | WinEditor():
            return None
    *first, last, check = right
    offered = {target.id for target in editor.view(Reveal()).scene.targets}.difference(right)
    return [*first, next(filter(offered.__contains__, beside(last))), check], ["erase"]


def beside(node):
    x, comma, y = NODE.fullmatch(node).groups()
    return (f"{int(x) + dx}{comma}{int(y) + dy}" for dx, dy in product((1, -1, 0), (0, 1, -1)))


class Learner:
    def __init__(self, game, name):
        self.game, self.name = game, name

    def go_through(self, lesson, lang):
        """From the first step to the last page, with a slip at every other step."""
        for number, step in enumerate(lesson.steps, 1):
            expect(self.game.element(f"go:{number}")).to_have_attribute("aria-pressed", "true")
            self._check(step)
            if isinstance(step, Step):
                question = step.question_for(lesson.id, self.name)
                editor = question.pose(question.key, Voice(lang, step.level or lesson.level))
                if number % 2 == 0:
                    self._slip(step, question, editor)
                self._answer(question, editor)
                self._check(step, "good")
            elif step.game == "board":
                self._fill(Puzzle.penta(step.options["n"], step.options["pieces"]))
                self._check(step, "good")
            is_browsing = not isinstance(step, Step) and step.game
            self.game.click("book:next" if is_browsing else "book:onward")

    def _slip(self, step, question, editor):
        undo = []
        if question.KIND == "number":
            foreseen = (one for one in question.why if one != question.right)
            self._write(str(next(foreseen, question.right + 1)))
        elif question.KIND != "penta" and slip(editor):
            wrong, undo = slip(editor)
            self.game.click(*wrong)
        else:
            return
        self._check(step, "bad")
        self.game.click(*undo)

    def _answer(self, question, editor):
        if question.KIND == "number":
            self._write(question.key)
        elif question.KIND == "penta":
            self._fill(question.puzzle, Tiling.parse(question.key))
        else:
            self.game.click(*picks(editor))

    def _write(self, text):
        self.game.type("answer", text)
        self.game.keys("Enter")

    def _fill(self, puzzle, tiling=None):
        self.game.root.locator(".mg-scene").scroll_into_view_if_needed()
        self.game.lay(plan(Position.start(puzzle), tiling))

    def _check(self, step, tone=None):
        assert tone in (None, self.game.tone), f"{step.id}: {self.game.note}"
        expect(self.game.root).not_to_contain_text(RAW_TEX)
