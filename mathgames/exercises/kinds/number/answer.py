"""One number among a pupil's words: "there are four axes", "AA' = 2 × 3,5 = 7 cm"."""

import re
from fractions import Fraction
from math import gcd

from mathgames.exercises.kinds.number.units import (
    SORTS,
    Asked,
    senses,
    squeezed,
    units_in,
    words_of,
)
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote
from mathgames.notation.formulas import worked_out
from mathgames.notation.numbers import lone_number
from mathgames.notation.text import NotUnderstoodError, balanced, complaining, tidy
from mathgames.notation.vocabulary import LINK, NUMBER, SIGN, UNKNOWN, Word, brief, refuse_spoilers

MOST_STEPS = 4  # of working

_FIGURES = re.compile(r"(?:[-+(\[] ?){0,4}\.?[0-9](?:[-+*/(). ,]*+[0-9]|[eE][-+]?[0-9])*+[)\]]*")
_OVER = re.compile(r"(?<=[0-9]) (?:over|out of|sur) (?=[0-9])")
_WORKING = re.compile(r"[-+(. ]*[0-9]")
_PUNCTUATION = set("|=:,;.!()[]'\"«»“”")
_COMPARING = ("more", "fewer")
_ARTICLES = ("un", "une")


def read_answer(text: str, lang: str, question: str) -> Fraction:
    asked = Asked.by(question)
    with complaining(Phrase("notation.not_a.number", text=quote(text))):
        working, result = _without_working(brief(tidy(text).strip("*")))
        value = _among_words(result, lang, asked, may_be_copied=not working)
        for step in working:
            if squeezed(step) not in asked.text and _value_of(step) != value:
                raise UnreadableError(Phrase("number.unequal", text=quote(step)))
        return value


def _without_working(text: str) -> tuple[list[str], str]:
    """The calculations that lead to the last number, and the text without them."""
    *members, result = text.split("=")
    if not re.search("[0-9]", result):
        return [], text
    working = [member.strip() for member in members if _WORKING.match(member)]
    if len(working) > MOST_STEPS:
        raise NotUnderstoodError
    return working, "=".join((*(one for one in members if not _WORKING.match(one)), result))


def _value_of(step: str) -> Fraction:
    """Of "2 x 3,5 cm"."""
    figures = re.sub(r"°|(?<![a-z])[mcdk]?m\b", "", step)
    return worked_out(re.sub("[xX]", "*", figures).replace(":", "/"))


def _among_words(text: str, lang: str, asked: Asked, *, may_be_copied: bool) -> Fraction:
    text, words = words_of(text)
    figures = list(_FIGURES.finditer(_OVER.sub(lambda over: "/".center(len(over[0])), text)))
    if not figures:
        return _without_figures(words, asked)
    start, end = figures[0].span()
    before = [word for word in words if word.end <= start]
    after = [word for word in words if word.start >= end]
    refuse_spoilers(before + after)
    if figures[1:]:
        raise UnreadableError(Phrase("number.several", word=quote(figures[1][0])))
    number = " ".join(figures[0][0].split())
    is_whole = number.count("(") == number.count(")")  # which "(7" of "(7 cm)" is not
    value = lone_number(number if is_whole else balanced(number), lang)
    if may_be_copied and _is_copied(squeezed(text[:end]), before, squeezed(number), asked):
        raise UnreadableError(Phrase("number.copied"))
    if after and _is_suffix(after, is_glued=after[0].start == end, is_led=bool(before)):
        raise NotUnderstoodError(after[0].fault)
    _check(before, words[len(before)], after, asked)
    return value


def _is_suffix(after: list[Word], *, is_glued: bool, is_led: bool) -> bool:
    """Whether a harmless word changes the number here: "7a" is algebra, "7 in" and 7" inches."""
    is_mark = after[0].key in ("'", '"') and not is_led
    return (is_glued and (is_mark or after[0].meaning == LINK)) or after[-1].key == "in"


