from docs.pictures import IMAGES
from tests.support.served import Tablet, served


def take(lab):
    home = lab.folder / "serve"
    home.mkdir()
    with served(home, "mirrors", "--name=room12.school.lan", "--port=8866") as server:
        names = ("Zoé Martin", "Sam Lee", "Inès Haddad")
        wires = [server.visitor().sign_in(name) for name in names]
        page = Tablet(lab.browser, server.teacher, 1100, 640).page
        page.locator("#names li").nth(len(wires) - 1).wait_for()
        page.screenshot(path=IMAGES / "serve.png")
        page.context.close()
