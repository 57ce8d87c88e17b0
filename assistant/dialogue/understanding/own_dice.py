"""Whose dice "I rolled nine" gives. A template can only go by the order of the words."""

from assistant.dialogue.understanding.fragments import is_a_player
from assistant.dialogue.understanding.recent import each
from assistant.dialogue.understanding.so_far import SoFar
from assistant.language.clauses import Clause
from assistant.rules.game import Json
from assistant.rules.intents import Intent, Role
from assistant.rules.references import Reference

_CALLED = ("attack_called", "defence_called", "player_called", "referee_called")
_ME = str(Reference("me"))
_Sides = tuple[tuple[str, Json], ...]


def placed(so_far: SoFar, slots: Json, clause: Clause, intent: Intent) -> tuple[Json, _Sides]:
    """Whoever is "I" or "me" in the move gets them. With nobody so, the speaker may be the GM."""
    totals = [slots[slot] for slot in _CALLED if type(slots.get(slot)) is int]
    if (own := _own_total(so_far, clause)) not in totals:
        return slots, ()
    actor, opponents = slots.get(intent.slot_as(Role.ACTOR)), each(slots.get(intent.slot_as(Role.OPPONENT)))
    rest = {slot: value for slot, value in slots.items() if slot not in (*_CALLED, "thrower")}
    acts, resists = str(actor).startswith("@me|"), any(str(name).startswith("@me|") for name in opponents)
    if acts or resists:
        totals.remove(own)
        return rest | dict(zip(_CALLED[:2] if acts else _CALLED[1::-1], [own, *totals], strict=False)), ()
    is_claimed = not {*so_far.table.claimed}.isdisjoint(map(str, opponents))
    if "player_called" in slots and not (totals[1:] or is_claimed or is_a_player(so_far.table, actor)):
        return rest, ((_ME, {"attack_called": own, "in_doubt": True}),)  # "the orcs attack Mira, I got nine"
    return slots, ()


def _own_total(so_far: SoFar, clause: Clause) -> int | None:
    line = so_far.line
    verbs = (at for at in range(clause.start, clause.end) if line.word(at) in ("rolled", "got", "threw", "roll", "get"))
    verb = next((at for at in verbs if "i" in line.words[max(at - 2, 0) : at]), None)
    numbers = (line.number_at(at) for at in range(verb, verb + 4)) if verb is not None else ()
    is_for_another = verb is not None and "for" in line.words[verb : verb + 5]  # "I rolled nine for him"
    return None if is_for_another else next(filter(None, numbers), None)