def _without_figures(words: list[Word], asked: Asked) -> Fraction:
    """One for "un axe", and zero for "none" or "pas d'axe"."""
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        is_none = word.meaning == "none" or (
            word.meaning == "no" and any(one.meaning not in (LINK, SIGN) for one in after[:1])
        )
        if is_none:
            before = [one for one in before if one.key not in ("n", "ne", "n a")]
        is_one = word.key in _ARTICLES and not any(one.key in _ARTICLES for one in after)
        if is_none or is_one:
            refuse_spoilers(before + after)
            _check(before, word._replace(meaning=NUMBER), after, asked)
            return Fraction(0 if is_none else 1)
    refuse_spoilers(words)
    raise NotUnderstoodError(next((x.fault for x in words if x.meaning == UNKNOWN), None))


def _check(before: list[Word], number: Word, after: list[Word], asked: Asked) -> None:
    """Check that the words around a number take nothing from it."""
    words, in_units = [*before, number._replace(meaning=NUMBER), *after], {len(before)}
    for places, unit in units_in(words):
        in_units.update(places)
        if not asked.takes(unit):
            raise _wrong_unit(unit if unit.power > 1 else words[places.start].text, asked)
    noun = next((at for at in range(len(before) + 1, len(words)) if words[at].meaning != SIGN), 0)
    for at, word in enumerate(words):
        if at in in_units or (at < len(before) and _is_name(words, at)):
            continue
        if not _is_harmless(words, at, len(before), asked):
            spoilt = word._replace(meaning="not") if word.meaning in ("no", "none") else word
            raise NotUnderstoodError(spoilt.fault)
        if (
            noun
            and at == noun
            and word.meaning not in (LINK, *_COMPARING)
            and not asked.counts(word)
        ):
            raise _wrong_unit(word.text, asked)


def _is_harmless(words: list[Word], at: int, number_at: int, asked: Asked) -> bool:
    word = words[at]
    is_said = not asked.said.isdisjoint(senses(word))
    if word.meaning == SIGN:
        return word.key in _PUNCTUATION and (word.key != "|" or words[number_at - 1].key == "=")
    if word.meaning in _COMPARING:  # "2 more" answers "how many more"; "2 and more" does not
        return is_said and at > number_at and words[at - 1].key not in ("and", "et")
    if word.meaning == UNKNOWN or (len(word.key) == 1 and word.meaning != LINK):
        return word.text.endswith("'") or (is_said and len(word.key) > 1)
    if word.meaning in SORTS and asked.sort and at < number_at:
        return is_said or SORTS[word.meaning] == asked.sort
    if word.meaning == "how-many":
        return word.key.startswith(("number", "nombre"))
    return word.meaning not in ("operation", "squared", "cubed", "no", "none")


def _is_name(words: list[Word], at: int) -> bool:
    """Such as AA' or x, before "=" or a verb."""
    word, following = words[at], words[at + 1]
    is_short = word.meaning == UNKNOWN or (len(word.key) == 1 and word.key.isalpha())
    is_short &= len(word.key) <= (4 if word.text.isupper() else 2)
    return is_short and following.meaning != NUMBER


def _wrong_unit(unit: object, asked: Asked) -> UnreadableError:
    return UnreadableError(Phrase("number.wrong_unit", word=quote(unit), advice=asked.advice))


def _is_copied(so_far: str, before: list[Word], number: str, asked: Asked) -> bool:
    """Whether it only repeats the question's "AB = 5", or the 6/8 that it asks to simplify."""
    fraction = re.fullmatch("([0-9]+)/([0-9]+)", number)
    if fraction and gcd(int(fraction[1]), int(fraction[2])) > 1 and not asked.offers_choice:
        so_far = number
    elif len(before) < (2 if before and before[-1].key == "=" else 4):
        return False
    return bool(re.search(rf"(?<![0-9]){re.escape(so_far)}(?![.,/]?[0-9])", asked.text))
