"""The rulings that a table can change."""

from dataclasses import replace

from assistant.games.halberds.facts import OptionSet
from assistant.games.halberds.state import World
from assistant.rules import options
from assistant.rules.game import Outcome
from assistant.rules.options import Option
from assistant.rules.questions import Ask

OPTIONS = {
    "death_table": Option(
        "death and dismemberment", "a character at zero hits rolls on the table", ("death", "dismemberment", "deadly")
    ),
    "losers_always_hurt": Option(
        "losers always hurt",
        "a losing attacker takes hits even for a missed spell",
        ("losing attackers always hurt", "losing attackers are always hurt"),
        excludes="losers_never_hurt",
    ),
    "losers_never_hurt": Option(
        "losers never hurt",
        "a losing attacker only loses the initiative",
        ("losing attackers never hurt", "losing attackers are never hurt"),
        excludes="losers_always_hurt",
    ),
    "ties_pass_initiative": Option(
        "ties pass the initiative", "on a tie the defender gets the initiative", ("ties pass initiative",)
    ),
    "no_spill": Option(
        "no spill", "hits on a group stop at one member", ("never spill", "no spill over", "no spillover")
    ),
    "guard_once": Option("guard once", "guarding lasts for one roll", ("guard for one roll", "one roll guard")),
}


def set_option(world: World, ask: Ask, option: str, on: bool = True) -> Outcome[World]:
    changed = options.switched(world.options, OPTIONS, option, on)
    return Outcome(replace(world, options=changed), [OptionSet(option, on)])


def list_options(world: World, option: str = "") -> str:
    if option:
        return options.in_words(OPTIONS[option], getattr(world.options, option))
    return options.summary(world.options, OPTIONS)
