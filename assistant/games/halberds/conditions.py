"""Conditions: those that the referee gives or lifts, and what they keep a character from doing."""

from assistant.games.halberds import harm, roster
from assistant.games.halberds.facts import Happened
from assistant.games.halberds.sheet_replies import gear_of
from assistant.games.halberds.state import Hero, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Subject
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed, sentences

FOR_THE_FIGHT = {
    "stunned": "stunned",
    "knocked down": "knocked_down",
    "unconscious": "unconscious",
    "aflame": "flaming",
}
LIMBS = ("sword arm", "shield arm", "arm", "leg", "rib", "hand")
NIMBLE_DEEDS = {"sneak": "sneaking", "climb": "climbing", "run": "running", "swim": "swimming"}


def set_condition(world: World, ask: Ask, who: Subject, condition: str, holds: bool = True) -> Outcome[World]:
    if getattr(roster.hero(world, who).fight, FOR_THE_FIGHT[condition]) == holds and not holds:
        raise Refusal(f"{who}'s weapon isn't aflame." if condition == "aflame" else f"{who} isn't {condition}.")
    world = roster.with_fight(world, who, **{FOR_THE_FIGHT[condition]: holds})
    return Outcome(world, [Happened(condition if holds else f"not {condition}", who)])


def injure(world: World, ask: Ask, who: Subject, part: str, is_lost: bool = False) -> Outcome[World]:
    """As on the death table, but by the referee's word. A table often retells what was just rolled."""
    if any(part.split()[-1] in injury for injury in roster.hero(world, who).injuries):
        ask.confirm(f"{who} has hurt one already. Another?")
    if is_lost:
        return Outcome(harm.with_a_limb_lost(world, who, part), [Happened("limb lost", who, roster.with_article(part))])
    world, weeks = harm.with_a_bone_broken(world, ask, who, part)
    return Outcome(world, [Happened("bone broken", who, roster.with_article(part), counted(weeks, "week"))])


def hindrance(hero: Hero, deed: str) -> str:
    """Why the hero's gear rules out a nimble deed, if it does."""
    gear = ["heavy armor"] * (hero.armor == "heavy") + ["a shield"] * hero.shield
    return f"{listed(gear)} {'prevent' if gear[1:] else 'prevents'} {NIMBLE_DEEDS[deed]}" if gear else ""


def can_do(world: World, who: Subject, deed: str) -> str:
    hero = roster.hero(world, who)
    if hero.is_helpless:
        return f"No: {who} is {hero.out_of_it}."
    if deed in NIMBLE_DEEDS and (reason := hindrance(hero, deed)):
        return f"No: {reason}."
    if deed == "cast" and gear_of(hero):
        return f"No: {who} can't cast spells with {gear_of(hero)}."
    if deed == "guard" and ("guard" not in hero.abilities or hero.hits <= 1):
        return f"No: {who} {'is too hurt' if 'guard' in hero.abilities else 'lacks the guard ability'}."
    if hero.hits == 1 and hero.damage:
        return f"{who} is injured, and should do nothing strenuous."
    return sentences(f"No rule stops {who}", f"Mind the {listed(hero.injuries)}" * bool(hero.injuries))


def how_long(world: World, who: Subject = "") -> str:
    if not who:
        ailing = (name for name, hero in world.heroes.items() if (hero.injuries or hero.damage) and not hero.dead)
        return sentences(*(how_long(world, name) for name in ailing)) or "Nobody has anything to recover from."
    hero = roster.hero(world, who)
    if hero.dead:
        return f"{who} is dead."
    needs = [
        *["a tourniquet or fire"] * hero.bleeding,
        *["a night's rest" if hero.hits else "a week's rest"] * bool(hero.damage),
        *(f"{weeks} for the {bone}" for bone, _, weeks in (each.partition(" for ") for each in hero.injuries) if weeks),
    ]
    passing = [name for name, field in FOR_THE_FIGHT.items() if getattr(hero.fight, field) and name != "aflame"]
    reply = sentences(
        f"{who} needs {listed(needs)}" * bool(needs), f"{who} is {listed(passing)} for this fight" * bool(passing)
    )
    return reply or f"{who} has nothing to recover from."
