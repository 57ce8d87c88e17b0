"""The spell: nine cubes, the caster's picks, and one swap."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from assistant.games.fish import cast
from assistant.games.fish.facts import EffectRepeated, SpellCast
from assistant.games.fish.state import PastSpell, Sea
from assistant.rules.cubes import CUBES_IN_A_THROW
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Role, intent
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, sentences

_SPELLS_KEPT, _STEM = 12, 6
_ANY_SPELL = frozenset(
    """again all and away become becomes everyone everybody for from get gets give goes her herself him himself his into
    its itself make makes myself off our ourselves out party over some spell that the their them themselves then this
    turn turns using who whole with""".split()  # noqa: SIM905
)


@intent(answers=("roll_cubes", "single_dice"))
def cast_spell(
    sea: Sea,
    ask: Ask,
    caster: Actor = "",
    effect: str = "",
    telling: str = "",
    cubes: Annotated[Sequence[str], Role.DICE] = (),
    overrule: bool = False,
) -> Outcome[Sea]:
    """A critter that the table has not met casts from hiding, and stays unmet."""
    unable = [name for name, fish in sea.fish.items() if fish.is_player and not fish.magic]
    caster = cast.whom(sea, ask, "caster", "Who casts?", caster, unable)
    fish, effect = cast.alive(sea, caster), " ".join(effect.casefold().split())
    if not fish.magic and not overrule:
        raise Refusal(sentences(f"{does(caster, 'have')} Magic zero and can't cast"), overrulable=True)
    picks = min(max(fish.magic, 1), CUBES_IN_A_THROW - sea.options.magic_cap)
    if len(cubes) not in (0, CUBES_IN_A_THROW):
        raise Refusal(f"That's {counted(len(cubes), 'cube')}, and a spell takes nine.")
    cubes = ask.cubes(CUBES_IN_A_THROW, fish.cube_sets, cubes)
    if before := sum(
        bool(_key_stems(sea, effect) & _key_stems(sea, f"{spell.effect} {spell.telling}")) for spell in fish.spells
    ):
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

    spells = (*fish.spells, PastSpell(fact.spell, effect, telling))[-_SPELLS_KEPT:]
    if not cast.is_known(sea, caster):
        hidden = replace(sea, reserve={**sea.reserve, caster: replace(fish, spells=spells)})
        return Outcome(hidden, [fact])
    return Outcome(
        cast.changed(sea, caster, spells=spells), [replace(fact, told=telling or (effect and f"To {effect}"))]
    )


def _key_stems(sea: Sea, effect: str) -> set[str]:
    """What "turn invisible" and "invisibility" have in common. Whom it is cast on makes no difference."""
    names = {word for name in cast.everyone(sea) for word in name.casefold().split()}
    words = (word for word in re.findall(r"[^\W\d_]{3,}", effect.casefold()) if word not in _ANY_SPELL | names)
    return {re.sub(r"(?<=...)(?:ing|ed|es|e|s)$", "", word)[:_STEM] for word in words}


def _next_swapper(sea: Sea, caster: str) -> str:
    """Under round-robin, the player after the last swapper, never the caster."""
    ring = cast.players(sea) if sea.options.round_robin else []
    start = ring.index(sea.last_swapper) + 1 if sea.last_swapper in ring else 0
    return next((name for name in ring[start:] + ring[:start] if name != caster), "")
