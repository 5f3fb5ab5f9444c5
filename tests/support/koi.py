"""Ponds and players for tests, and a minimax that knows nothing but the rules."""

import re
from ast import literal_eval
from functools import cache, reduce
from itertools import product
from random import Random

from playwright.sync_api import expect

from mathgames import koi
from mathgames.koi.search import winning_moves
from mathgames.play.screen import Press, Tap
from tests.support.pupil import after

MIRRORS = (("r0", "m0"), ("m2", "r2"))


def crowded(side, seed):
    """A pond in which every two neighbours take a token, with flowers at random."""
    rng, places = Random(seed), product(range(side), repeat=2)
    return koi.Pond.parse(" ".join(MIRRORS[y % 2][x % 2] + rng.choice("pw") for y, x in places))


def ending(game):
    """Whether the player to move wins, and in how many moves."""
    return remembered_ending(koi.Game(game.pond, (*sorted(game.moves[:-1]), *game.moves[-1:])))


@cache
def remembered_ending(game):
    ends = [(not wins, n + 1) for wins, n in (ending(game.after(m)) for m in game.legal_moves())]
    return min((end for end in ends if end[0]), default=max(ends, default=(False, 0)))


def gestures(game, move):
    """The names to tap or click for a move."""
    return move.first, move.second, *([] if game.owed else [move.token])


def blunder(game):
    """A move that throws the win away, if there is one."""
    return max(game.legal_moves(), key=lambda move: move not in winning_moves(game))


def placed(screen, choose=koi.best_move):
    """The screen after the pupil has placed one token."""
    game = screen.state.match.game
    first, second, *token = gestures(game, choose(game))
    return after(screen, Tap(first), Tap(second), *map(Press, token))


def answered(screen):
    """The screen once the computer has played, if it is its turn."""
    timer = screen.view().timer
    return after(screen, Press(timer.id)) if timer else screen


def finished(screen, choose=koi.best_move):
    """The screen at the end of the game."""
    while not (screen := answered(screen)).state.match.game_winner:
        is_blocked = screen.state.match.game.winner
        screen = after(screen, Press("blocked")) if is_blocked else placed(screen, choose)
    return screen


class Seat:
    """A pupil at a KoiPond in the browser, with a kernel in which it is called `pond`."""

    def __init__(self, notebook, how="click"):
        self.notebook, self.page = notebook, notebook.game()
        self.press = self._type if how == "keys" else getattr(self.page, how)

    @property
    def game(self):
        asked = "str(pond.pond), [str(move) for move in pond.game.moves]"
        pond, moves = literal_eval(self.notebook.python(asked))
        return reduce(koi.Game.play, moves, koi.Game(pond))

    def play(self, choose=koi.best_move):
        game = self.game
        self.press(*gestures(game, choose(game)))
        self.wait()

    def wait(self):
        """Until the computer has replied."""
        expect(self.page.root).not_to_contain_text(
            re.compile("looking at|observe le"), timeout=30_000
        )
        self.page.settle()

    def finish(self, choose=koi.best_move):
        while not self.game.winner:
            self.play(choose)

    def _type(self, *names):
        for name in names:
            if not re.fullmatch(r"[a-f][1-6]", name):
                self.page.tab_to(name.__eq__)
            else:
                if not re.fullmatch(r"[a-f][1-6]", self.page.focused or ""):
                    self.page.keys("ArrowUp")
                self.page.arrow_to(name)
            self.page.keys("Enter")
