import re
import tomllib

from docs.pictures import IMAGES, save

EXAMPLE = re.compile(r"```toml\n(.*?)```.*?\(images/(.*?)\.png\)", flags=re.DOTALL)


def take(lab):
    for lesson, name in EXAMPLE.findall(IMAGES.with_name("gallery.md").read_text("utf-8")):
        (keys,) = tomllib.loads(lesson)["step"]
        save(lab.open(f"Exercise(**{keys})").game(), name)
        lab.close_notebooks()
