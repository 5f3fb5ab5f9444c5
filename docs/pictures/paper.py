"""Printed pages, side by side."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from docs.pictures import IMAGES
from mathgames.cli import main

QUIZ = """
title = "Two symmetries"
level = "5e"

[[step]]
kind = "image"
theme = "figure-centre"

[[step]]
kind = "pair"
theme = "axial"

[[step]]
kind = "symmetries"
theme = "squares"
"""
GAP = 12


def take(_lab):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "quiz.toml").write_text(QUIZ, encoding="utf-8")
        command = ["print", str(folder / "quiz.toml"), "--lang", "en", "--out", scratch]
        main(command, standalone_mode=False)
        side_by_side(folder, "worksheet", 70, [("quiz", 1), ("quiz-key", 1)])


def side_by_side(folder, name, resolution, pages):
    images = [rendered(folder / f"{stem}.pdf", number, resolution) for stem, number in pages]
    width, height = images[0].size
    strip = Image.new("RGB", (GAP + (width + GAP) * len(images), height + 2 * GAP), "#b3bec9")
    for place, image in enumerate(images):
        strip.paste(image, (GAP + (width + GAP) * place, GAP))
    strip.save(IMAGES / f"{name}.png", optimize=True)


def rendered(pdf, number, resolution):
    return pypdfium2.PdfDocument(pdf)[number - 1].render(resolution / 72).to_pil()
