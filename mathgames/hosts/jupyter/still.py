"""The picture that a saved notebook shows in place of a widget, when there is no kernel.

JupyterLab forgets display ids on a reload, so the picture then stops following the game until its
cell is run again.
"""

from base64 import b64encode
from html import escape
from typing import Any

from mathgames.drawing import svg
from mathgames.drawing.scene import NO_SCENE
from mathgames.language.catalogue import Phrase, say
from mathgames.play.screen import Note, View
from mathgames.play.session import Session

# With no kernel, the output above the picture would say "model not found".
_HIDE_DEAD_STAGE = (
    "<style>.jp-OutputArea-child:has(+ * > * > .mg-still):not(:has(.mg-root))"
    " { display: none }</style>"
)


def still(session: Session[Any], name: str) -> dict[str, str]:
    """An <img>, which Jupyter shows even in a notebook that is not trusted."""
    view, lang = session.view, session.voice.lang
    if view.cover:
        view = View(NO_SCENE, Note(view.cover), (), "", title=view.cover)
    data = b64encode(svg.document(view.scene, lang).encode()).decode()
    image = (
        f'<img alt="{escape(say(view.scene.name, lang))}" src="data:image/svg+xml;base64,{data}">'
    )
    lines = (say(view.title, lang), say(view.heading, lang), Phrase("stage.run").say(lang))
    text = "".join(f"<p>{escape(line)}</p>" for line in lines if line)
    html = (
        f'<div class="mg-still {name} tex2jax_ignore">{text}{image * bool(view.scene.name)}</div>'
    )
    return {"text/html": html + _HIDE_DEAD_STAGE, "text/plain": say(view.note.text, lang)}
