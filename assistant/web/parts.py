"""A View as the JSON that a phone is sent. Every secret is kept back here, and nowhere later."""

from assistant.messages.view import Cube, Offer, Scene, View
from assistant.rules.game import Json, Sheet
from assistant.web.forms import forms_for


def offers_in(scene: Scene) -> dict[str, Offer]:
    answers = {f"answer-{place}": offer for place, offer in enumerate(scene.answers)}
    return answers | {f"cube-{place}": cube.offer for place, cube in enumerate(scene.cubes) if cube.offer}


def parts_for(view: View, scene: Scene, tab: str, for_gm: bool) -> Json:
    parts: Json = {"table": _table(view, scene, for_gm)}
    if tab == "characters":
        parts["forms"] = [
            {"key": key, "title": form.title, "group": form.group, "fields": form.fields}
            for key, form in forms_for(view, scene, for_gm).items()
        ]
    if tab == "map":
        parts["map"] = scene.chart and scene.chart(for_gm)
    return parts


def _table(view: View, scene: Scene, for_gm: bool) -> Json:
    return {
        "title": view.title,
        "campaign": view.campaign,
        "waiting_for": view.waiting_for,
        "moment": scene.moment,
        "sheets": [_sheet(sheet, for_gm) for sheet in view.sheets],
        "throws": [{"who": who, "throw": throw} for who, throw in scene.throws if throw.count],
        "cubes": [_cube(cube) for cube in scene.cubes],
        "answers": [offer.label for offer in scene.answers],
        "examples": scene.examples,
        "initiative": scene.initiative,
        "can_listen": scene.can_listen,
    }


def _sheet(sheet: Sheet, for_gm: bool) -> Json:
    return {
        "name": sheet.name,
        "health": sheet.health,
        "full_health": sheet.full_health,
        "is_player": sheet.is_player,
        "condition": sheet.condition,
        "rows": sheet.rows if sheet.is_player or for_gm else (),
    }


def _cube(cube: Cube) -> Json:
    picture = cube.taught and {"set": cube.taught[0], "name": cube.taught[1]}
    return {"name": cube.name, "mark": cube.mark, "offer": cube.offer and cube.offer.label, "picture": picture}
