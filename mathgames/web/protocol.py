"""The messages between Python and the page; protocol.d.ts is their other end."""

import cmath
import math
from base64 import b64decode
from collections.abc import Sequence
from typing import Any, TypeAlias

from mathgames.drawing import svg
from mathgames.drawing.orbit import Orbit
from mathgames.drawing.path import Spot, coordinates, spot
from mathgames.drawing.scene import Drag, Lattice, Sprite, Target, Track
from mathgames.exercises import prose
from mathgames.geometry import Similarity
from mathgames.geometry.cubes import Turn
from mathgames.language.catalogue import Phrase, say
from mathgames.play.screen import (
    LONGEST_FIELD,
    Button,
    Drop,
    Form,
    Gesture,
    Grab,
    Note,
    Press,
    Tap,
    Type,
    Upload,
    View,
)
from mathgames.web.followers import write_followers

Json: TypeAlias = dict[str, Any]

FARTHEST_DROP = 10_000
LONGEST_TIME = 10**8


def read_gesture(message: Json) -> Gesture | None:
    """The gesture in a message from the page, if it holds a sound one."""
    time = message.get("time", 0)
    if not (isinstance(time, int | float) and 0 <= time < LONGEST_TIME):
        return None
    match message:
        case {"kind": "tap", "name": str(name)}:
            return Tap(name, time=time)
        case {"kind": "grab", "name": str(name)}:
            return Grab(name, time=time)
        case {"kind": "press", "name": str(name)}:
            return Press(name, time=time)
        case {"kind": "type", "name": str(name), "text": str(text)}:
            # Half of a character cannot be written to a file.
            return Type(name, text[:LONGEST_FIELD].encode(errors="replace").decode(), time=time)
        case {"kind": "upload", "name": str(name), "text": str(text)}:
            return Upload(name, b64decode(text), time=time)
        case {
            "kind": "drop",
            "name": str(name),
            "at": [int() | float() as x, int() | float() as y],
        }:
            if abs(x) < FARTHEST_DROP and abs(y) < FARTHEST_DROP:
                return Drop(name, complex(x, y), time=time)
    return None


def read_held(message: Json) -> frozenset[str]:
    """The targets that are under a finger."""
    held = message.get("held")
    return (
        frozenset(one for one in held if isinstance(one, str))
        if isinstance(held, list)
        else frozenset()
    )


def write_view(view: View, lang: str, known: Sequence[Target] = ()) -> Json:
    """Squared paper has hundreds of targets, so one that the page knows is sent as its id."""
    scene, by_id = view.scene, {target.id: target for target in known}
    return {
        "lang": lang,
        "name": say(scene.name, lang),
        "viewBox": svg.view_box(scene.extent),
        "aspect": scene.extent.width / scene.extent.height,
        "heading": say(view.heading, lang),
        "badge": say(view.badge, lang),
        "title": say(view.title, lang),
        "hasPanel": view.has_panel,
        "panelName": Phrase("stage.panel").say(lang),
        "fullScreenName": Phrase("stage.full_screen").say(lang),
        "forms": [_form(form, lang) for form in view.forms],
        "download": view.download and vars(view.download),
        "note": _note(view.note, lang),
        "buttons": [_button(button, lang) for button in view.buttons],
        "targets": [
            one.id if _is_same(one, by_id.get(one.id)) else _target(one, lang)
            for one in scene.targets
        ],
        "sprites": [_sprite(sprite, lang) for sprite in scene.sprites if sprite.picture],
        "orbits": [_orbit(orbit, lang) for orbit in scene.orbits],
        "followers": write_followers(scene.followers, lang),
        "focus": view.focus,
        "shared": view.shared,
        "timer": view.timer and vars(view.timer),
        "clock": view.clock and vars(view.clock),
        "page": view.page,
        "elsewhere": [Phrase(f"book.elsewhere.{one}").say(lang) for one in ("note", "button")],
        "keys": Phrase("stage.keys").say(lang),
        "waiting": Phrase("stage.waiting").say(lang),
    }


def _is_same(target: Target, known: Target | None) -> bool:
    return target is known or target == known


