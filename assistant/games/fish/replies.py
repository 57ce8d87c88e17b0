"""Rolls, wounds and spells in words: the result first, then the new state, then the numbers."""

from assistant.games.fish import facts
from assistant.games.fish.pools import size
from assistant.games.fish.sheet_replies import word as word
from assistant.rules.cubes import in_threes
from assistant.rules.game import Reply
from assistant.rules.names import does, possessive
from assistant.rules.wording import ORDINALS, dice_count, listed, sentences, signed, spoken


@word.register
def _bit(fact: facts.Bit) -> Reply:
    attacker, defender, double = fact.attack.who, fact.defence.who, ", a double success" * fact.doubled
    if fact.winner == attacker:
        result = "Bitten"
    elif not fact.winner:
        result = "A tie. Nobody is hurt"
    else:
        result = f"{does(defender, 'get')} away" if fact.how == "swim" else f"{does(defender, 'win')} the bite-back"
    tie = f"A tie goes to {fact.winner}" if fact.winner and fact.attack.total == fact.defence.total else ""
    why = sentences(tie, _pool(fact.attack), _pool(fact.defence))
    return Reply(result + double, _score(fact.attack, fact.defence), why=why, label="bite")


@word.register
def _wounded(fact: facts.Wounded) -> Reply:
    amount = spoken(sum(count for _, count in fact.causes)) + " from the spines" * (fact.by == "spines")
    after = f", {spoken(fact.left)} left" if fact.left else f" and {does(fact.who, 'be').split()[-1]} lunch"
    why = ", ".join(f"{spoken(count)} for {cause}" for cause, count in fact.causes)
    label = "shock" if fact.by == "shock" else "wound"
    takes = does(fact.who, "take")
    if fact.by == "prick":
        takes = f"{does(fact.who, 'be')} pricked{' and' if fact.left else ','} {takes.split()[-1]}"
    return Reply(f"{takes} {amount}{after}", why=why, label=label, why_first=True)


@word.register
def _healed(fact: facts.Healed) -> Reply:
    if not fact.gained:
        return Reply(f"{does(fact.who, 'stay')} at {spoken(fact.left)}", label="healing")
    return Reply(f"{does(fact.who, 'heal')} {spoken(fact.gained)}, up to {spoken(fact.left)}", label="healing")


@word.register
def _sunrise(fact: facts.Sunrise) -> Reply:
    healed = listed(f"{does(name, 'have')} {spoken(levels)}" for name, levels in fact.healed)
    dawns = "Sunrise" if fact.days == 1 else f"{spoken(fact.days)} sunrises"
    result = sentences(dawns, healed or "Nobody needed healing")
    return Reply(result, why="Every living critter heals one level at sunrise", label="sunrise")


@word.register
def _rolled(fact: facts.Rolled) -> Reply:
    pool = fact.pool
    numbers = f"{possessive(pool.who)} {fact.attribute.capitalize()}, {dice_count(size(pool.parts))}"
    return Reply(spoken(pool.total), numbers, why=_pool(pool), label="roll")


@word.register
def _tried(fact: facts.Tried) -> Reply:
    pool, against = fact.pool, fact.against
    wins = pool.total >= against.total
    double = (", twice as well" if wins else ", twice as badly") * fact.doubled
    tie = "A tie goes to the character" * (pool.total == against.total)
    why = sentences(tie, _pool(pool), f"The GM rolled {dice_count(size(against.parts))}")
    return Reply(does(pool.who, "succeed" if wins else "fail") + double, _score(pool, against), why=why, label="task")


@word.register
def _contested(fact: facts.Contested) -> Reply:
    low, high = sorted((fact.first, fact.second), key=lambda pool: pool.total)
    result = "A tie" if low.total == high.total else does(high.who, "win") + ", twice as well" * fact.doubled
    return Reply(result, _score(high, low), why=sentences(_pool(fact.first), _pool(fact.second)), label="contest")


@word.register
def _spell_cast(fact: facts.SpellCast) -> Reply:
    whose, spell = possessive(fact.caster), ", ".join(fact.spell)
    if fact.decided_by == "gm":
        result = sentences(f"{whose} cubes", in_threes(fact.cubes), "The GM decides")
    elif fact.decided_by == "nobody":
        result = sentences(f"{whose} spell has all nine, with no swap: {spell}")
    else:
        result = sentences(
            f"{fact.swap[1]} replaces {fact.swap[0]}" if fact.swap else "No swap", f"{whose} spell: {spell}"
        )
    why = f"The nine cubes were {', '.join(fact.cubes)}"
    return Reply(result, why=why, label="spell", for_the_recap=fact.told)


@word.register
def _effect_repeated(fact: facts.EffectRepeated) -> Reply:
    nth = f"{ORDINALS[fact.times]} spell" if fact.times < len(ORDINALS) else f"spell number {spoken(fact.times)}"
    return Reply(f"GM, this effect is being repeated: {possessive(fact.caster)} {nth} to {fact.effect}")


def _score(first: facts.Pool, second: facts.Pool) -> str:
    return f"{first.who} {spoken(first.total)}, {second.who} {spoken(second.total)}"


def _pool(pool: facts.Pool) -> str:
    (base, count), *changes = pool.parts
    causes = ", ".join([f"{spoken(count)} for {base}", *(f"{signed(n)} for {cause}" for cause, n in changes)])
    return f"{pool.who} rolled {dice_count(size(pool.parts))}" + (
        f": {causes}" if changes else f" for {base}" * bool(base)
    )
