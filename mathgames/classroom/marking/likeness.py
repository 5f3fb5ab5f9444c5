"""Which written answers say the same. It only sorts them: the teacher still sees every one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from mathgames.language.catalogue import Phrase
from mathgames.language.french import unaccented
from mathgames.language.locale import LANGUAGES

#: A number, an elided word, a word or a name with its primes, or a sign of mathematics.
_TOKEN = re.compile(
    r"\d+(?:[.,]\d+)?|[^\W\d_]+(?='[a-z])|[A-Z]+'+(?![a-z])|[^\W\d_]+"
    r"|-(?= ?\d)|[^\w\s.,;:!?'\"«»“”-]"
)
_SHORTEST_MENDED, _MOST_COMPARED, _NEAR = 5, 50, 0.85


def alike(texts: Iterable[str]) -> list[list[str]]:
    """Texts with the same words in the same order, but for spelling and words that only link.

    The largest groups come first, and those that share the commonest words are neighbours.
    """
    counts = Counter(texts)
    words = {text: _words(text) for text, _ in counts.most_common()}
    uses = Counter(word for some in words.values() for word in some)
    usual, groups = _usual_spellings(uses), defaultdict(list)
    for text, some in words.items():
        groups[tuple(usual[word] for word in some) or (text,)].append(text)

    def rank(said: tuple[str, ...]) -> tuple[int, list[tuple[int, str]]]:
        size = sum(counts[text] for text in groups[said])
        return -size, sorted((-uses[word], word) for word in set(said))

    return [groups[said] for said in sorted(groups, key=rank)]


def _words(text: str) -> list[str]:
    plain = unaccented(re.sub("[’\u2032]", "'", text))
    # A lone capital is most often a point, as A and L are.
    tokens = _TOKEN.findall(re.sub(r"\b[A-Z](?='[a-z])", lambda one: one[0].lower(), plain))
    told = (
        one for one in tokens if one.lower() not in _filler() or (one.isupper() and not one[1:])
    )
    return [re.sub(r"(?<=\w{3})s$", "", one.lower()) for one in told]


@cache
def _filler() -> frozenset[str]:
    return frozenset(x for lang in LANGUAGES for x in Phrase("written.filler").say(lang).split())


def _usual_spellings(uses: Counter[str]) -> dict[str, str]:
    """A slip keeps its first letter, which "possible" and "impossible" do not share."""
    usual, by_initial = {}, defaultdict[str, list[str]](list)
    for word, _ in uses.most_common():
        is_long = word.isalpha() and len(word) >= _SHORTEST_MENDED
        known = by_initial[word[0]] if is_long else []
        usual[word] = next(iter(get_close_matches(word, known[:_MOST_COMPARED], 1, _NEAR)), word)
        if usual[word] == word:
            known.append(word)
    return usual
