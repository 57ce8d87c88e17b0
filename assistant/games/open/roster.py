"""The open table, as the roster kit sees it."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.open import cast_file, health, lookups, people
from assistant.games.open.state import Tabletop
from assistant.rules.game import Outcome, Reply
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.roster import Option, Roster
from assistant.rules.wording import plural_of, singular_of

_OPTIONS = {
    "lowest_wins": Option(
        "lowest score wins", "the fewest points lead", ("low score wins", "lowest wins", "golf scoring")
    ),
}


class Seating(Roster[Tabletop]):
    usual_amount = None
    names_to_pick = people.NAMES_TO_PICK
    table_options = _OPTIONS
    how_is = staticmethod(lookups.how_is)
    enrolled = staticmethod(cast_file.enrolled)
    sides = staticmethod(people.sides)
    in_play = staticmethod(people.present)
    free_name = staticmethod(people.free_name)
    healed = staticmethod(health.healed)

    def nicknames(self, top: Tabletop) -> Mapping[str, tuple[str, ...]]:
        return {name: person.nicknames for name, person in people.everyone(top).items()}

    def sheet_of(self, top: Tabletop, who: str) -> str:
        return people.groups(top).get(who, [""])[0] or super().sheet_of(top, who)

    def is_player(self, top: Tabletop, who: str) -> bool:
        return who in top.people and top.people[who].is_player

    def with_nicknames(self, top: Tabletop, who: str, nicknames: tuple[str, ...]) -> Tabletop:
        return people.changed(top, who, nicknames=nicknames)

    def renamed(self, top: Tabletop, who: str, name: str) -> Tabletop:
        if who in top.people and top.people[who].group:  # it takes its own turn from now on
            top = people.seated(top, who, replace(top.people[who], group=""))
        if not (members := people.groups(top).get(who)):
            return people.recast(top, {who: name})
        kind = singular_of(name.casefold())
        names = {each: people.free_name(top, f"{kind} {each.split()[-1]}").casefold() for each in members}
        for each in members:
            top = people.changed(top, each, group=plural_of(kind))
        return people.recast(top, names, {who: plural_of(kind)})

    def deleted(self, top: Tabletop, who: str) -> Tabletop:
        return people.recast(top, dict.fromkeys(people.groups(top).get(who, [who]), ""))

    def benched(self, top: Tabletop, who: str, is_away: bool) -> Tabletop:
        return people.changed(top, who, is_away=is_away)

    def hurt(self, top: Tabletop, ask: Ask, who: str, amount: int, each: bool) -> Outcome[Tabletop]:
        news: list[object] = []
        people.check_they_play(top, ask, [who])
        top, (who,) = people.admit(top, ask, [who], news)
        outcome = health.hurt(top, who, amount)
        return replace(outcome, facts=[*news, *outcome.facts])

    def dismissed(self, top: Tabletop, who: str, count: int) -> Outcome[Tabletop]:
        reply = Reply(f"{does(people.label(who), 'be')} out of play", label="removal")
        self.sheet_of(top, who)
        people.check_in_play(top, who)
        return Outcome(self.deleted(top, who), [reply])

    def recruited(self, top: Tabletop, ask: Ask, who: str) -> Outcome[Tabletop]:
        reply = Reply(f"{does(people.label(who), 'be')} with the party now", label="alliance")
        people.check_in_play(top, who)
        return Outcome(people.changed(top, who, is_ally=True), [reply])

    def parted(self, top: Tabletop, who: str) -> Outcome[Tabletop]:
        if not (who in top.people and top.people[who].is_ally):
            return self.dismissed(top, who, 0)
        reply = Reply(f"{does(people.label(who), 'be')} no longer with the party", label="alliance")
        return Outcome(people.changed(top, who, is_ally=False), [reply])
