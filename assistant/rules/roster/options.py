"""Table options: the rulings that a table may turn on or off. A game's state keeps them in its `options`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.rules.display import Field, Form
from assistant.rules.game import Asks, MenuItem, Outcome, Reply
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import capital, listed

MENU = tuple(
    MenuItem(f"Turn an option {word}", "set_option", (Asks("option", "Which option?", "option"),), {"on": on})
    for word, on in (("on", True), ("off", False))
)


@dataclass(frozen=True)
class Option:
    """`title` is also a way to say it. Turning it on turns on what it `needs`, and off what it `excludes`."""

    title: str
    effect: str
    aliases: tuple[str, ...] = ()
    needs: str = ""
    excludes: str = ""

    def in_words(self, on: bool) -> str:
        return f"{self.title} is on: {self.effect}" if on else f"{self.title} is off"


@dataclass(frozen=True)
class Switchboard:
    known: Mapping[str, Option]

    def set_option(self, state: Any, ask: Ask, option: str, on: bool = True) -> Outcome[Any]:
        if (chosen := self.known.get(option)) is None:
            raise Refusal(f"There is no table option called {option}.")
        linked = {chosen.needs: True, chosen.excludes: False} if on else {}
        options = replace(state.options, **{key: value for key, value in {**linked, option: on}.items() if key})
        return Outcome(replace(state, options=options), [Reply(chosen.in_words(on), label="option")])

    def list_options(self, state: Any, option: str = "") -> str:
        if option:
            return self.known[option].in_words(getattr(state.options, option))
        if not self.known:
            return "This game has no table options."
        on = [each.title for name, each in self.known.items() if getattr(state.options, name)]
        off = [each.title for each in self.known.values() if each.title not in on]
        return f"On: {listed(on) or 'none'}. Off: {listed(off) or 'none'}."

    def ways_to_say(self) -> list[tuple[str, str]]:
        return [(said, name) for name, option in self.known.items() for said in (option.title, *option.aliases)]

    def forms(self, state: Any) -> list[Form]:
        return [
            Form(
                "set_option",
                capital(option.title),
                (Field("on", capital(option.effect), "toggle", getattr(state.options, name)),),
                {"option": name},
                group="options",
            )
            for name, option in self.known.items()
        ]
