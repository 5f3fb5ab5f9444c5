"""Koi: join neighbouring carps by an axial or a central symmetry."""

from mathgames.koi.dealer import deal
from mathgames.koi.game import Game
from mathgames.koi.pond import Pond
from mathgames.koi.rivals import rival_move
from mathgames.koi.search import best_move

__all__ = ["Game", "Pond", "best_move", "deal", "rival_move"]
