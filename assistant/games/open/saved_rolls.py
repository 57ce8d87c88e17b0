"""Rolls that go by a name, and any roll that is made for somebody."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from assistant.games.open import people
from assistant.games.open.people import label
from assistant.games.open.state import TABLE, Tabletop
from assistant.games.open.turns import INITIATIVE, current
from assistant.rules.dice import Called
from assistant.rules.expression import amended, describe, notation_of, read, tell, throw
from assistant.rules.expression.forecast import Asked, forecast
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Actor, Subject, intent
from assistant.rules.limits import MAX_TRAITS
from assistant.rules.names import does, possessive, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import capital, listed, sentences, spoken

TITLES_TO_PICK = (
    "attack", "damage", "initiative", "axe", "sword", "bow", "dagger", "fireball", "stealth", "perception", "athletics",
    "fight", "shoot", "notice", "prowl", "skirmish",
)  # fmt: skip
_MOST_ASKED = 30
_ON_A_D20 = frozenset({"save", "arcana", "acrobatics", "insight", "perception", "persuasion", "religion"})
USUAL_DICE = {"d twenty": "1d20", "Fate dice": "4dF", "two d six": "2d6"}


def save_roll(
    top: Tabletop,
    ask: Ask,
    who: Subject = "",
    title: str = "",
    dice: str = "",
    bonus: int | None = None,
    sort: str = "",
    added_to: str = "",
) -> Outcome[Tabletop]:
    """With no owner it is the table's. The `sort` ends its name, as in axe "damage".

    A bare `bonus` is `added_to` some dice.
    """
    title = tidy(title or ask.text("title", "What's the roll called?", TITLES_TO_PICK), "name of a roll").casefold()
    title = title.removesuffix(" roll").removesuffix(" bonus").removesuffix(" modifier") + f" {sort}" * bool(sort)
    news: list[object] = []
    top, owners = people.gather(top, ask, [who or TABLE], news)
    if not dice:
        top, usual = (top, "1d20") if title == INITIATIVE else _usual(top, ask, title, added_to)
        dice = usual + (f"{bonus:+}" if bonus else "")
    expression = read(dice)
    for owner in owners:
        top = people.changed(top, owner, rolls={**people.sheet(top, owner).rolls, title: notation_of(expression)})
        if len(people.sheet(top, owner).rolls) > MAX_TRAITS:
            raise Refusal(f"I keep at most {spoken(MAX_TRAITS)} rolls for each. Forget one first.")
    name = _called(who if owners[1:] else owners[0], title)
    return Outcome(top, [*news, Reply(f"{name} is {describe(expression)}", label="saved roll")])


@intent(throws_notation=True)
def roll_for(
    top: Tabletop,
    ask: Ask,
    who: Actor = "",
    title: str = "",
    dice: str = "",
    change: str = "",
    sort: str = "",
    is_a_check: bool = False,
    called: Called = None,
) -> Outcome[Tabletop]:
    """The saved roll with that `title`, or else these `dice`, with any `change` for this once.

    One that `is_a_check` need not have been saved: it takes the usual dice, and a bonus.
    """
    title = f"{title} {sort}".casefold().strip()
    if is_a_check and not _matches(title.removesuffix(" check"), _rolls_of(top, who or TABLE)):
        top, dice = _usual(top, ask, title)
        if not re.search(r"plus|minus|[-+]", change):
            bonus = ask.number("bonus", "What's the bonus?", -_MOST_ASKED, _MOST_ASKED)
            dice += f"{bonus:+}" if bonus else ""
    elif not dice:
        who, title, dice = _found(top, ask, who, title.removesuffix(" check") if sort else title)
    name = _called(who or TABLE, title) if title else label(who)
    reply = tell(throw(ask, "roll", name, amended(dice, change) if change else dice, called=called))
    return Outcome(top, [replace(reply, result=_under(name, reply.result))])


@intent(exact=True)
def forget_roll(top: Tabletop, ask: Ask, who: Subject = "", title: str = "") -> Outcome[Tabletop]:
    who, title, _ = _found(top, ask, who, title)
    owners = [each for each in people.sides(top).get(who, [who]) if title in people.sheet(top, each).rolls] or [TABLE]
    for owner in owners:
        top = people.changed(top, owner, rolls={n: d for n, d in people.sheet(top, owner).rolls.items() if n != title})
    return Outcome(top, [Reply(f"{_called(who if owners[1:] else owners[0], title)} is forgotten", label="removal")])


def read_rolls(top: Tabletop, who: Subject = "", title: str = "") -> str:
    owners = people.sides(top).get(who, [who]) if who else [*top.people, TABLE]
    rolls = ((owner, *roll) for owner in owners for roll in people.sheet(top, owner).rolls.items())
    told = (f"{_called(owner, name)} is {describe(read(dice))}" for owner, name, dice in rolls if title in name)
    return sentences(*told) or "No such roll is saved. Say, for instance: save fireball as eight d six."


@intent(exact=True)
def odds_on_roll(top: Tabletop, who: Subject = "", title: str = "", **asked: Unpack[Asked]) -> str:
    """With no owner it is everybody's of that title. A miss lists the titles, so it is as secret as a hit."""
    title = title.casefold()
    kept = {who: _rolls_of(top, who)} if who else {name: people.sheet(top, name).rolls for name in (*top.people, TABLE)}
    told = (
        _under(_called(owner, name), sentences(*forecast(rolls[name], **asked)))
        for owner, rolls in kept.items()
        for name in _matches(title, rolls)
    )
    saved = listed(_called(owner, name) for owner, rolls in kept.items() for name in rolls)
    return sentences(*told) or sentences("No such roll is saved", f"I have {saved}" * bool(saved))


