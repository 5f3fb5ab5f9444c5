"""Taking a step's picture files into its keys, so that they travel with it, and lose their names.

Nothing else reads a picture from the disk, so no hand-in can name a file to be opened.
"""

import hashlib
import json
import os
import re
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from pathlib import Path, PureWindowsPath
from typing import Any, TypeAlias

from mathgames.exercises.faults import Faults
from mathgames.exercises.question import Keys
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.play.files import IS_IN_BROWSER, OWN_PREFIX, read_start, real_path

MOST_MEGABYTES = 15
FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".svg": "SVG"}
_MOST_BYTES = MOST_MEGABYTES * 10**6
_FILE = re.compile(
    r"\.(?:png|jpe?g|gif|svgz?|webp|bmp|tiff?|heic|avif|pdf|ggb)\W*$|://", re.IGNORECASE
)

#: Gives the content of a picture that a lesson names, or raises an InputError.
Files: TypeAlias = Callable[[str], bytes]


def is_file_name(picture: object) -> bool:
    if isinstance(picture, str):
        return bool(_FILE.search(picture[-200:]) or "://" in picture[:20])
    return isinstance(picture, os.PathLike)


def format_of(name: str) -> str | None:
    return FORMATS.get(PureWindowsPath(name).suffix.lower())


def in_folder(folder: Path | str) -> Files:
    def read(name: str) -> bytes:
        home = real_path(folder)
        path = Path(os.path.normpath(home / name.replace("\\", "/")))
        # As it is written first: to resolve the name of another machine is to call it.
        if not (path.is_relative_to(home) and real_path(path).is_relative_to(home)):
            raise IllegalError(Phrase("picture.outside"))
        try:
            if path.is_file():
                return read_start(path, _MOST_BYTES + 1) or b""
            others = [one.name for one in path.parent.glob("*") if format_of(one.name)]
        except OSError as error:
            cause = error.strerror or ""
            raise IllegalError(Phrase("file.trouble", name=quote(name), cause=cause)) from error
        lowered = {other.lower(): other for other in others}
        close = get_close_matches(path.name.lower(), lowered, n=1)
        meant = Joined(tuple(Phrase("picture.meant", name=lowered[one]) for one in close))
        raise UnreadableError(Phrase("picture.missing", meant=meant))

    return read


def uploaded(files: Mapping[str, bytes]) -> Files:
    """A browser tells no folders."""

    def read(name: str) -> bytes:
        if PureWindowsPath(name).name not in files:
            raise UnreadableError(Phrase("picture.not_uploaded"))
        return files[PureWindowsPath(name).name]

    return read


def with_pictures(keys: Keys, files: Files, faults: Faults) -> dict[str, Any]:
    """The keys of a step. A faulty picture gets a stand-in, so that other faults are found too."""
    taken, places = _taken_in(keys, files, faults, "picture"), dict[str, str]()
    if isinstance(again := keys.get("again"), Mapping):
        taken["again"] = with_pictures(again, files, faults)
    if isinstance(choices := keys.get("choices"), list | tuple):
        taken["choices"] = list(choices)
        for number, one in enumerate(choices, 1):
            if isinstance(one, Mapping) and is_file_name(one.get("picture")):
                taken["choices"][number - 1] = _taken_in(one, files, faults, "choices", number)
                places[str(one["picture"])] = f"#{number}"
    if places and "answer" in keys:  # which may name a choice by its file
        answer = keys["answer"]
        is_list = isinstance(answer, list | tuple)
        named = [places.get(str(one), one) for one in (answer if is_list else [answer])]
        taken["answer"] = named if is_list else named[0]
    return taken


def _taken_in(keys: Keys, files: Files, faults: Faults, key: str, size: int = 1) -> dict[str, Any]:
    if not is_file_name(keys.get("picture")):
        return dict(keys)
    name = str(keys["picture"]).strip()
    picture: object = "#" * size
    with faults.at(key, name[:100]):
        picture = _carried(name, files)
    if "alt" not in keys:
        faults.add(key, Phrase("picture.no_alt", name=quote(name)))
    return {**keys, "picture": picture}


def _carried(name: str, files: Files) -> Keys:
    """Its digest is the file's, which is the same whatever version of a library reduced it."""
    if "://" in name:
        raise IllegalError(Phrase("picture.address"))
    if not (claimed := format_of(name)):
        raise UnreadableError(Phrase("picture.format"))
    if len(content := files(name)) > _MOST_BYTES:
        raise IllegalError(Phrase("picture.bytes", most=MOST_MEGABYTES))
    size, data = _by_page(name, claimed, files) if IS_IN_BROWSER else _reduced(content, claimed)
    return {
        "digest": hashlib.sha256(content).hexdigest()[:16],
        "pixels": {"size": size, "crc": checksum(data), "data": data},
    }


def _reduced(content: bytes, claimed: str) -> tuple[list[int], str]:
    from mathgames.exercises.bitmaps import bitmap

    made = bitmap(content, claimed)
    data = f"data:image/{made.format};base64,{b64encode(made.content).decode()}"
    return [made.width, made.height], data


def _by_page(name: str, claimed: str, files: Files) -> tuple[list[int], str]:
    """A site's Python has no decoder, so its pixels.js uploads these beside the file."""
    try:
        pixels = json.loads(files(OWN_PREFIX + PureWindowsPath(name).name))
    except ValueError as error:
        raise UnreadableError(Phrase("picture.damaged", format=claimed)) from error
    return pixels["size"], pixels["data"]


def checksum(data: str) -> int:
    return zlib.crc32(data.encode())


def pixels_in(value: object) -> dict[str, Keys]:
    """Those of every picture in some keys, by its digest."""
    if isinstance(value, Mapping) and "digest" in value and "pixels" in value:
        return {str(value["digest"]): value["pixels"]}
    parts = value.values() if isinstance(value, Mapping) else value if type(value) is list else ()
    return {digest: pixels for part in parts for digest, pixels in pixels_in(part).items()}


def with_pixels(value: Any, pixels: Mapping[str, Keys]) -> Any:
    """The same keys, in which only the pictures of these digests have any."""
    if isinstance(value, list):
        return [with_pixels(part, pixels) for part in value]
    if not isinstance(value, Mapping):
        return value
    if isinstance(digest := value.get("digest"), str):
        return {"digest": digest} | ({"pixels": pixels[digest]} if digest in pixels else {})
    return {key: with_pixels(part, pixels) for key, part in value.items()}


def without_pixels(value: object) -> Any:
    """As a hand-in keeps them, which knows a picture by its digest alone."""
    return with_pixels(value, {})
