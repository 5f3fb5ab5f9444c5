from docs.pictures import IMAGES
from mathgames import classroom
from tests.support.classes import realistic_class


def take(lab):
    folder = lab.folder / "class"
    folder.mkdir()
    realistic_class(folder)
    given = [str(folder / name) for name in ("quiz.toml", "in", "list.csv")]
    page = lab.browser.new_page(viewport={"width": 1280, "height": 760})
    page.set_content(classroom.grade(*given, scale=20, lang="en").report())
    page.screenshot(path=IMAGES / "report.png")
    page.close()
