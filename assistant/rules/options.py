"""Table options: the rulings that a table may turn on or off. They are part of a game's state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from assistant.rules.display import Field, Form
from assistant.rules.game import Asks, MenuItem
from assistant.rules.refusal import Refusal
from assistant.rules.wording import capital, listed

Options = TypeVar("Options", bound=Any)


@dataclass(frozen=True)
class Option:
    """`title` is also a way to say it. Turning it on turns on what it `needs`, and off what it `excludes`."""

    title: str
    effect: str
    aliases: tuple[str, ...] = ()
    needs: str = ""
    excludes: str = ""


def switched(options: Options, known: Mapping[str, Option], name: str, on: bool) -> Options:
    if name not in known:
        raise Refusal(f"There is no table option called {name}.")
    linked = {known[name].needs: True, known[name].excludes: False} if on else {}
    return replace(options, **{key: value for key, value in {**linked, name: on}.items() if key})


def in_words(option: Option, on: bool) -> str:
    return f"{option.title} is on: {option.effect}" if on else f"{option.title} is off"


def summary(options: object, known: Mapping[str, Option]) -> str:
    on, off = ([option.title for name, option in known.items() if getattr(options, name) == want] for want in (1, 0))
    return f"On: {listed(on) or 'none'}. Off: {listed(off) or 'none'}."


def ways_to_say(known: Mapping[str, Option]) -> list[tuple[str, str]]:
    return [(said, name) for name, option in known.items() for said in (option.title, *option.aliases)]


def forms(options: object, known: Mapping[str, Option]) -> list[Form]:
    return [
        Form(
            "set_option",
            capital(option.title),
            (Field("on", capital(option.effect), "toggle", getattr(options, name)),),
            {"option": name},
            group="options",
        )
        for name, option in known.items()
    ]


MENU = tuple(
    MenuItem(f"Turn an option {word}", "set_option", (Asks("option", "Which option?", "option"),), {"on": on})
    for word, on in (("on", True), ("off", False))
)
