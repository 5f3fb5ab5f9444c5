"""Are two neighbouring carps in axial symmetry, central symmetry, or neither? And about what?"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product, takewhile
from random import Random
from typing import NamedTuple, Self

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import box, circle, joined, spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises import carps
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.question import (
    CHECK,
    LONGEST_ANSWER,
    Keys,
    PaperForm,
    Question,
    Reveal,
    check_button,
)
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.koi import art, scene
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, SYMMETRIES, Pair
from mathgames.koi.pond import Pond
from mathgames.koi.verdict import Verdict, answer_buttons, relation_entry
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.notation import read_line, read_point, write_line, write_point
from mathgames.notation.objects import coordinates_of, is_line, is_number, line_of, point_of
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import (
    LINK,
    NUMBER,
    SIGN,
    Vocabulary,
    Word,
    brief,
    refuse_spoilers,
)
from mathgames.plane.moves import is_move, move_of
from mathgames.play.randomness import any_of
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, View

_VOCABULARY = Vocabulary("pair.typed.{meaning}")
_PLACING = (NUMBER, "named-axis", "origin")
_BY_ELEMENT = {"axis": AXIAL, "centre": CENTRAL}

HALF = Fraction(1, 2)
#: Each way to be neither tempts a wrong rule, and is drawn as often as the others.
TRAPS = ("glide reflection", "translation", "rotation")
DIAGONAL_SHARE = 1 / 3


class PairAnswer(NamedTuple):
    symmetry: str
    place: Line | Point | None = None

    @classmethod
    def read(cls, answer: object, lang: str | None, *, with_place: bool) -> "PairAnswer":
        symmetry, rest = split(_in_words(answer, with_place))
        if not rest:
            return cls(symmetry)
        if symmetry == NEITHER or not with_place:
            raise UnreadableError(Phrase("pair.unreadable", value=quote(answer)))
        return cls(symmetry, (read_line if symmetry == AXIAL else read_point)(rest, lang))

    @property
    def move(self) -> Isometry | None:
        if isinstance(self.place, Line):
            return reflection(self.place)
        return None if self.place is None else rotation(self.place, 180)

    def say(self, lang: str) -> str:
        name = Phrase(f"button.{self.symmetry}")
        return (name if self.place is None else Joined((name, self.place), ", ")).say(lang)

    def __str__(self) -> str:
        if isinstance(self.place, Line):
            return f"{self.symmetry} {write_line(self.place)}"
        return self.symmetry if self.place is None else f"{self.symmetry} {write_point(self.place)}"


def _in_words(answer: object, with_place: bool) -> object:
    """From Python: a move, an axis, a centre, or a word and its place."""
    match answer:
        case [str(word), place] if word in (AXIAL, CENTRAL):
            return str(PairAnswer(word, (line_of if word == AXIAL else point_of)(place)))
        case _ if is_move(answer):
            move = move_of(answer)
            if move.kind != "reflection" and not move.is_half_turn:
                raise UnreadableError(Phrase("pair.other_move"))
            claim = PairAnswer(AXIAL if move.flips else CENTRAL, move.axis or move.centre)
            return str(claim) if with_place else claim.symmetry
        case _ if is_line(answer):
            return str(PairAnswer(AXIAL, line_of(answer)))
    is_point = any(map(is_number, coordinates_of(answer)))
    return str(PairAnswer(CENTRAL, point_of(answer))) if is_point else answer


def split(answer: object) -> tuple[str, str]:
    """The symmetry that an answer names first, and what is left from where its place starts."""
    text = plain(short_text("answer", answer, LONGEST_ANSWER))
    words = _VOCABULARY.scan(brief(text))
    naming = list(takewhile(_is_naming, words))
    rest = words[len(naming) :]
    said = {word.meaning for word in naming}
    if "symmetry" in said and rest:
        said |= {"axis"} if "=" in text or rest[0].meaning == "named-axis" else set()
        said |= {"centre"} if rest[0].meaning == "origin" else set()
    elements = {_BY_ELEMENT[word] for word in said & _BY_ELEMENT.keys()}
    named = said & set(SYMMETRIES) | elements
    with complaining(Phrase("pair.unreadable", value=quote(answer))):
        refuse_spoilers(words)
        is_placed = "=" in text or any(word.meaning in _PLACING for word in rest)
        if rest and not (named and is_placed):
            raise NotUnderstoodError(rest[0].fault)
        if len(named) != 1:
            raise NotUnderstoodError
    return named.pop(), text[rest[0].start :] if rest else ""


def _is_naming(word: Word) -> bool:
    is_punctuation = word.meaning == SIGN and word.key in ",;:.!"
    return is_punctuation or word.meaning in (LINK, "symmetry", *SYMMETRIES, *_BY_ELEMENT)


@dataclass(frozen=True)
class PairEditor:
    pair: Pair
    asks_place: bool
    claim: PairAnswer | None = None
    start: Point | None = None  # the first of the two dots of an axis
    submits: bool = False

    @property
    def draft(self) -> str:
        if self.claim is None:
            return ""
        return str(self.claim) if self.start is None else f"{AXIAL} {write_point(self.start)}"

    @property
    def dots(self) -> dict[str, Point]:
        """The corners, the midpoints of the sides and the centres of the tiles around the pair."""
        xs, ys = zip(*map(self.pair.pond.centre, self.pair.squares), strict=True)
        columns, rows = (range(int(min(one)) - 1, int(max(one)) + 2) for one in (xs, ys))
        return {f"{x},{y}": Point(x, y) for x, y in product(columns, rows)}

    def react(self, gesture: Gesture) -> "PairEditor":
        if isinstance(gesture, Press):
            is_whole = gesture.button == NEITHER or not self.asks_place
            return replace(self, claim=PairAnswer(gesture.button), start=None, submits=is_whole)
        dot, editor = self.dots[gesture.target], replace(self, start=None, submits=False)
        if self.claim and self.claim.symmetry != AXIAL:
            return replace(editor, claim=self.claim._replace(place=dot))
        if self.start is None:
            return replace(editor, claim=PairAnswer(AXIAL), start=dot)
        return replace(
            editor, claim=PairAnswer(AXIAL, Line(self.start, dot) if dot != self.start else None)
        )

    def view(self, reveal: Reveal) -> View:
        pond, squares = self.pair.pond, self.pair.squares
        claim = self.claim if reveal.is_told else None
        ground = (*pond.picture, scene.veil(pond, squares), *scene.frames(pond, squares))
        ground += self._placing() + self._hinted(0 if claim else reveal.hints)
        name = Joined(tuple(scene.tile_name(pond, square) for square in squares), ". ")
        sprites = self._trial(claim, reveal) if claim else ()
        return View(
            Scene(name, pond.extent, ground, self._targets(), sprites),
            self._note(),
            self._buttons(),
            Phrase("pair.help"),
            self._panel(claim) if claim else (),
            self._focus(),
        )

    @property
    def _is_placing(self) -> bool:
        return self.asks_place and self.claim is not None and self.claim.symmetry != NEITHER

    def _placing(self) -> Picture:
        if not (self.claim and self._is_placing):
            return ()
        dots = joined(circle(spot(dot), 0.08) for dot in self.dots.values())
        marks: Picture = (Shape(dots, palette.WHITE, palette.INK, 0.035),)
        if self.start is not None:
            marks += (Shape(circle(spot(self.start), 0.16), palette.GUIDE, palette.WHITE),)
        move = self.claim.move
        return marks + (guides.guide(move, self.pair.spot, 6, 0.16) if move else ())

    def _hinted(self, hints: int) -> Picture:
        links = carps.links(self.pair) if hints >= 2 else ()
        return links + (carps.midpoints(self.pair) if hints >= 3 else ())

    def _targets(self) -> tuple[Target, ...]:
        if not (self.claim and self._is_placing):
            return ()
        left, bottom = min(self.dots.values())
        return tuple(
            Target(
                name,
                Phrase("pair.dot", column=dot.x - left + 1, row=dot.y - bottom + 1),
                box(spot(dot), 1, 1, 0.3),
                "dots",
                chosen=dot in (self.start, self.claim.place),
                preview=self._preview(dot),
            )
            for name, dot in self.dots.items()
        )

    def _preview(self, dot: Point) -> Picture:
        if self.start is not None and self.start != dot:
            return guides.guide(reflection(Line(self.start, dot)), self.pair.spot, 6, 0.16)
        return (Shape(circle(spot(dot), 0.16), palette.GUIDE),)

    def _is_unplaced(self, claim: PairAnswer) -> bool:
        """Whether the name is right and the place is missing, which no trial must give away."""
        return self._is_placing and claim == PairAnswer(self.pair.symmetry)

    def _is_misplaced(self, claim: PairAnswer) -> bool:
        return claim.symmetry == self.pair.symmetry and claim.move != self.pair.relation

    def _trial(self, claim: PairAnswer, reveal: Reveal) -> tuple[Sprite, ...]:
        if self._is_unplaced(claim):
            return ()
        if claim.move and self._is_misplaced(claim):
            landing = art.posed(art.GHOST, claim.move @ self.pair.pond.carp(self.pair.first))
            ghost = (Sprite(landing, claim.move, 0.25, 1.1),)
            return *ghost, carps.afterwards(ghost, carps.true_way(self.pair))
        sprites = carps.explained(Verdict(self.pair, claim.symmetry))
        if reveal.solution:
            return *sprites, carps.afterwards(sprites, carps.true_way(self.pair))
        return sprites

    def _panel(self, claim: PairAnswer) -> tuple[Entry, ...]:
        """The true relation once it is found; until then, the move that was tried."""
        if self._is_unplaced(claim):
            return ()
        if claim.move and self._is_misplaced(claim):
            return (Entry(Phrase("pair.tried"), claim.move),)
        verdict = Verdict(self.pair, claim.symmetry)
        if verdict.correct:
            return (relation_entry(self.pair),)
        return (Entry(Phrase("pair.tried"), self.pair.trial(verdict.tried[-1])),)

    def _note(self) -> Note:
        if not (self.claim and self._is_placing):
            return Note(Phrase("pair.start"))
        if self.claim.place is not None:
            return Note(Phrase("pair.placed"))
        return Note(Phrase("pair.second_dot" if self.start else f"pair.put.{self.claim.symmetry}"))

    def _buttons(self) -> tuple[Button, ...]:
        named = self.claim.symmetry if self.claim else None
        answers = (replace(one, pressed=one.id == named) for one in answer_buttons())
        return (*answers, check_button(named is not None)) if self.asks_place else tuple(answers)

    def _focus(self) -> str | None:
        if not (self.claim and self._is_placing) or self.start:
            return None
        return next(iter(self.dots)) if self.claim.place is None else CHECK


class PairQuestion(Question):
    KIND = "pair"
    KEYS = (
        Key("pond", "pond", Pond.of, required=True),
        Key("squares", "word", required=True),
        Key.switch("place"),
    )
    THEMES = {AXIAL: "6e", CENTRAL: "5e", NEITHER: "6e"}

    def __init__(self, *, pond: Pond, squares: str, place: bool = False) -> None:
        self.pair, self.asks_place = Pair.read(pond, squares), place

    @property
    def posed(self) -> Keys:
        keys = {"pond": str(self.pair.pond), "squares": " ".join(self.pair.squares)}
        return {**keys, "place": True} if self.asks_place else keys

    @property
    def given(self) -> Given:
        pair = self.pair
        return Given(pond=pair.pond, squares=(pair.first, pair.second), place=self.asks_place)

    def prompt(self, voice: Voice) -> Text:
        key = "pair.and_place" if self.asks_place else "pair.question"
        return Phrase(key, first=self.pair.first, second=self.pair.second)

    def pose(self, draft: str, voice: Voice) -> PairEditor:
        if start := self._lone_dot(draft, voice.lang):
            return PairEditor(self.pair, True, PairAnswer(AXIAL), start)
        claim = self._claim(draft, voice.lang) if draft else None
        return PairEditor(self.pair, self.asks_place, claim)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return replace(super().on_paper(voice, solved), instruction=Phrase("pair.paper"))

    def read(self, answer: object, lang: str) -> str:
        if self._lone_dot(answer, lang):
            raise UnreadableError(Phrase("pair.second_dot"))
        return str(self._claim(answer, lang))

    def shown(self, answer: str) -> Text:
        return self._claim(answer)

    def value_of(self, answer: str) -> object:
        """The move if it was placed, and else the word."""
        return self._claim(answer).move or answer

    @property
    def key(self) -> str:
        return str(PairAnswer(self.theme, self._place))

    def mark(self, answer: str, voice: Voice) -> Mark:
        claim = self._claim(answer)
        verdict = Verdict(self.pair, claim.symmetry)
        if not verdict.correct:
            return Mark.wrong(verdict.reason, verdict.mistake)
        if claim.place == self._place:
            return Mark.right(verdict.reason)
        if claim.place is None:
            return Mark(HALF, Phrase(f"pair.unplaced.{claim.symmetry}"))
        mistake = "wrong-axis" if claim.symmetry == AXIAL else "wrong-centre"
        return Mark(HALF, Phrase(f"pair.misplaced.{claim.symmetry}"), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return Phrase("pair.hint.curl"), Phrase("pair.hint.links"), Phrase("pair.hint.midpoints")

    def solution(self, voice: Voice) -> Text:
        way = self.pair.relation.kind.split()[0] if self.theme == NEITHER else self.theme
        return voice.worded(Phrase(f"pair.solution.{way}"))

    @property
    def theme(self) -> str:
        return self.pair.symmetry

    @property
    def profile(self) -> tuple[bool, bool, bool]:
        has_two_parts = self.asks_place and self.theme != NEITHER
        return self.pair.is_diagonal, self.asks_place, has_two_parts

    def variant(self, lots: Random) -> Self:
        """With any of the answers that have as many parts, so that none can be copied."""
        is_diagonal, _, has_two_parts = self.profile
        with_place = (AXIAL, CENTRAL) if has_two_parts else (NEITHER,)
        symmetry = any_of(with_place if self.asks_place else SYMMETRIES, lots)
        pair = carps.dealt(lots, symmetry, any_of(TRAPS, lots), is_diagonal)
        return type(self)(pond=pair.pond, squares=" ".join(pair.squares), place=self.asks_place)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        is_diagonal = level != "6e" and lots.random() < DIAGONAL_SHARE
        trap = any_of(TRAPS[:2] if level == "6e" else TRAPS, lots)
        pair = carps.dealt(lots, theme, trap, is_diagonal)
        return cls(pond=pair.pond, squares=" ".join(pair.squares))

    def suits(self, level: str) -> bool:
        return not self.asks_place and not (level == "6e" and self.pair.is_diagonal)

    @cached_property
    def _place(self) -> Line | Point | None:
        if not self.asks_place or self.theme == NEITHER:
            return None
        centres = map(self.pair.pond.centre, self.pair.squares)
        return Line.bisector(*centres) if self.theme == AXIAL else self.pair.spot

    def _claim(self, answer: object, lang: str | None = None) -> PairAnswer:
        return PairAnswer.read(answer, lang, with_place=self.asks_place)

    def _lone_dot(self, draft: object, lang: str) -> Point | None:
        """The one point of an axis that still needs a second."""
        try:
            symmetry, rest = split(draft) if self.asks_place else ("", "")
            return read_point(rest, lang) if symmetry == AXIAL and rest[:1] == "(" else None
        except InputError:
            return None


QUESTION = PairQuestion
