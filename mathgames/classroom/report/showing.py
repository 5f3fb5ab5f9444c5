"""Questions and answers, as the report words and draws them."""

import logging
import re
from base64 import b64encode
from collections.abc import Hashable
from difflib import SequenceMatcher
from functools import cache

from markupsafe import Markup, escape

from mathgames.classroom.marking.queries import Wording
from mathgames.drawing import svg
from mathgames.drawing.montage import illustrated
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises import prose
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.step import Step
from mathgames.exercises.texts import Translated, has_markup
from mathgames.language.catalogue import Text, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice

LONGEST_ANSWER = 90  # past this an answer is only drawn

_log = logging.getLogger(__name__)


class Showing:
    """Each is worded or drawn once, however many pupils share it."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._pictures: dict[Hashable, Markup] = {}
        self._stored: list[str] = []
        self._images: dict[str, str] = {}
        self._asked: dict[tuple[str, Question], Markup] = {}
        self.answer = cache(self._answer)

    def words(self, text: Text, question: Question | None = None) -> Markup:
        """Only what a teacher wrote is Markdown."""
        said = say(text, self._voice.lang)
        is_teachers = isinstance(text, Translated) or (question and question.is_worded())
        if is_teachers and has_markup(said):
            return rich(said, self._voice.lang)
        return escape(said.replace("\u2032(", "\u2032\u2060("))  # a point keeps its coordinates

    def asked(self, step: Step, question: Question) -> Markup:
        if (step.id, question) not in self._asked:
            parts = map(self.words, step.wording(question, self._voice))
            self._asked[step.id, question] = Markup(" ").join(parts)
        return self._asked[step.id, question]

    def _answer(self, question: Question, text: str) -> Markup:
        if question.IS_WRITTEN:
            return Markup('<span class="written">{}</span>').format(text) if text else Markup()
        shown = question.shown(text)
        is_long = len(say(shown, self._voice.lang)) > LONGEST_ANSWER
        is_code = type(question).shown is Question.shown
        is_drawn_only = is_code or (is_long and not question.is_worded())
        return Markup() if is_drawn_only else self.words(shown, question)

    def key(self, question: Question) -> Markup:
        try:
            return self.answer(question, question.key)
        except InputError:
            return Markup()

    def picture(self, step: Step, question: Question, answer: str) -> Markup:
        """The answer beside the right construction; nothing for a question with no picture."""
        return self._picture(step, question, answer, Reveal(marked=True))

    def unmarked(self, step: Step, question: Question, answer: str) -> Markup:
        return self._picture(step, question, answer, Reveal())

    def working(self, step: Step, question: Question, answer: str) -> Markup:
        """Nothing, unless the answer holds more than its result."""
        is_bare = question.without_working(answer) == answer
        return Markup() if is_bare else self.picture(step, question, answer)

    def blank(self, step: Step, question: Question) -> Markup:
        return self._picture(step, question, "", Reveal())

    def solution(self, step: Step, question: Question) -> Markup:
        return self._picture(step, question, "", Reveal(solution=True))

    def _picture(self, step: Step, question: Question, answer: str, reveal: Reveal) -> Markup:
        name = step.picture and step.id, question, answer, reveal
        if name not in self._pictures:
            scene = illustrated(self._scene(question, answer, reveal), step.picture)
            is_shared = scene is step.picture  # whatever the answer
            shown = self._pictures.get(step.id) if is_shared else None
            self._pictures[name] = shown or (self._use(scene) if scene.name else Markup())
            if is_shared:
                self._pictures[step.id] = self._pictures[name]
        return self._pictures[name]

    def stored(self) -> Markup:
        """To be put in the page after the last picture has been asked for."""
        images = (f'<g id="{name}">{image}</g>' for image, name in self._images.items())
        return Markup("".join((*self._stored, *images)))

    def _scene(self, question: Question, answer: str, reveal: Reveal) -> Scene:
        try:
            draft = question.key if reveal.solution else answer
            return question.pose(draft, self._voice).view(reveal).scene
        except Exception:  # noqa: BLE001 - one odd answer does not cost the class its report
            _log.debug("%r cannot be drawn", answer, exc_info=True)
            return NO_SCENE

    def _once(self, image: re.Match[str]) -> str:
        """One photograph may be in every pupil's picture."""
        name = self._images.setdefault(image[0], f"image-{len(self._images)}")
        return f'<use href="#{name}"/>'

    def _use(self, scene: Scene) -> Markup:
        name, lang = f"picture-{len(self._stored)}", self._voice.lang
        body = re.sub("<image [^>]*>", self._once, svg.fragment(scene.at_rest(), lang))
        self._stored.append(f'<g id="{name}" transform="scale(1 -1)">{body}</g>')
        return Markup(
            '<svg class="scene" role="img" aria-label="{}" viewBox="{}"><use href="#{}"/></svg>'
        ).format(say(scene.name, lang), svg.view_box(scene.extent), name)


def rich(text: str, lang: str) -> Markup:
    """A teacher's prose, within a line."""
    html = prose.to_html(text, lang).strip()
    is_one_paragraph = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return Markup(html[3:-4] if is_one_paragraph else html)


def beside(posed: Wording, other: Wording, lang: str) -> Markup:
    """A wording, with the words that the other lacks picked out, and its picture."""
    own, others = (re.findall(r"\w+|\W", one.text) for one in (posed, other))
    parts = [
        (escape if tag == "equal" else Markup("<mark>{}</mark>").format)("".join(own[start:end]))
        for tag, start, end, _, _ in SequenceMatcher(None, own, others).get_opcodes()
        if start < end
    ]
    words = Markup("<p>{}</p>").format(Markup().join(parts))
    return words + image(posed.scene, lang) if posed.scene else words


def image(scene: Scene, lang: str, alt: str = "") -> Markup:
    data = b64encode(svg.document(scene, lang).encode()).decode()
    element = Markup('<img alt="{}" src="data:image/svg+xml;base64,{}">')
    return element.format(alt or say(scene.name, lang), data)
