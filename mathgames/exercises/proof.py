"""That a step can be done: its own key, typed back as it is shown, earns full marks."""

from dataclasses import replace

from mathgames.exercises.mentions import require_unvaried
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.step import Step, posed
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice

VARIANTS_TRIED = 5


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
        require_unvaried(step, variants, voice)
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
