"""The open table, as the roster kit sees it."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.open import cast_file, counters, lookups, people
from assistant.games.open.state import Tabletop
from assistant.rules.game import Outcome, Reply
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.roster import Option, Roster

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
    healed = staticmethod(counters.healed)

    def nicknames(self, top: Tabletop) -> Mapping[str, tuple[str, ...]]:
        return {name: person.nicknames for name, person in top.people.items()}

    def is_player(self, top: Tabletop, who: str) -> bool:
        return who in top.people and top.people[who].is_player

    def with_nicknames(self, top: Tabletop, who: str, nicknames: tuple[str, ...]) -> Tabletop:
        return people.changed(top, who, nicknames=nicknames)

    def renamed(self, top: Tabletop, who: str, name: str) -> Tabletop:
        return people.recast(top, {who: name})

    def deleted(self, top: Tabletop, who: str) -> Tabletop:
        return people.recast(top, {who: ""})

    def benched(self, top: Tabletop, who: str, is_away: bool) -> Tabletop:
        return people.changed(top, who, is_away=is_away)

    def hurt(self, top: Tabletop, ask: Ask, who: str, amount: int, each: bool) -> Outcome[Tabletop]:
        news: list[object] = []
        top, (who,) = people.admit(top, ask, [who], news)
        outcome = counters.hurt(top, who, amount)
        return replace(outcome, facts=[*news, *outcome.facts])

    def dismissed(self, top: Tabletop, who: str, count: int) -> Outcome[Tabletop]:
        leaving = dict.fromkeys(people.groups(top).get(who) or [self.sheet_of(top, who)], "")
        return Outcome(
            people.recast(top, leaving), [Reply(f"{does(people.label(who), 'be')} out of play", label="removal")]
        )

    def recruited(self, top: Tabletop, ask: Ask, who: str) -> Outcome[Tabletop]:
        reply = Reply(f"{does(people.label(who), 'be')} with the party now", label="alliance")
        return Outcome(people.changed(top, who, is_player=True), [reply])
