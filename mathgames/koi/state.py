"""All that undo restores and a save keeps: the mode, the pairs found, the match and the stars.

Besides the moves of a match:

mode play                   or classify, or rivals
found a2 b2                 a symmetric pair has been named
match heron strict r1p ...  a new match on that pond; "plain" if it is not strict
star heron 2                the second star, won in moves that have since been undone
"""

from dataclasses import dataclass, replace

from mathgames.koi.game import Game
from mathgames.koi.match import FRIEND, OPPONENTS, PROGRAM, Match
from mathgames.koi.pair import NEITHER, Pair
from mathgames.koi.pond import Pond, Square
from mathgames.koi.rivals import RIVALS
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

CLASSIFY, PLAY, LOBBY = MODES = ("classify", "play", "rivals")


@dataclass(frozen=True)
class KoiState:
    match: Match
    mode: str
    found: frozenset[tuple[Square, Square]] = frozenset()
    dealt: int = 0  # how many ponds have come after the first
    trophies: frozenset[tuple[str, int]] = frozenset()  # a rival, and stars won in an earlier game

    @property
    def pond(self) -> Pond:
        return self.match.game.pond

    def stars(self, rival: str) -> int:
        return max((stars for name, stars in self._all_trophies() if name == rival), default=0)

    @property
    def has_new_star(self) -> bool:
        """Whether the game that has just ended has earned one."""
        return self._all_trophies() != self.trophies

    def moves_to_keep_stars(self, other: "KoiState") -> list[str]:
        """Those that give this state the stars that only the other has."""
        missing = other._all_trophies() - self._all_trophies()
        return [f"star {rival} {star}" for rival, star in sorted(missing)]

    def restarted(self) -> "KoiState":
        if self.mode == CLASSIFY:
            return replace(self, found=frozenset())
        return self._with(self.match.restarted())

    def play(self, move: str) -> "KoiState":
        match move.split():
            case ["mode", mode] if mode in MODES:
                return replace(self, mode=mode)
            case ["found", *squares] if self.mode == CLASSIFY:
                return self._find(Pair.read(self.pond, squares))
            case ["match", rival, "plain" | "strict" as manner, *tiles] if rival in (
                *OPPONENTS,
                PROGRAM,
            ):
                game = Game(Pond.parse(" ".join(tiles)))
                match = Match(game, rival, manner == "strict", self.match.games)
                return replace(self._with(match), mode=PLAY)
            case ["star", rival, "1" | "2" | "3" as star] if rival in RIVALS:
                return replace(self, trophies=self.trophies | {(rival, int(star))})
            case [verb, *_] if self.mode == PLAY or verb == "pond":
                return self._with(self.match.play(move))
        raise IllegalError(Phrase("error.not_now"))

    def _find(self, pair: Pair) -> "KoiState":
        if pair.symmetry == NEITHER:
            raise IllegalError(Phrase("koi.unnamed"))
        return replace(self, found=self.found | {pair.squares})

    def _with(self, match: Match) -> "KoiState":
        if match.game.pond == self.pond:
            return KoiState(match, self.mode, self.found, self.dealt, self._all_trophies())
        return KoiState(match, self.mode, frozenset(), self.dealt + 1, self._all_trophies())

    def _all_trophies(self) -> frozenset[tuple[str, int]]:
        rival = self.match.rival
        earned = 0 if rival in (FRIEND, PROGRAM) else self.match.stars
        return self.trophies | {(rival, stars) for stars in range(1, earned + 1)}
