"""The sea, as the roster kit sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.games.fish import briefs, cast, cast_file, characters, lookups, table_options
from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.facts import Healed, Wounded
from assistant.games.fish.state import FULL_LEVELS, Sea
from assistant.rules.game import Outcome, Reply
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import Roster
from assistant.rules.roster.naming import rekeyed, respelled
from assistant.rules.wording import sentences, spoken


class Shoal(Roster[Sea]):
    unit = "levels"
    names_to_pick = characters.NAMES_TO_PICK
    rules = briefs.RULES
    table_options = table_options.OPTIONS
    how_is = staticmethod(lookups.how_is)
    enrolled = staticmethod(cast_file.enrolled)
    sides = staticmethod(cast.sides)
    in_play = staticmethod(cast.living)
    left_off_stage = staticmethod(cast.left_off_stage)

    def nicknames(self, sea: Sea) -> Mapping[str, tuple[str, ...]]:
        return {name: fish.nicknames for name, fish in cast.everyone(sea).items()}

    def is_player(self, sea: Sea, who: str) -> bool:
        return cast.find(sea, who).is_player

    def with_nicknames(self, sea: Sea, who: str, nicknames: tuple[str, ...]) -> Sea:
        return cast.with_sheet(sea, who, replace(cast.find(sea, who), nicknames=nicknames))

    def renamed(self, sea: Sea, who: str, name: str) -> Sea:
        members = {each: f"{cast.member_stem(name)} {each.split()[-1]}" for each in cast.members_of(sea, who)}
        return _recast(cast.with_sheet(sea, who, cast.find(sea, who)), {who: name, **members})

    def deleted(self, sea: Sea, who: str) -> Sea:
        return _recast(sea, dict.fromkeys([who, *cast.members_of(sea, who)], ""))

    def benched(self, sea: Sea, who: str, is_away: bool) -> Sea:
        """It is also back as soon as it is named in a move."""
        if not is_away:
            return cast.changed(sea, who, levels=cast.alive(sea, who).levels)
        return cast.with_sheet(_without(sea, [who]), who, cast.find(sea, who))

    def hurt(self, sea: Sea, ask: Ask, who: str, amount: int, each: bool) -> Outcome[Sea]:
        if amount > FULL_LEVELS:  # "Sharky bites Doug for twenty" is likelier a total
            ask.confirm(sentences(f"{spoken(amount)} wounds would make {who} lunch", "Go on?"))
        sea = cast.with_levels(sea, who, cast.alive(sea, who).levels - amount)
        return Outcome(sea, [Wounded(who, (("the GM's say", amount),), sea.fish[who].levels, "order")])

    def healed(self, sea: Sea, who: str, amount: int) -> Outcome[Sea]:
        before = cast.alive(sea, who).levels
        sea = cast.with_levels(sea, who, before + amount)
        return Outcome(sea, [Healed(who, sea.fish[who].levels - before, sea.fish[who].levels)])

    def dismissed(self, sea: Sea, who: str, count: int) -> Outcome[Sea]:
        """A critter keeps its wounds."""
        if not (leaving := [who] if who in sea.fish else cast.members_of(sea, who)):
            raise Refusal(sentences(f"{does(who, 'be')} not in play"))
        fish, met = cast.find(sea, who), tuple(dict.fromkeys((*sea.met, cast.school_of(sea, who) or who)))
        sea = replace(_without(sea, leaving), met=met)
        if not (who[-1].isdigit() or fish == cast.scenario(sea).get(who)):
            sea = cast.with_sheet(sea, who, replace(fish, is_ally=False))
        return Outcome(sea, [Reply(f"{does(who, 'be')} out of play", label="removal")])

    def recruited(self, sea: Sea, ask: Ask, who: str) -> Outcome[Sea]:
        cast.alive(sea, who)
        return Outcome(cast.changed(sea, who, is_ally=True), [Reply(f"{who} is with the party now", label="alliance")])

    def parted(self, sea: Sea, who: str) -> Outcome[Sea]:
        if not cast.find(sea, who).is_ally:
            return self.dismissed(sea, who, 0)
        reply = Reply(f"{who} is no longer with the party", label="alliance")
        return Outcome(cast.changed(sea, who, is_ally=False), [reply])


def _without(sea: Sea, names: Sequence[str]) -> Sea:
    return replace(sea, fish={name: fish for name, fish in sea.fish.items() if name not in names})


def _recast(sea: Sea, names: Mapping[str, str]) -> Sea:
    """Each goes by its new name, or is gone if that is empty."""
    fish, reserve = rekeyed(sea.fish, names), rekeyed(sea.reserve, names)
    from_the_book = {name: name for name in names if name in CRITTERS} | dict(sea.recast)
    recast = {book: names.get(name, name) for book, name in from_the_book.items()}
    met, swapper = respelled(sea.met, names), names.get(sea.last_swapper, sea.last_swapper)
    return replace(sea, fish=fish, reserve=reserve, recast=recast, met=met, last_swapper=swapper)
