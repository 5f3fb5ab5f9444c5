"""That a step can be done: its key earns full marks, and its texts are true for every pupil."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from mathgames.exercises.faults import Faults
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.step import Step, posed
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError, InputError, quote
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.notation import read_line, read_point

VARIANTS_TRIED = 5
_LAYOUT = re.compile(r"[$*]|\\(?:left|right|[,;:! ()\[\]])")
_TERM = r"[-−+]? ?(?:\d+(?:[.,/]\d+)?[xy]?|[xy])(?!\w)"
_READERS: tuple[tuple[re.Pattern[str], Callable[[str], Hashable]], ...] = (
    (re.compile(r"\([^()]{1,20}[,;][^()]{1,20}\)"), read_point),
    (re.compile(rf"\b[xy] ?= ?{_TERM}(?: ?(?=[-−+]){_TERM})?"), read_line),
    (re.compile(r"\b[A-Za-z]\d\b|\b[B-Z]\b(?!['’][^\W\d_A-Z])"), str),  # a2, L3 or K; A is a word
    (re.compile(r"[(\[][A-Z]{2}[)\]]"), str),
    (re.compile(r"\b(?:tile|pavé) \d+", re.IGNORECASE), lambda words: ("tile", words.split()[1])),
)


def prove(step: Step, voice: Voice) -> None:
    variants = [step.question_for("", str(pupil)) for pupil in range(VARIANTS_TRIED)]
    if step.vary and all(one.posed == step.question.posed for one in variants):
        more = (step.question_for("", f"again {pupil}") for pupil in range(20))
        variants = [next((one for one in more if one.posed != step.question.posed), step.question)]
        if variants == [step.question]:
            raise IllegalError(Phrase("lesson.no_like"))
    for question in dict.fromkeys((step.question, *variants)):
        _prove_key(step, question, voice)
    if step.vary:
        _require_unvaried(step, variants, voice)
    if again := step.again(step.level or voice.level):
        _prove_key(again, again.question, voice)


def _prove_key(step: Step, question: Question, voice: Voice) -> None:
    key = question.key
    if step.is_worded and not key:  # a teacher's check need come with none
        return
    for lang in LANGUAGES:
        spoken = replace(voice, lang=lang)
        question.pose(key, spoken).view(Reveal(solution=True))
        mark = question.mark(question.read(say(question.shown(key), lang), lang), spoken)
        if not mark.correct or step.recall(posed(question)) is None:
            raise IllegalError(Phrase("lesson.key_fails", reason=mark.reason))


def _require_unvaried(step: Step, variants: Sequence[Question], voice: Voice) -> None:
    """Refuse a text that names a point, line, square, tile or piece which a variant lacks."""
    own = _facts(step.question, voice)
    changed = own - own.intersection(*(_facts(one, voice) for one in variants))
    texts: list[tuple[str, Text | None]] = [("title", step.title), ("intro", step.intro)]
    texts += [("text", step.text), *(("hints", hint) for hint in step.hints)]
    faults = Faults()
    for key, text in (*texts, ("solution", step.solution)):
        said = (say(text or "", lang) for lang in LANGUAGES)
        stale = {fact: words for one in said for fact, words in _mentions(one) if fact in changed}
        if stale:
            mentions = Joined(tuple(map(quote, stale.values())), ", ")
            faults.add(key, Phrase("lesson.varied", mentions=mentions))
    faults.raise_any()


def _facts(question: Question, voice: Voice) -> set[Hashable]:
    """What it gives or asks for. The rows of a drawing name nothing."""
    prompts = (say(question.prompt(voice), lang) for lang in LANGUAGES)
    texts = (*map(str, question.posed.values()), question.key)
    stated = (*prompts, *(text for text in texts if "\n" not in text))
    return {fact for text in stated for fact, _ in _mentions(text)}


def _mentions(text: str) -> Iterator[tuple[Hashable, str]]:
    """Each by its meaning, so that (3, 2) is $(3\\,;\\,2)$, and as it is written."""
    plain = " ".join(_LAYOUT.sub("", text).replace("{,}", ",").split())
    for pattern, read in _READERS:
        for words in pattern.findall(plain):
            with suppress(InputError):
                yield read(words), words
