"""Picture files as a teacher has them, and a lesson that shows them."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

RED, BLUE = (220, 30, 30), (30, 60, 200)
KITE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120">{}
<path d="M50 10 85 45 50 110 15 45Z" fill="#1e3cc8"/>
<text x="54" y="11" font-size="11">A</text></svg>"""
LESSON = """
title = { fr = "Dis pourquoi", en = "Say why" }
level = "5e"

[[step]]
id = "which"
kind = "choice"
text = { fr = "Laquelle a un centre de symétrie ?", en = "Which one has a centre of symmetry?" }
choices = [
  { picture = "kite.svg", alt = "A kite" },
  { picture = "pictures/slanted.png", alt = "A parallelogram" },
  { picture = "aaa/.a./.a.", alt = "A T" },
]
answer = "pictures/slanted.png"

[[step]]
id = "why"
kind = "written"
text.fr = "Sam dit que ce parallélogramme a un axe de symétrie. A-t-il raison ? Explique."
text.en = "Sam says that this parallelogram has an axis of symmetry. Is he right? Explain."
picture = "photo.jpg"
alt = "A red parallelogram"
answer = "No fold lays one half on the other."
points = 3
"""


def drawing(format_="PNG", size=(400, 240), **options):
    """A red parallelogram, with a blue square in the top left corner."""
    image, (width, height) = Image.new("RGB", size, "white"), size
    corners = ((0.3, 0.2), (0.9, 0.2), (0.7, 0.8), (0.1, 0.8))
    ImageDraw.Draw(image).polygon([(x * width, y * height) for x, y in corners], RED)
    image.paste(BLUE, (0, 0, width // 20, width // 20))
    image.save(content := BytesIO(), format_, **options)
    return content.getvalue()


def is_near(colour, other):
    return max(abs(x - y) for x, y in zip(colour, other, strict=True)) < 20


def illustrated_lesson(folder=".", head=""):
    """why.toml, out of 4: a choice among pictures, and a written answer under a photograph."""
    (pictures := Path(folder, "pictures")).mkdir(parents=True, exist_ok=True)
    (pictures / "slanted.png").write_bytes(drawing())
    Path(folder, "photo.jpg").write_bytes(drawing("JPEG"))
    Path(folder, "kite.svg").write_text(KITE.format(""))
    (path := Path(folder, "why.toml")).write_text(head + LESSON, "utf-8")
    return path
