"""A View as the JSON that a phone is sent. The players' parts never touch its `gm` side."""

from assistant.messages.view import Cube, Offer, Side, View
from assistant.rules.dice import Throw, dice_name
from assistant.rules.game import Json
from assistant.rules.intents import Audience
from assistant.web.forms import forms_for

_MOST_THROWS = 12


def offers_in(view: View, audience: Audience) -> dict[str, Offer]:
    """By keys that say what they do, so that a tap which arrives late does that or nothing."""
    answers = {f"answer {offer.label}": offer for offer in (view.gm if audience == "gm" else view.table).answers}
    cubes = enumerate(view.cubes if audience == "table" else ())
    return answers | {f"cube {place} {cube.offer.label}": cube.offer for place, cube in cubes if cube.offer}


def parts_for(view: View, tab: str, for_gm: bool) -> Json:
    side = view.gm if for_gm else view.table
    parts: Json = {"table": _table(view) | {"sheets": side.sheets()}}
    if for_gm:
        parts["gm"] = _question(view.gm)
    if tab == "characters":
        parts["off_stage"] = side.off_stage()
        parts["forms"] = [
            {"key": key, "title": form.title, "group": form.group, "about": form.about, "fields": form.fields}
            for key, form in forms_for(view, side).items()
        ]
    if tab == "map":
        parts["map"] = side.chart()
    return parts


def _question(side: Side) -> Json:
    answers = [offer.label for offer in side.answers]
    return {"waiting_for": side.waiting_for, "moment": side.moment, "answers": answers, "on_offer": side.on_offer}


def _table(view: View) -> Json:
    return _question(view.table) | {
        "title": view.title,
        "campaign": view.campaign,
        "throws": [_throw(who, throw) for who, throw in view.throws if throw.count][-_MOST_THROWS:],
        "result": view.result,
        "cubes": [_cube(cube) for cube in view.cubes],
        "examples": view.examples,
        "initiative": view.initiative,
        "can_listen": view.can_listen,
    }


def _throw(who: str, throw: Throw) -> Json:
    dice = f"{throw.count}d{throw.sides}" if throw.sides > 0 else dice_name(throw.count, throw.sides)
    total = {"total": throw.as_called, "in_all": throw.bonus is not None}
    return {"who": who, "dice": dice, **total, "faces": throw.faces, "sides": throw.sides}


def _cube(cube: Cube) -> Json:
    picture = cube.taught and {"set": cube.taught[0], "name": cube.taught[1]}
    offer = cube.offer and cube.offer.label
    return {"name": cube.name, "mark": cube.mark, "offer": offer, "on_offer": cube.on_offer, "picture": picture}