def _found(top: Tabletop, ask: Ask, who: str, title: str) -> tuple[str, str, str]:
    """Its owner, title and dice. Anybody may use the table's, and one word of a title will do."""
    title = title.casefold()
    if not who:
        owners = [name for name, person in top.people.items() if _matches(title, person.rolls)]
        if not owners or (title and title in top.shared.rolls):
            who = TABLE
        elif current(top) in owners or len(owners) == 1:
            who = current(top) if owners[1:] else owners[0]
        else:
            who = ask.choice("who", "Whose?", owners, among="who")
    rolls = _rolls_of(top, who)
    if not (found := _matches(title, rolls)):
        example = f"{_called(who, title or 'attack')} is d twenty plus five"
        raise Refusal(
            sentences(
                f"{does(label(who), 'have')} no roll " + (f"called {title}" if title else "saved"),
                f"Say, for instance: {example}",
            )
        )
    title = found[0] if len(found) == 1 else ask.choice("title", f"{listed(found, 'or')}?", found)
    return who, title, rolls[title]


def _rolls_of(top: Tabletop, who: str) -> dict[str, str]:
    return {**top.shared.rolls, **people.sheet(top, people.sides(top).get(who, [who])[0]).rolls}


def _usual(top: Tabletop, ask: Ask, title: str, given: str = "") -> tuple[Tabletop, str]:
    """What a bare bonus goes on. It is asked for only once, and not where the `title` leaves no doubt."""
    dice = given or top.usual_dice or "1d20" * (not _ON_A_D20.isdisjoint(title.split()))
    dice = dice or USUAL_DICE[ask.choice("dice", f"Added to a {listed(USUAL_DICE, 'or')}?", list(USUAL_DICE))]
    return replace(top, usual_dice=top.usual_dice or dice), dice


def _matches(title: str, titles: Iterable[str]) -> list[str]:
    return [title] if title in titles else [each for each in titles if {*title.split()} <= {*each.split()}]


def _under(name: str, words: str) -> str:
    return f"{capital(name)}: {words[:1].lower()}{words[1:]}"


def _called(who: str, title: str) -> str:
    return title if who == TABLE else f"{possessive(label(who))} {title}"
