"""The spell: nine cubes, the caster's picks, and one swap."""

from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.facts import EffectRepeated, SpellCast
from assistant.games.fish.state import PastSpell, Sea
from assistant.rules.cubes import CUBES_IN_A_THROW
from assistant.rules.game import Outcome
from assistant.rules.names import does, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences

_SPELLS_KEPT = 12


def cast_spell(sea: Sea, ask: Ask, caster: str = "", effect: str = "", overrule: bool = False) -> Outcome[Sea]:
    unable = [name for name, fish in sea.fish.items() if not fish.magic]
    caster = cast.whom(sea, ask, "caster", "Who casts?", caster, unable)
    fish, effect = cast.alive(sea, caster), effect and tidy(effect, "spell's effect").casefold()
    if not fish.magic and not overrule:
        raise Refusal(sentences(f"{does(caster, 'have')} Magic zero and can't cast"), overrulable=True)
    picks = min(max(fish.magic, 1), CUBES_IN_A_THROW - sea.options.magic_cap)
    cubes = ask.cubes(CUBES_IN_A_THROW, fish.cube_sets)
    if effect and (before := sum(spell.effect == effect for spell in fish.spells)):
        ask.remarks.append(EffectRepeated(caster, effect, before + 1))

    if not fish.is_player:
        fact = SpellCast(caster, cubes, cubes, None, "gm")
    elif picks == len(cubes):
        fact = SpellCast(caster, cubes, cubes, None, "nobody")
    else:
        chosen, swapper = ask.pick(cubes, picks), _next_swapper(sea, caster)
        swap = ask.swap(cubes, chosen, swapper)
        spell = tuple(cubes[swap[1] if swap and place == swap[0] else place] for place in chosen)
        fact = SpellCast(caster, cubes, spell, swap and (cubes[swap[0]], cubes[swap[1]]), "swapper")
        sea = replace(sea, last_swapper=swapper or sea.last_swapper)

    sea = cast.changed(sea, caster, spells=(*fish.spells, PastSpell(fact.spell, effect))[-_SPELLS_KEPT:])
    return Outcome(sea, [fact])


def _next_swapper(sea: Sea, caster: str) -> str:
    """Under round-robin, the player after the last swapper, never the caster."""
    ring = cast.players(sea) if sea.options.round_robin else []
    start = ring.index(sea.last_swapper) + 1 if sea.last_swapper in ring else 0
    return next((name for name in ring[start:] + ring[:start] if name != caster), "")
