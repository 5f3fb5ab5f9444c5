"""What a win against the computer brings: stars, and a stronger rival."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.path import box
from mathgames.drawing.scene import Sprite
from mathgames.koi.faces import FACES
from mathgames.koi.match import Match
from mathgames.koi.rivals import RIVALS
from mathgames.koi.visit import Visit
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Button, View

STRONGER = dict(pairwise(RIVALS))


def stars(earned: int) -> Picture:
    """Three in a row around the origin, of which the first are gold."""
    row = [star(1.4 * place, 0.62) for place in (-1, 0, 1)]
    hollow = (replace(one, fill=palette.PAPER, stroke="#b9ad92") for one in row[earned:])
    return *row[:earned], *hollow


def with_new_star(view: View, visit: Visit) -> View:
    rival = visit.match.rival
    banner = (
        Shape(box(0, 4.8, 3.9, 0.4), palette.WHITE, palette.GOLD, 0.14),
        *placed(FACES[rival], 0.75j, 0.9),
        *placed(stars(visit.stars(rival)), -1j),
    )
    shown = placed(banner, 0, visit.pond.side / 4)
    sprite = Sprite(shown, delay=0.7, duration=0, waits_unseen=True, fades_after=1.8)
    return replace(
        view,
        scene=replace(view.scene, sprites=(*view.scene.sprites, sprite)),
        note=replace(view.note, text=Joined((view.note.text, Phrase("koi.play.star")))),
    )


def challenge_button(match: Match) -> Iterator[Button]:
    if match.winner == 1 and (rival := STRONGER.get(match.rival)):
        label = Phrase("koi.button.stronger", rival=Phrase(f"koi.rival.{rival}"))
        yield Button("stronger", label, FACES[rival])
