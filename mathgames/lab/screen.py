"""The lab on the stage: its tabs, and the way from a gesture to a move."""

from dataclasses import dataclass, field, replace
from functools import reduce

from mathgames.drawing.scene import Lattice, Track
from mathgames.lab import controls, options
from mathgames.lab.activity import Context, points_in, spell
from mathgames.lab.controls import AMOUNT, CORNERS, MOVES, Drafts
from mathgames.lab.figure_art import FIGURE
from mathgames.lab.gallery import SKETCH, OpenPolygon, gallery
from mathgames.lab.state import ACTIVITIES, LabState
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, speaking
from mathgames.language.voice import Voice
from mathgames.plane.paper import from_steps
from mathgames.play.controls import HISTORY_BUTTONS, history_buttons, travel
from mathgames.play.history import History
from mathgames.play.saves import Deal, FilePath, SavedGame, SavedSession
from mathgames.play.screen import Button, Drop, Gesture, Note, Press, Tap, Type, View, cached_view

_OWN_FIGURES = ("polygon", "lettered", "diagram")
#: After these moves the note says what to do, and not what has just been seen,
#: and the whole picture is in sight.
_FRESH_STARTS = ("open", "figure", *_OWN_FIGURES, "of", "paper", "next")
LONGEST_MOVE = 10_000  # a polygon lists its corners
_MOST_OPENING = 8  # moves


