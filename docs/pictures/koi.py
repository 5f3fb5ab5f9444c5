from docs.pictures import save
from mathgames import KoiPond
from mathgames.play.screen import Press, Tap
from tests.support.koi import answered, blunder, finished, placed
from tests.support.pupil import after


def saves():
    """Two turns against the heron; the rivals, once it is beaten; a game lost to the dragon."""
    pond = KoiPond(seed=7, rival="heron")
    playing = answered(placed(answered(placed(pond._session.screen))))
    rivals = after(finished(playing), Press("rivals"))
    lost = finished(answered(placed(after(rivals, Tap("dragon")))), blunder)
    return [pond._text(screen.history) for screen in (playing, rivals, lost)]


def take(lab):
    notebook = lab.open("KoiPond(seed=7)", *(f"load({text!r})" for text in saves()))
    steps = {
        "classify": ("b2", "c2", "axial", "b3", "c4", "central"),
        "play": (),
        "koi-rivals": (),
        "koi-replay": ("replay",),
    }
    for index, (name, clicks) in enumerate(steps.items()):
        game = notebook.game(index)
        game.click(*clicks)
        save(game, name)
