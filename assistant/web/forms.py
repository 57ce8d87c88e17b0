"""From a filled-in form to the command that it stands for. The game alone judges the values."""

import re
from http import HTTPStatus

import msgspec

from assistant.messages.view import Side, Submitted, View
from assistant.rules.display import Field, Form
from assistant.rules.game import Json
from assistant.rules.limits import MAX_LINE
from assistant.rules.questions import ChoiceQuestion, ConfirmQuestion, NumberQuestion, Question
from assistant.web.replies import Refused, one_line

Value = str | int | bool
_LARGEST_NUMBER = 9999


class Change(msgspec.Struct):
    """`was` is what the field held when the player began to edit it."""

    was: Value
    now: Value | float | None


class Filled(msgspec.Struct, forbid_unknown_fields=True):
    """`answers` are to what the box has asked this form, by the questions' keys."""

    key: str
    changes: dict[str, Change]
    answers: dict[str, str | int] = {}


def forms_for(view: View, side: Side) -> dict[str, Form]:
    """By a key that stays the same from move to move, and differs between campaigns."""
    return {
        msgspec.json.encode([view.title, view.campaign, form.intent, dict(form.fixed)]).decode(): form
        for form in side.forms()
    }


def command_from(form: Form, filled: Filled) -> Submitted | None:
    """An edit holds only what was changed, and is None if that is nothing. A new sheet takes all but blanks."""
    if filled.changes.keys() - {field.slot for field in form.fields}:
        raise Refused(HTTPStatus.BAD_REQUEST, "That form has no such field. Reload the page.")
    slots = {field.slot: _value(field, filled.changes.get(field.slot)) for field in form.fields}
    if form.group in ("new", "actions"):
        slots = {slot: value for slot, value in slots.items() if value != ""}
    else:
        slots = {field.slot: slots[field.slot] for field in form.fields if slots[field.slot] != field.value}
        if form.fields and not slots:
            return None
    if any(len(str(given)) > MAX_LINE for given in filled.answers.values()):
        raise Refused(HTTPStatus.BAD_REQUEST, f"An answer has at most {MAX_LINE} characters.")
    answers = {key: one_line(given) if isinstance(given, str) else given for key, given in filled.answers.items()}
    lists = {
        field.slot: _items(str(slots[field.slot]))
        for field in form.fields
        if field.kind == "list" and field.slot in slots
    }
    return Submitted(form.intent, {**slots, **lists, **form.fixed}, answers)


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def field_for(question: Question, prompt: str) -> Json:
    """How a form asks for what it lacks."""
    options = question.options if isinstance(question, ChoiceQuestion) else ()
    kinds = {ChoiceQuestion: "choice", ConfirmQuestion: "confirm", NumberQuestion: "number"}
    return {"slot": question.key, "label": prompt, "kind": kinds.get(type(question), "text"), "options": options}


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
        case "number", "" if field.value == "":
            return ""
        case "text" | "list", str(text) if len(text) <= MAX_LINE:
            return one_line(text)
        case "choice", str(option) if option in field.options:
            return option
    wanted = {
        "toggle": "on or off",
        "number": f"a whole number, at most {_LARGEST_NUMBER}",
        **dict.fromkeys(("text", "list"), f"text of at most {MAX_LINE} characters"),
        "choice": "one of its choices",
    }
    raise Refused(HTTPStatus.BAD_REQUEST, f"{field.label} must be {wanted[field.kind]}.")
