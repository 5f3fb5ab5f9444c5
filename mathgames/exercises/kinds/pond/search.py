"""Find every wall of a pond, or every lily."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pond.answer import Squares, read_pairs, write_pairs
from mathgames.koi.game import SYMMETRY_OF, WALL, openings
from mathgames.koi.pair import AXIAL, Pair
from mathgames.koi.pond import Pond
from mathgames.koi.verdict import Verdict
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError

DIAGONAL_WALL, DIAGONALS_MISSED = "diagonal-wall", "diagonals-missed"


@lru_cache(maxsize=1024)  # a pond has few pairs, and an answer may name them all
def mistake_of(pair: Pair, token: str) -> str | None:
    """The wrong rule that would put a token on a pair."""
    if token == WALL and pair.is_diagonal and pair.symmetry == AXIAL:
        return DIAGONAL_WALL
    return pair.mistake(SYMMETRY_OF[token])


def why_not(pair: Pair, token: str) -> Phrase:
    is_mirror = mistake_of(pair, token) == DIAGONAL_WALL
    cause = Phrase("pond.diagonal_wall") if is_mirror else Verdict(pair, SYMMETRY_OF[token]).reason
    return Phrase("pond.at", first=pair.first, second=pair.second, cause=cause)


@dataclass(frozen=True)
class Search:
    pond: Pond
    token: str

    @cached_property
    def right(self) -> frozenset[Squares]:
        moves = openings(self.pond)
        return frozenset((one.first, one.second) for one in moves if one.token == self.token)

    @cached_property
    def diagonal(self) -> frozenset[Squares]:
        return frozenset(one for one in self.right if Pair(self.pond, *one).is_diagonal)

    @property
    def key(self) -> str:
        return write_pairs(self.right)

    def pairs(self, answer: object) -> frozenset[Squares]:
        tokens, pairs = read_pairs(self.pond, answer)
        if tokens - {self.token}:
            raise UnreadableError(Phrase(f"pond.only.{self.token}"))
        return pairs

    def read(self, answer: object) -> str:
        return write_pairs(self.pairs(answer))

    def shown(self, answer: str) -> Text:
        return answer

    def mark(self, answer: str) -> Mark:
        """Each pair is a part, and a wrong one cancels a right one."""
        pairs = self.pairs(answer)
        found, wrong = pairs & self.right, pairs - self.right
        credit = Fraction(max(0, len(found) - len(wrong)), len(self.right))
        if pairs == self.right:
            return Mark.right(Phrase(f"pond.right.{self.token}"))
        culprit, mistake = self.diagnosis(pairs)
        if culprit and wrong:
            more = (Phrase("pond.more_wrong", count=len(wrong) - 1),) if len(wrong) > 1 else ()
            return Mark(credit, Joined((why_not(culprit, self.token), *more)), mistake)
        left = Phrase("pond.missing", count=len(self.right - found))
        return Mark(credit, Joined((left, Phrase("pond.corners"))) if mistake else left, mistake)

    def diagnosis(self, pairs: frozenset[Squares]) -> tuple[Pair | None, str | None]:
        """The pair to explain, and the wrong rule that alone accounts for most wrong pairs."""
        wrong = [Pair(self.pond, *one) for one in sorted(pairs - self.right)]
        if not wrong:
            if self.diagonal and self.right - pairs == self.diagonal:
                return Pair(self.pond, *min(self.diagonal)), DIAGONALS_MISSED
            return None, None
        rules = [mistake_of(pair, self.token) for pair in wrong]
        (rule, count), *others = Counter(rules).most_common(2)
        is_tie = any(other == count for _, other in others)
        return wrong[rules.index(rule)], None if is_tie else rule

    def prompt(self) -> Text:
        return Phrase(f"pond.question.{self.token}")

    def hints(self) -> tuple[Text, ...]:
        count = Phrase("pond.hint.count", count=len(self.right))
        return Phrase(f"pond.hint.{self.token}"), count, Phrase("pond.hint.here")

    def solution(self) -> Text:
        return Phrase(f"pond.solution.{self.token}", pairs=self.key)

    @property
    def profile(self) -> tuple[int, ...]:
        return len(self.right), len(self.diagonal)
