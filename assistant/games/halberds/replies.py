"""Rolls and hits in words: the result first, then the new state, then the numbers."""

from assistant.games.halberds import facts
from assistant.games.halberds.harm import hits_for
from assistant.games.halberds.sheet_replies import word as word
from assistant.rules.game import Reply
from assistant.rules.names import does
from assistant.rules.wording import counted, listed, sentences, signed, spoken

_CONDITIONS = {2: ": a beating", 1: ": injured"}
_MOST_TOTALS_READ = 2
_STRENGTHS = ("the bare minimum", "the full effect", "a decisive effect")
_DEATHS = {
    2: "{who} is killed outright",
    3: "{who} has a fatal wound, and dies when the fight ends",
    4: "{who} loses a {part}, and will die without a tourniquet or fire",
    5: "{who} breaks a {part}. It heals in {weeks} weeks",
    7: "{who} is unconscious for the fight",
    9: "{who} is stunned, and fights on at minus one",
    10: "{who} is knocked down, and fights on at minus one until getting up",
    11: "{who} can take it, and fights on",
    12: "{who} gets a rush, and is back on one hit",
}


@word.register
def _clashed(fact: facts.Clashed) -> Reply:
    attack, defences = fact.attack, fact.defences
    why = [_working(roll) for roll in (attack, *defences)]
    if len(defences) == 1 and attack.total == defences[0].total:
        return Reply(_tie(attack, defences[0]), _bonuses(attack, defences[0]), why=sentences(*why), label=fact.label)
    if len(defences) == 1 and not (attack.is_veiled or defences[0].is_veiled):
        gap = abs(attack.total - defences[0].total)
        hits = f" is {counted(hits_for(gap), 'hit')}" if not fact.outcome and fact.label == "attack" else ""
        why.insert(0, f"A difference of {spoken(gap)}{hits}")
    result = {"miss": "Miss", "no harm": f"{does(attack.who, 'win')}, with no hits", "": ""}[fact.outcome]
    return Reply(result, _numbers(attack, defences), why=sentences(*why), label=fact.label)


@word.register
def _checked(fact: facts.Checked) -> Reply:
    roll, against = fact.roll, fact.against
    why = sentences(_working(roll), _working(against))
    if roll.total == against.total:
        return Reply(_tie(roll, against), _bonuses(roll, against), why=why, label="check")
    result = does(roll.who, "succeed" if roll.total > against.total else "fail")
    return Reply(result, _numbers(roll, (against,)), why=why, label="check")


@word.register
def _swayed(fact: facts.Swayed) -> Reply:
    if fact.difference <= 0:
        return Reply(f"{does(fact.target, 'resist')} the {fact.spell}")
    return Reply(f"{fact.spell} works on {fact.target}: {_STRENGTHS[hits_for(fact.difference) - 1]}")


@word.register
def _hero_hit(fact: facts.HeroHit) -> Reply:
    takes = f"{fact.who} takes {spoken(fact.hits)}"
    after = (
        f", {spoken(fact.left)} left{_CONDITIONS.get(fact.left, '')}"
        if fact.left or fact.rolls_for_life
        else " and is down"
    )
    return Reply(takes + after, label="hit")


@word.register
def _foes_hit(fact: facts.FoesHit) -> Reply:
    felled = ""
    if fact.felled and fact.singled_out:
        felled = f"{fact.felled[0]} is down"
    elif fact.felled:
        left = f"{spoken(fact.standing)} left" if fact.standing else "none left"
        felled = f"{counted(len(fact.felled), fact.kind.name, fact.kind.plural)} down, {left}"
    hurt = [f"{name} takes {spoken(taken)}, {spoken(left)} left" for name, taken, left in fact.hurt]
    if len(hurt) > _MOST_TOTALS_READ:
        counted_up = f"{counted(len(hurt), fact.kind.name, fact.kind.plural)} are hurt"
        return Reply(sentences(felled, counted_up), why=sentences(*hurt), label="hit")
    return Reply(sentences(felled, *hurt), label="hit")


@word.register
def _death_rolled(fact: facts.DeathRolled) -> Reply:
    text = _DEATHS.get(fact.total) or _DEATHS[fact.total - 1]
    result = text.format(who=fact.who, part=fact.part, weeks=spoken(fact.weeks))
    return Reply("", closing=sentences(f"Death table, {spoken(fact.total)}", result), label="death roll")


@word.register
def _initiative(fact: facts.Initiative) -> Reply:
    text = {
        "picks": f"{fact.who} picks who's next",
        "takes": f"{does(fact.who, 'take')} the initiative",
        "has": f"{does(fact.who, 'have')} the initiative",
        "keeps": f"That was out of turn, and {does(fact.who, 'keep')} the initiative",
    }[fact.how]
    return Reply(text, label="initiative") if fact.alone else Reply("", closing=text)


def _tie(roll: facts.Roll, other: facts.Roll) -> str:
    at = "" if roll.is_veiled and other.is_veiled else f" at {spoken(roll.total)}"
    return f"Tie{at}. Something unexpected happens."


def _bonuses(*rolls: facts.Roll) -> str:
    """For a tie, whose totals have been said already. A character is named even so, in case "she" was somebody else."""
    told = (roll for roll in rolls if (roll.parts or roll.is_hero) and not roll.is_veiled)
    return sentences(*(f"{roll.who} had {_bonus(roll) if roll.parts else 'no bonus'}" for roll in told))


def _numbers(attack: facts.Roll, defences: tuple[facts.Roll, ...]) -> str:
    """The player's total comes first, whoever attacked. The totals of a crowd are kept for "why"."""
    if len(defences) > _MOST_TOTALS_READ:
        return f"{_total(attack)}, against {counted(len(defences), 'roll')}"
    rolls = (attack, *defences) if attack.is_hero or not defences[0].is_hero else (*defences, attack)
    return sentences(*map(_total, rolls))


def _total(roll: facts.Roll) -> str:
    if roll.is_veiled:
        return f"{roll.who} {_glimpse(roll)}"
    return f"{roll.who} {spoken(roll.total)}" + (f", including {_bonus(roll)}" if roll.parts else "")


def _bonus(roll: facts.Roll) -> str:
    """What was called on top of the usual bonus is said apart from it."""
    usual = [(cause, bonus) for cause, bonus in roll.parts if cause != "as called"]
    if not usual:
        return signed(roll.bonus)
    causes, counted_up = listed(cause for cause, _ in usual if cause != "in a fight"), sum(bonus for _, bonus in usual)
    on_top = f", and {signed(roll.bonus - counted_up)} as called" * (roll.bonus != counted_up)
    return f"{signed(counted_up)} {'for ' * bool(roll.is_hero and causes)}{causes}".strip() + on_top


def _glimpse(roll: facts.Roll) -> str:
    return (
        f"{spoken(roll.dice)}, before any bonus"
        if roll.knows == "dice"
        else f"{spoken(roll.total)}, including any bonus"
    )


def _working(roll: facts.Roll) -> str:
    if roll.is_veiled:
        return f"{roll.who} rolled {_glimpse(roll)}"
    joiner = "for " * roll.is_hero
    parts = (f"{signed(bonus)} {joiner * (cause != 'as called')}{cause}" for cause, bonus in roll.parts)
    return ", ".join([f"{roll.who} rolled {spoken(roll.dice)}", *parts])
