"""The cast as sheets to read and forms to fill."""

from assistant.games.fish import traits
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, Fish, Sea
from assistant.rules.display import Field, Form
from assistant.rules.game import Sheet


def sheets(sea: Sea) -> list[Sheet]:
    return [
        Sheet(name, fish.levels, FULL_LEVELS, fish.is_player, "" if fish.levels else "lunch", _rows(fish))
        for name, fish in sea.fish.items()
    ]


def forms(sea: Sea) -> list[Form]:
    blank = (Field("name", "Name", "text"), *_fields(Fish(3, 4, 3)))
    return [
        Form("new_fish", "New fish", blank, group="new"),
        Form("new_fish", "New critter", blank, {"is_player": False}, group="new", gm_only=True),
        *(
            Form(
                "edit_fish",
                name,
                (*_fields(fish), Field("levels", "Levels left", "number", fish.levels)),
                {"who": name},
                gm_only=not fish.is_player,
            )
            for name, fish in sea.fish.items()
        ),
    ]


def _rows(fish: Fish) -> tuple[tuple[str, str], ...]:
    attributes = tuple((attribute.capitalize(), str(getattr(fish, attribute))) for attribute in ATTRIBUTES)
    return (*attributes, ("Traits", traits.as_text(fish.traits) or "none"))


def _fields(fish: Fish) -> tuple[Field, ...]:
    return (
        *(Field(attribute, attribute.capitalize(), "number", getattr(fish, attribute)) for attribute in ATTRIBUTES),
        Field("written_traits", "Traits", "text", traits.as_text(fish.traits), hint="Such as: Armor x2, Ink"),
    )
