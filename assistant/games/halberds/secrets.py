"""What the players don't know: the referee's own opponents until they are met, and any bonus that is neither the
book's nor was said at the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.games.halberds.facts import Checked, Clashed, Roll
from assistant.games.halberds.opponents import OPPONENTS, has_a_known_bonus
from assistant.games.halberds.state import Edge, Kind, World


def unmet(world: World) -> set[str]:
    hidden = (kind for key, kind in world.kinds.items() if not _is_known(world, key))
    return {name for kind in hidden for name in (kind.name, kind.plural)}


def for_players(world: World) -> World:
    known = {
        key: kind
        for key, kind in world.kinds.items()
        if _is_known(world, key) and (kind.is_told or key not in OPPONENTS)
    }
    return _with_each_kind(replace(world, kinds=known, struck=()), _by_sight)


def as_seen(world: World, facts: Sequence[object]) -> list[object]:
    """The dice and the total together would give the bonus away."""
    seen: list[object] = []
    for fact in facts:
        match fact:
            case Clashed(attack, defences):
                fact = replace(fact, attack=_veiled(attack), defences=tuple(map(_veiled, defences)))
            case Checked(roll, against):
                fact = Checked(_veiled(roll), _veiled(against))
        seen.append(fact)
    return seen


def _veiled(roll: Roll) -> Roll:
    return replace(roll, is_veiled=roll.knows != "all")


def _is_known(world: World, key: str) -> bool:
    return key in OPPONENTS or key in world.foes or key in world.met


def _by_sight(kind: Kind) -> Kind:
    aliases = OPPONENTS[kind.name].aliases if kind.name in OPPONENTS else ()
    return replace(kind, aliases=aliases, edges=kind.edges * has_a_known_bonus(kind))


def _guessed(world: World, bonus: int) -> World:
    def guess(kind: Kind) -> Kind:
        uses = tuple(use for edge in kind.edges for use in edge.uses)
        return kind if has_a_known_bonus(kind) else replace(kind, edges=(Edge(bonus, "at a guess", uses, "fight"),))

    return _with_each_kind(world, guess)


def _with_each_kind(world: World, change: Callable[[Kind], Kind]) -> World:
    foes = {key: replace(group, kind=change(group.kind)) for key, group in world.foes.items()}
    return replace(world, foes=foes, kinds={key: change(kind) for key, kind in world.kinds.items()})


GUESSES = (partial(_guessed, bonus=0), partial(_guessed, bonus=9))
