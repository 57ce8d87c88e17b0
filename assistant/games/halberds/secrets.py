"""What the players don't know: the referee's own opponents until they are met, and any bonus that isn't the book's."""

from dataclasses import replace

from assistant.games.halberds.opponents import OPPONENTS
from assistant.games.halberds.state import Kind, World


def unmet(world: World) -> set[str]:
    hidden = (kind for key, kind in world.kinds.items() if not _is_known(world, key))
    return {name for kind in hidden for name in (kind.name, kind.plural)}


def for_players(world: World) -> World:
    known = {key: kind for key, kind in world.kinds.items() if _is_known(world, key)}
    return replace(
        world,
        foes={key: replace(group, kind=_by_sight(group.kind)) for key, group in world.foes.items()},
        kinds={key: _by_sight(kind) for key, kind in known.items() if key not in OPPONENTS},
        struck=(),
    )


def _is_known(world: World, key: str) -> bool:
    return key in OPPONENTS or key in world.foes or key in world.met


def _by_sight(kind: Kind) -> Kind:
    return kind if kind == OPPONENTS.get(kind.name) else Kind(kind.name, kind.plural, kind.hits)
