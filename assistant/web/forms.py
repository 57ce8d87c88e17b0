"""From a filled-in form to the command that it stands for. The game alone judges the values."""

from http import HTTPStatus

import msgspec

from assistant.messages.play import Commanded
from assistant.messages.view import Scene, View
from assistant.rules.display import Field, Form
from assistant.rules.limits import MAX_LINE
from assistant.web.replies import Refused, one_line

Value = str | int | bool
_LARGEST_NUMBER = 9999


class Change(msgspec.Struct):
    """`was` is what the field held when the player began to edit it."""

    was: Value
    now: Value | float | None


class Filled(msgspec.Struct, forbid_unknown_fields=True):
    key: str
    changes: dict[str, Change]


def forms_for(view: View, scene: Scene, for_gm: bool) -> dict[str, Form]:
    """By a key that stays the same from move to move, and differs between campaigns."""
    return {
        msgspec.json.encode([view.title, view.campaign, form.intent, dict(form.fixed)]).decode(): form
        for form in scene.forms()
        if for_gm or not form.gm_only
    }


def command_from(form: Form, filled: Filled) -> Commanded:
    """An untouched field takes its present value, so that saving a sheet never undoes a wound taken meanwhile."""
    if filled.changes.keys() - {field.slot for field in form.fields}:
        raise Refused(HTTPStatus.BAD_REQUEST, "That form has no such field. Reload the page.")
    slots = {field.slot: _value(field, filled.changes.get(field.slot)) for field in form.fields}
    return Commanded(form.intent, {**slots, **form.fixed})


def _value(field: Field, change: Change | None) -> Value:
    if change is None:
        return field.value
    if field.value not in (change.was, change.now):
        advice = f"{field.label} was changed to {field.value} meanwhile. Save again to replace that."
        raise Refused(HTTPStatus.CONFLICT, advice)
    match field.kind, change.now:
        case "toggle", bool(on):
            return on
        case "number", int(number) if not isinstance(number, bool) and abs(number) <= _LARGEST_NUMBER:
            return number
        case "text", str(text) if len(text) <= MAX_LINE:
            return one_line(text)
        case "choice", str(option) if option in field.options:
            return option
    wanted = {
        "toggle": "on or off",
        "number": f"a whole number, at most {_LARGEST_NUMBER}",
        "text": f"text of at most {MAX_LINE} characters",
        "choice": "one of its choices",
    }
    raise Refused(HTTPStatus.BAD_REQUEST, f"{field.label} must be {wanted[field.kind]}.")