@dataclass(frozen=True)
class Lab:
    history: History[LabState]
    voice: Voice
    tabs: tuple[str, ...] | None = None  # if None, those of the level, and a way to the others
    construction: bool = False
    sees_all: bool = False
    advanced: bool = False  # what the level does not teach is in front too
    browsing: bool = False
    sketch: OpenPolygon | None = None
    unfinished: tuple[OpenPolygon, Drafts] | None = None  # a sketch that was left, and its field
    drafts: Drafts = field(default_factory=dict)
    last: str = ""
    remark: Note | None = None  # said in place of the activity's note

    @property
    def state(self) -> LabState:
        return self.history.state

    def played(self, move: str) -> "Lab":
        """The lab after a move, which counts for undo only if it changes something."""
        if len(move) > LONGEST_MOVE:
            raise IllegalError(Phrase("lab.error.long"))
        history, verb = self.history.play(move), move.split()[0]
        kept = self.history if history.state == self.state else history
        lab = replace(self._tidy(), history=kept)
        lab = replace(lab, unfinished=None) if verb in _OWN_FIGURES and self.sketch else lab
        return lab.showing_all() if verb in _FRESH_STARTS else replace(lab, last=verb)

    def resumed(self, history: History[LabState]) -> "Lab":
        return replace(self._tidy(), history=history).showing_all()

    def in_voice(self, voice: Voice) -> "Lab":
        return replace(self, voice=voice)

    def showing_all(self) -> "Lab":
        """Zoomed out if, and only if, an image is off the paper."""
        near, wide = (replace(self, sees_all=sees_all) for sees_all in (False, True))
        return near if near.view().scene.extent == wide.view().scene.extent else wide

    def _calm(self) -> "Lab":
        return replace(self, last="", remark=None)

    def _tidy(self) -> "Lab":
        lab = replace(self._calm(), browsing=False, sketch=None, drafts={})
        if not self.sketch:
            return lab
        is_begun = self.sketch.corners or self.drafts.get(CORNERS)
        return replace(lab, unfinished=(self.sketch, self.drafts) if is_begun else None)

    def react(self, gesture: Gesture) -> "Lab":
        try:
            lab = self._react(gesture)
            lab.view()  # which may pass the limits of exact numbers
        except InputError as error:
            return replace(self._calm(), remark=Note(error.phrase, "bad"))
        return lab

    def _react(self, gesture: Gesture) -> "Lab":
        match gesture:
            case Press(button) if button in HISTORY_BUTTONS:
                return replace(self._tidy(), history=travel(self.history, button))
            case Press(button):
                return self._pressed(button.removeprefix("lab."))
            case Drop(target, at):
                drag = next(one.drag for one in self.view().scene.targets if one.id == target)
                if drag and isinstance(drag.lattice, Track):
                    lab = self.played(f"set {target} {drag.lattice.nearest(at).value}")
                    # A slider keeps its place on the screen at any zoom, and a dial does not.
                    return lab if drag.lattice.is_loop else lab.showing_all()
                if drag and isinstance(drag.lattice, Lattice):
                    return self.played(f"drag {target} {spell([drag.lattice.nearest(at)])}")
            case Tap(target):
                return self._tapped(target)
            case Type(name, text):
                typed = replace(self._calm(), drafts={**self.drafts, name: text})
                return typed if name in (MOVES, CORNERS) else typed._following_entries()
        return self

    def _pressed(self, button: str) -> "Lab":
        calm = self._calm()
        changes = {
            "construction": replace(calm, construction=not self.construction, last=button),
            "zoom": replace(calm, sees_all=not self.sees_all),
            "more": replace(calm, advanced=not self.advanced),
            "gallery": replace(self._tidy(), browsing=True),
            "back": self._tidy(),
            "watch": replace(calm, last=button),
            "check": replace(calm, last=button),
            "type": replace(calm, drafts={MOVES: ""}),
            "rub": replace(calm, sketch=self.sketch and self.sketch.rubbed()),
        }
        if button in ("apply", "finish"):
            return self._applied()
        if button == "watch" and self._amounts:
            return replace(self._applied(), last=button)
        return changes.get(button) or self.played(button.replace(".", " "))

    def _tapped(self, target: str) -> "Lab":
        words = target.split(".")
        if self.sketch:
            point = from_steps(points_in(words[1:])[0], self.state.ruling)
            if self.sketch.closes_at(point):
                return self.played(f"polygon {spell(self.sketch.corners)}")
            return replace(self._calm(), sketch=self.sketch.reaching(point))
        if target == SKETCH:
            sketch, drafts = self.unfinished or (OpenPolygon(), {})
            return replace(self._tidy(), sketch=sketch, drafts=drafts)
        if self.browsing and target == f"figure.{self.state.subject.name}":
            return self._tidy()
        if self.browsing or self.state.opened == "square":
            return self.played(" ".join(words))
        if target == FIGURE and self.state.opened != "matrix":
            return self._pressed("watch")
        if words[0] == "tool" and (turned := self.played(f"reverse {target}")).state != self.state:
            return turned
        return replace(self._calm(), remark=Note(Phrase("lab.note.drag_me")))

    @property
    def _amounts(self) -> Drafts:
        return {name: text for name, text in self.drafts.items() if name.startswith(AMOUNT)}

    def _applied(self) -> "Lab":
        lang, corners, moves = self.voice.lang, self.drafts.get(CORNERS), self.drafts.get(MOVES)
        if self._amounts:
            settings = (options.amount_move(*draft, lang) for draft in self._amounts.items())
            return reduce(Lab.played, settings, self).showing_all()
        if corners:
            move = options.written_move(corners, self.state.ruling, lang)
        elif self.sketch:
            move = f"polygon {spell(self.sketch.corners)}"
        elif moves is None:
            move = options.entries_move(self.state.matrix.move, self.drafts, lang)
        elif moves.strip():
            move = options.tools_move(moves, self.state, lang)
        else:
            return self._tidy()
        return self.played(move).showing_all()

    def _following_entries(self) -> "Lab":
        """The picture follows the fields whenever they make sense."""
        try:
            return replace(self._applied(), drafts=self.drafts)
        except InputError as error:
            is_whole = isinstance(error, IllegalError)  # else it may be only half typed
            return replace(self, remark=Note(error.phrase, "bad" if is_whole else "info"))

    @cached_view
    def view(self) -> View:
        voice = Voice(self.voice.lang, "lycee") if self.advanced else self.voice
        subject, ruling = self.state.subject, self.state.ruling
        context = Context(subject, ruling, voice, self.construction, self.sees_all, self.last)
        if self.sketch:
            view = self.sketch.view(self.drafts, ruling, graduated=context.has_coordinates)
        elif self.browsing:
            view = gallery(subject.name, ruling, has_sketch=bool(self.unfinished))
        else:
            view = self._with_fields(self.state.activity.view(context), context)
            if self.last == "check" and view.note.tone == "good":  # the search is over
                view = replace(view, buttons=tuple(map(_main_if_next, view.buttons)))
            view = replace(view, buttons=(*view.buttons, *history_buttons(self.history)))
        # What lies beyond the level is still put in the level's words.
        note, worded = self.remark or view.note, self.voice.worded
        tools = (replace(button, label=worded(button.label)) for button in view.buttons)
        return replace(
            view, note=replace(note, text=worded(note.text)), buttons=(*self._tabs(voice), *tools)
        )

    def _with_fields(self, view: View, context: Context) -> View:
        applying = (controls.action("apply"), *view.buttons)
        if self.state.opened == "matrix":
            form = controls.matrix_form(self.state.matrix.move, self.drafts, self.voice.lang)
            return replace(view, forms=(form,), buttons=applying)
        if MOVES in self.drafts:
            form, note = (
                controls.line_form(MOVES, self.drafts, "lab.apply"),
                Phrase("lab.typed.note"),
            )
            return replace(view, forms=(form,), buttons=applying, note=Note(note), focus=MOVES)
        forms = controls.amount_forms(self.state.activity.tools, self.drafts, self.voice.lang)
        view = replace(view, forms=forms)
        if self.state.opened in ("move", "chain") and context.voice.knows("coordinates"):
            return replace(view, buttons=(controls.action("type", "t"), *view.buttons))
        return view

    def _tabs(self, voice: Voice) -> list[Button]:
        taught = [name for name, notion in ACTIVITIES.items() if voice.knows(notion)]
        first, opened = self.history.states[0].opened, self.state.opened
        names = dict.fromkeys((*(self.tabs or taught), first, opened))
        tabs = [controls.tab(name, pressed=name == opened) for name in names]
        if self.tabs is None and not self.voice.has_reached("lycee"):
            tabs.append(controls.more(is_open=self.advanced))
        return tabs if len(tabs) > 1 else []


