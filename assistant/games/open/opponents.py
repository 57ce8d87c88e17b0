"""Opponents arrive. A new kind that is added in the GM's view waits off stage until it is added again."""

from dataclasses import replace
from typing import Annotated

from assistant.games.open import people
from assistant.games.open.people import label
from assistant.games.open.state import HIT_POINTS, Person, Tabletop, Tally
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Role
from assistant.rules.names import check_room, does, namesake, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, plural_of, sentences, singular_of, spoken

_MOST_IN_A_GROUP, _LONGEST_KIND = 30, 3


def add_opponents(
    top: Tabletop,
    ask: Ask,
    kind: str = "",
    count: Annotated[int | None, Role.AMOUNT] = None,
    hit_points: int = 0,
    name: str = "",
    unseen: bool = False,
) -> Outcome[Tabletop]:
    said = tidy(kind or name or ask.text("kind", "Add what?", people.OPPONENTS_TO_PICK)).casefold()
    kind = singular_of(said)
    waiting = "" if name else next((each for each in top.off_stage if singular_of(each.casefold()) == kind), "")
    prepared = top.off_stage.get(waiting, Person(is_player=False))
    count = prepared.how_many if count is None else count
    if len(kind.split()) > _LONGEST_KIND or not 1 <= count <= _MOST_IN_A_GROUP:
        raise Refusal(
            f"Add up to {spoken(_MOST_IN_A_GROUP)} at once, with a name of {spoken(_LONGEST_KIND)} words at most."
        )
    newcomer = replace(prepared, counters={**prepared.counters, **people.health_of(hit_points)}, how_many=1)
    has_company = not name and (plural_of(kind) in people.groups(top) or _is_an_opponent(top, kind))
    if waiting:
        top = people.recast(top, {waiting: ""})
    if has_company or (count > 1 and not name):
        if unseen and not (waiting or has_company):
            return _prepared(top, people.free_name(top, plural_of(kind)).casefold(), replace(newcomer, how_many=count))
        return _numbered(top, kind, count, newcomer)
    if waiting and prepared.how_many == 1:
        name = waiting
    else:
        name = people.free_name(top, name) if name else people.free_name(top, kind if waiting else said).casefold()
    if unseen and not waiting:
        return _prepared(top, name, newcomer)
    reply = Reply(does(label(name), "join") + _health_in_words(newcomer), label="arrival")
    return Outcome(people.seated(top, name, newcomer), [reply])


def _prepared(top: Tabletop, name: str, person: Person) -> Outcome[Tabletop]:
    check_room(len(people.everyone(top)) + 1)
    waits = f"{spoken(person.how_many)} {name} wait" if person.how_many > 1 else does(label(name), "wait")
    health = _health_in_words(person, person.how_many)
    reply = Reply(sentences(f"{waits} off stage{health}", f"When it's time: bring in {label(name)}"))
    return Outcome(replace(top, off_stage={**top.off_stage, name: person}), [reply])


def _numbered(top: Tabletop, kind: str, count: int, newcomer: Person) -> Outcome[Tabletop]:
    """Several of a kind take their turn together. Later ones are like the first."""
    group = plural_of(kind)
    if _is_an_opponent(top, kind):
        top = people.recast(people.changed(top, kind, group=group), {kind: f"{kind} 1"}, {kind: group})
    if members := people.groups(top).get(group, []):
        usual = people.health_of(top.people[members[0]].counters.get(HIT_POINTS, Tally()).most)
        newcomer = replace(newcomer, counters={**usual, **newcomer.counters})
    else:
        people.free_name(top, group)
    free = (f"{kind} {number}" for number in range(1, len(top.people) + count + 1))
    for each in [each for each in free if not namesake(each, top.people)][:count]:
        top = people.seated(top, each, replace(newcomer, group=group))
    result = f"{counted(count, kind, group)} {'join' if count > 1 else 'joins'}{_health_in_words(newcomer, count)}"
    total = f"That makes {spoken(len(people.groups(top)[group]))}" if members else ""
    return Outcome(top, [Reply(sentences(result, total), label="arrival")])


def _is_an_opponent(top: Tabletop, name: str) -> bool:
    return name in top.people and not top.people[name].is_with_the_party


def _health_in_words(person: Person, count: int = 1) -> str:
    hit_points = person.counters.get(HIT_POINTS, Tally()).value
    return f", {counted(hit_points, 'hit point')}{' each' * (count > 1)}" * bool(hit_points)
