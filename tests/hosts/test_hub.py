"""The manual's JupyterHub configuration, on a real hub."""

from mathgames import classroom
from tests.support.books import SAMPLER
from tests.support.hub import running
from tests.support.lab import Notebook
from tests.support.served import answer


def test_a_pupil_finds_the_lesson_and_the_teacher_finds_the_hand_in(lab, tmp_path):
    with running(tmp_path, SAMPLER) as hub:
        server = hub.log_in("zoe")
        notebook = Notebook(lab.browser.new_context(has_touch=True).new_page())
        notebook.page.goto(f"{server.url}/lab/tree/sampler.ipynb?token={server.token}")
        notebook.wait_for_kernel()
        answer(notebook.run_all().game(), 3, "4")
        notebook.close()
    rows = classroom.grade(tmp_path / SAMPLER.name, tmp_path / "hand-ins").rows
    assert [(row.name, row.score) for row in rows] == [("zoe", 2)]
    assert notebook.errors == []
