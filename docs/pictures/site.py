import tempfile

from docs.pictures import IMAGES
from tests.support import site
from tests.support.lab import HOST


def take(lab):
    with tempfile.TemporaryDirectory() as out, site.hosting(out) as server:
        site.mathgames("site", "--out", out)
        with lab.browser.new_page(viewport={"width": 1180, "height": 800}, has_touch=True) as page:
            page.goto(f"http://{HOST}:{server.server_port}/", wait_until="networkidle")
            page.tap("#codes")
            page.locator(".site-qr svg").first.wait_for(timeout=60_000)
            page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
            page.screenshot(path=IMAGES / "site.png")
