"""The cast as sheets to read and forms to fill."""

from collections.abc import Iterator

from assistant.games.fish import cast, traits
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, Fish, Sea
from assistant.rules.display import Field, Form, action, upkeep
from assistant.rules.game import Sheet
from assistant.rules.names import is_plural


def sheets(sea: Sea) -> list[Sheet]:
    return [_sheet(name, fish) for name, fish in sea.fish.items()]


def off_stage(sea: Sea) -> list[Sheet]:
    return [_sheet(name, fish) for name, fish in cast.off_stage(sea).items()]


def forms(sea: Sea) -> list[Form]:
    blank = (Field("name", "Name", "text"), *_fields(Fish(3, 4, 3)))
    return [
        Form("new_fish", "New fish", blank, group="new"),
        Form("new_fish", "New critter", blank, {"is_player": False}, group="new", gm_only=True),
        *(form for name, fish in cast.everyone(sea).items() for form in _forms_of(name, fish, name in sea.fish)),
    ]


def _forms_of(name: str, fish: Fish, is_in_play: bool) -> Iterator[Form]:
    gm_only = not (fish.is_player and is_in_play)
    fields = (*_fields(fish), Field("levels", "Levels left", "number", fish.levels))
    yield Form("edit_fish", "Save", fields, {"who": name}, gm_only=gm_only, about=name)
    yield from upkeep(name, gm_only)
    if not is_in_play:
        count = [Field("count", "How many", "number", 3)] * (is_plural(name) and not fish.is_player)
        yield action("join_party" if fish.is_player else "meet", "Bring in", name, {"who": name}, *count)
    elif not fish.is_player:
        yield action("remove", "Take out of play", name, {"who": name})


def _sheet(name: str, fish: Fish) -> Sheet:
    rows = (
        *((attribute.capitalize(), str(getattr(fish, attribute))) for attribute in ATTRIBUTES),
        ("Traits", traits.as_text(fish.traits) or "none"),
    )
    return Sheet(name, fish.levels, FULL_LEVELS, fish.is_player, "" if fish.levels else "lunch", rows)


def _fields(fish: Fish) -> tuple[Field, ...]:
    return (
        *(Field(attribute, attribute.capitalize(), "number", getattr(fish, attribute)) for attribute in ATTRIBUTES),
        Field("written_traits", "Traits", "list", traits.as_text(fish.traits), hint="Such as: Armor x2, Ink"),
    )
