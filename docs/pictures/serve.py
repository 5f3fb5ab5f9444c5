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
        page.goto(f"{server.url}/teacher/answers/5")
        for wire, node in zip(wires, ("11;6", "10;6", "11;6"), strict=True):
            wire.press("go:5"), wire.play("tap", name=node), wire.press("check")
        page.get_by_text("3 answers").wait_for()
        page.screenshot(path=IMAGES / "projector.png")
        page.context.close()
