import tempfile

from docs.pictures import IMAGES
from tests.support import site
from tests.support.builder import Builder
from tests.support.lab import HOST

_WORDS = {
    "en": ("Mirrors and half-turns", "Give it out"),
    "fr": ("Miroirs et demi-tours", "Distribuer"),
}
_KINDS = {
    "en": ("Draw the image", "Axes and centre", "A tiling", "Frieze or rosette", "Multiple choice"),
    "fr": ("Construire l’image", "Axes et centre", "Un pavage", "Frise ou rosace", "QCM"),
}


def take(lab):
    with tempfile.TemporaryDirectory() as out, site.hosting(out) as server:
        site.mathgames("site", "--out", out, "--pyodide", site.PYODIDE)
        for lang in _WORDS:
            with lab.browser.new_page(viewport={"width": 1366, "height": 720}, locale=lang) as page:
                page.goto(f"http://{HOST}:{server.server_port}/builder.html")
                _go_through(Builder(page), lang)


def _go_through(builder, lang):
    def save(name):
        builder.settle()
        builder.page.mouse.move(0, 0)
        builder.root.screenshot(path=IMAGES / f"builder-{name}-{lang}.png")

    title, give = _WORDS[lang]
    builder.type(title)
    save("kinds")
    for kind in _KINDS[lang]:
        builder.add(kind)
    builder.steps.first.click()
    builder.settle()
    builder.drag((0, 0), (1, 0))
    save("step")
    builder.press(give)
    save("give")