def _main_if_next(button: Button) -> Button:
    return replace(button, tone="main") if button.id == "lab.next" else button


def open_lab(
    voice: Voice,
    figure: object = None,
    moves: object = None,
    matrix: object = None,
    activity: str | None = None,
    activities: object = None,
    construction: bool = False,
    paper: object = None,
    of: object = None,
    save: FilePath | None = None,
) -> SavedSession[Lab]:
    with speaking(voice.lang):
        tabs = None if activities is None else options.tabs(activities)
        given = {"figure": figure, "moves": moves, "matrix": matrix, "paper": paper, "of": of}
        opening = options.opening(given, activity, tabs[0] if tabs else "move")
        state = LabState.after(opening)
        lab = Lab(History.start(state), voice, tabs, options.switch("construction", construction))
    # The options may be any objects, so their text only shows whether they are the same as before.
    drawn = figure if paper is None and of is None else (figure, paper, of)
    asked = {"figure": drawn, "moves": moves, "matrix": matrix, "activity": state.opened}
    game = replace(
        LAB,
        first_screen=lambda _deal: lab.showing_all(),
        drawn=lambda deal: deal | {"opening": opening},
    )
    return game.dealt({name: str(value) for name, value in asked.items()}, voice, save)


def _first_screen(deal: Deal) -> Lab:
    if "opening" not in deal:
        raise UnreadableError(Phrase("lab.error.no_opening"))
    opening = deal["opening"]
    is_short = isinstance(opening, list) and len(opening) <= _MOST_OPENING
    if not (is_short and all(isinstance(one, str) and len(one) <= LONGEST_MOVE for one in opening)):
        raise UnreadableError(Phrase("save.field", name="opening"))
    return Lab(History.start(LabState.after(opening)), Voice.choose())


LAB = SavedGame("lab", _first_screen, longest_move=LONGEST_MOVE)
