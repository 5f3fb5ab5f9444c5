"""A cell's output: the live stage, then a still picture for when there is no kernel.

JupyterLab forgets display ids on a reload, so the picture then stops following the game until its
cell is run again.
"""

from base64 import b64encode
from html import escape
from typing import TYPE_CHECKING, Any

from IPython.display import DisplayHandle, display

from mathgames.drawing import svg
from mathgames.drawing.scene import NO_SCENE
from mathgames.hosts.jupyter import lifetime
from mathgames.hosts.jupyter.stage import PageWidget, WidgetStage
from mathgames.language.catalogue import Phrase, say
from mathgames.play.screen import Note, View
from mathgames.play.session import Session

if TYPE_CHECKING:
    from mathgames.classroom.marking_state import MarkingState

# With no kernel, the output above the picture would say "model not found".
_HIDE_DEAD_STAGE = (
    "<style>.jp-OutputArea-child:has(+ * .mg-still):not(:has(.mg-root)) { display: none }</style>"
)
# anywidget calls AbortSignal.any before any script of ours runs, and Safari has it from 17.4 only.
_FOR_OLD_SAFARI = """<script class="mg-unseen">AbortSignal.any ??= (signals) => {
  const any = new AbortController(), abort = () => any.abort();
  for (const one of signals) one.aborted ? abort() : one.addEventListener("abort", abort);
  return any.signal;
}</script><style>.jp-OutputArea-child:has(.mg-unseen) { display: none }</style>"""


def show(session: Session[Any]) -> None:
    _provide_for_old_safari()
    still = DisplayHandle()
    name = f"mg-still-{still.display_id}"
    stage = WidgetStage(
        session, on_rest=lambda: still.update(_still(session, name), raw=True), hides=name
    )
    lifetime.keep_until_rerun(stage.close)
    bundle = stage.root._repr_mimebundle_() | {"text/plain": ""}
    display(bundle, raw=True)
    still.display(_still(session, name), raw=True)


def show_marking(state: "MarkingState") -> None:
    """The widget has no state of its own, so that no pupil's name is saved in the notebook."""
    from mathgames.web.marking.stage import MarkingStage

    _provide_for_old_safari()
    page = PageWidget(shows="marking")
    stage = MarkingStage(state, page.send)
    page.on_msg(lambda _page, message, _buffers: stage.receive(message))
    lifetime.keep_until_rerun(page.layout.close)
    lifetime.keep_until_rerun(page.close)
    display(page)


def _provide_for_old_safari() -> None:
    display({"text/html": _FOR_OLD_SAFARI, "text/plain": ""}, raw=True)


def _still(session: Session[Any], name: str) -> dict[str, str]:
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
