"""Questions about the cast. None changes anything."""

from assistant.games.fish import cast
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, Fish, Sea
from assistant.rules.game import Sheet
from assistant.rules.names import does
from assistant.rules.wording import counted, sentences, spoken


def how_is(sea: Sea, who: str = "") -> str:
    names = [who] if who and who != cast.EVERYONE else list(sea.fish)
    return sentences(*(_health(name, cast.find(sea, name)) for name in names)) or "Nobody is in play yet."


def sheets(sea: Sea) -> list[Sheet]:
    return [
        Sheet(name, fish.levels, FULL_LEVELS, fish.is_player, "" if fish.levels else "lunch", _rows(fish))
        for name, fish in sea.fish.items()
    ]


def _rows(fish: Fish) -> tuple[tuple[str, str], ...]:
    attributes = tuple((attribute.capitalize(), str(getattr(fish, attribute))) for attribute in ATTRIBUTES)
    return (*attributes, ("Traits", ", ".join(fish.traits)))


def _health(name: str, fish: Fish) -> str:
    if not fish.levels:
        return f"{does(name, 'be')} lunch"
    if fish.levels == FULL_LEVELS:
        return f"{does(name, 'be')} unhurt, {spoken(FULL_LEVELS)} left"
    return f"{does(name, 'have')} {counted(FULL_LEVELS - fish.levels, 'wound')}, {spoken(fish.levels)} left"