def _pair(place: Spot) -> list[float]:
    return coordinates([place])


def _note(note: Note, lang: str) -> Json:
    text = say(note.text, lang)
    return {"text": text, "tone": note.tone, "html": prose.to_html(text * note.is_prose, lang)}


def _button(button: Button, lang: str) -> Json:
    return vars(button) | {
        "label": say(button.label, lang),
        "name": say(button.name, lang),
        "icon": svg.fragment(button.icon, lang),
        "ownerName": Phrase("common.player", player=button.owner).say(lang)
        if button.owner
        else None,
    }


def _form(form: Form, lang: str) -> Json:
    fields = [
        vars(field) | {"name": say(field.name, lang), "example": say(field.example, lang)}
        for row in form.rows
        for field in row
    ]
    return {
        "id": f"form {fields[0]['id']}",
        "label": say(form.label, lang),
        "fields": fields,
        "columns": len(form.rows[0]),
        "submit": form.submit,
        "bracketed": form.bracketed,
        "longest": LONGEST_FIELD,
    }


def _target(target: Target, lang: str) -> Json:
    drag, aim, shrunk = target.drag, target.aim, target.shrunk
    return vars(target) | {
        "name": say(target.name, lang),
        "outline": target.outline.svg,
        "picture": svg.fragment(target.picture, lang),
        "drag": drag and _drag(drag, lang),
        "preview": svg.fragment(target.preview, lang),
        "aim": aim and vars(aim) | {"to": _pair(aim.to)},
        "shrunk": shrunk and {"at": _pair(shrunk.at), "scale": shrunk.scale},
    }


def _drag(drag: Drag, lang: str) -> Json:
    return {
        "handle": _pair(drag.handle),
        "snaps": list(map(_pair, drag.snaps)),
        "lattice": drag.lattice and _lattice(drag.lattice, lang),
    }


def _lattice(lattice: Lattice | Track, lang: str) -> Json:
    if isinstance(lattice, Track):
        stops = [[_pair(one.at), say(one.reading, lang), one.is_round] for one in lattice.stops]
        return {"stops": stops, "isLoop": lattice.is_loop}
    (left, bottom, right, top), rise = lattice.room, spot(lattice.rise) * lattice.step
    return {
        "low": [left, bottom],
        "high": [right, top],
        "through": list(map(float, lattice.through)),
        "step": float(lattice.step),
        "rise": [rise.real, rise.imag],
        "magnets": [_pair(spot(one)) for one in lattice.magnets],
    }


def _sprite(sprite: Sprite, lang: str) -> Json:
    return {
        "picture": svg.fragment(sprite.picture, lang),
        "motion": sprite.arrives_by and _motion(sprite.arrives_by),
        "delay": sprite.delay,
        "duration": sprite.duration,
        "waitsUnseen": sprite.waits_unseen,
        "fadesAfter": sprite.fades_after,
        "target": sprite.target,
    }


def _orbit(orbit: Orbit, lang: str) -> Json:
    return {
        "id": orbit.id,
        "name": say(orbit.name, lang),
        "at": _pair(orbit.at),
        "radius": orbit.radius,
        "zoom": orbit.zoom,
        "centre": orbit.centre,
        "faces": orbit.faces,
        "axes": orbit.axes,
        "spin": orbit.arrives_by and _spin(orbit.arrives_by),
    }


def _spin(turn: Turn) -> dict[str, object]:
    """No turn at all is one of 0° about any axis."""
    return {"axis": turn.axis or (0, 0, 1), "angle": int(turn.degrees or 0)}


def _motion(move: Similarity) -> Json:
    """A move as the eye sees it: a turn or a fold about a point, a change of size, and a slide."""
    about, east = move.centre or (move.axis and move.axis.point), spot(move.east)
    # A negative homothety goes through its centre, and not round it.
    ratio = east.real if move.kind == "homothety" else abs(east)
    return {
        "about": _pair(spot(about) if about else 0),
        "angle": math.degrees(cmath.phase(east / ratio)) / (2 if move.flips else 1),
        "folds": move.flips,
        "ratio": ratio,
        "slide": _pair(spot(move.vector) if move.vector else 0),
    }
