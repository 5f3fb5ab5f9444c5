"""A lesson's last page: how it went, what the pupil can now do, and the ways on."""

from collections.abc import Sequence
from fractions import Fraction

from mathgames.drawing import icons
from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.screen import rounded
from mathgames.exercises.step import Step
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Note, View
from mathgames.workbook.copy_screen import HAND_IN, NEXT_LESSON
from mathgames.workbook.review_screen import GO, mistakes_in
from mathgames.workbook.skills import skill_cards, skills_in
from mathgames.workbook.work import LessonWork

MISTAKES, PRACTISE = "end:mistakes", "end:practise"
#: The shares of the points from which a lesson went well, and fairly.
WELL, FAIRLY = Fraction(3, 4), Fraction(2, 5)
_MOST_LISTED = 6


def share(work: LessonWork) -> Fraction:
    """Of the points; or of the questions, where they are worth none. Nothing pending lowers it."""
    if work.total:
        return work.score() / work.total
    earned = [work.credit(step) or 0 for step in _to_earn(work)]
    return Fraction(sum(earned), len(earned)) if earned else Fraction(bool(_pending(work)))


def ending(work: LessonWork, next_title: Text) -> View:
    if work.lesson.is_test:
        return _before_handing_in(work)
    skills, verdict = skills_in([work]), _verdict(work)
    is_shaky = any(one.is_shaky for skill in skills for one in skill.questions)
    ways = _ways_on(work, verdict, is_shaky, next_title)
    prose = paragraphs(heading(Phrase(f"end.verdict.{verdict}")), _score(work))
    note = Phrase("end.cards") if any(skill.standing for skill in skills) else ""
    return View(NO_SCENE, Note(note), (*skill_cards(skills), *ways), "", prose=prose)


def _before_handing_in(work: LessonWork) -> View:
    """It tells nothing of what is right."""
    left = work.steps_left()
    lines = [heading(Phrase("end.verdict.unfinished" if left else "end.verdict.read"))]
    if left:
        lines.append(Phrase("book.left", count=len(left), steps=Joined(tuple(left), ", ")))
    hand_in = Button(HAND_IN, Phrase("button.hand-in"), icons.CHECK, tone="main")
    prose = paragraphs(*lines, *_to_read(work), Phrase("book.read_over"))
    return View(NO_SCENE, Note(""), (hand_in,), "", prose=prose)


def _to_earn(work: LessonWork) -> list[Step]:
    return [step for step in work.lesson.graded if not (step.challenge or work.is_pending(step))]


def _pending(work: LessonWork) -> list[int]:
    return [work.lesson.number_of(step) for step in work.lesson.graded if work.is_pending(step)]


def _to_read(work: LessonWork) -> list[Text]:
    steps = tuple(_pending(work))
    return [Phrase("written.to_read", count=len(steps), steps=Joined(steps, ", "))] if steps else []


def _verdict(work: LessonWork) -> str:
    earned = list(map(work.credit, _to_earn(work)))
    if not earned:
        return "read"
    if None in earned:
        return "unfinished"
    if all(credit == 1 for credit in earned):
        return "so_far" if _pending(work) else "perfect"
    return "well" if share(work) >= WELL else "fairly" if share(work) >= FAIRLY else "hard"


def _score(work: LessonWork) -> Text:
    lines: list[Text] = []
    if total := rounded(work.total):
        lines.append(Phrase("book.score", score=rounded(work.score()), count=total))
    if bonus := rounded(work.score(challenges=True)):
        lines.append(Phrase("book.bonus", count=bonus))
    lines += _to_read(work)
    is_sent = work.folder.is_teachers and work.is_saved
    return Joined((*lines, Phrase("book.is_sent" if is_sent else "book.hand_in")))


def _ways_on(work: LessonWork, verdict: str, is_shaky: bool, next_title: Text) -> list[Button]:
    """The one that suits the pupil best stands out."""
    lesson = work.lesson
    blank = [lesson.number_of(step) for step in _to_earn(work) if work.credit(step) is None]
    mistakes = list(map(lesson.number_of, mistakes_in(work)))
    ways: dict[str, tuple[Text, Text]] = {}
    if blank:
        ways[f"{GO}{blank[0]}:again"] = Phrase("end.go_on"), _listed(blank)
    if mistakes:
        ways[MISTAKES] = Phrase("end.mistakes", count=len(mistakes)), _listed(mistakes)
    if is_shaky:
        ways[PRACTISE] = Phrase("end.practise"), Phrase("end.no_points")
    if next_title:
        ways[NEXT_LESSON] = Phrase("end.next"), next_title
    is_ready = next_title and verdict in ("perfect", "so_far", "well", "read")
    best = NEXT_LESSON if is_ready else next(iter(ways), "")
    return [
        Button(id_, Joined(lines, "\n"), group="choice", tone="main" if id_ == best else "")
        for id_, lines in ways.items()
    ]


def _listed(numbers: Sequence[int]) -> Text:
    shown = (*numbers[:_MOST_LISTED], *("…" if len(numbers) > _MOST_LISTED else ""))
    return Phrase("end.steps", count=len(numbers), steps=Joined(shown, ", "))
