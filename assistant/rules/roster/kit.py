"""The moves that every cast of characters has. A game says where its sheets are kept and what a wound does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Generic

from assistant.rules import notes
from assistant.rules.game import Asks, Game, MenuItem, Names, Outcome, Reply, State, by_name
from assistant.rules.intents import Amount, Patients, Role, Subject, Subjects
from assistant.rules.limits import MAX_HITS, MAX_TRAITS
from assistant.rules.names import does, new_name, possessives, spoken_names
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import options
from assistant.rules.roster.naming import as_they_are
from assistant.rules.rows import Entry, Loading, Row, entries
from assistant.rules.wording import listed, spoken

EVERYONE = "*"
AmountIfSaid = Annotated[int | None, Role.AMOUNT]
WHO, NEW_NAME = Asks("who", "Who?"), Asks("name", "Which name?", "new_name")
_MENU = (MenuItem("How is everyone", "how_is"),)
_MORE_MOVES = (
    MenuItem("Sit out", "sit_out", (WHO,)),
    MenuItem("Join the party", "join_party", (Asks("who", "Who?", "joiner"),)),
    MenuItem("Rename", "rename", (WHO, NEW_NAME)),
    MenuItem("Add a nickname", "add_nickname", (WHO, NEW_NAME)),
    MenuItem("Take out of play", "remove", (WHO,)),
    *notes.MENU,
)


def several(names: Iterable[str], sides: Mapping[str, Sequence[str]], besides: Collection[str] = ()) -> list[str]:
    """The names once each, with the members of a side in the place of a word like "everyone"."""
    found = dict.fromkeys(each for name in names for each in sides.get(name, [name]))
    if not (others := [name for name in found if name not in besides]):
        raise Refusal("That leaves nobody. Name someone.")
    return others


class Roster(ABC, Generic[State]):
    """The state must have `notes` and `secret_notes`, and `options` if there are any `table_options`.

    Renaming, nicknaming and deleting work on somebody off stage, and leave them there.
    """

    unit: ClassVar[str] = "hit points"
    usual_amount: ClassVar[int | None] = 1
    """What a wound or a healing comes to when no number is said. With None, it is asked for."""
    names_to_pick: ClassVar[Sequence[str]] = ()
    table_options: ClassVar[Mapping[str, options.Option]] = {}
    rules: ClassVar[Mapping[str, str]] = {}
    """Each topic of the rulebook, retold."""

    def joined_to(self, game: Game[State]) -> Game[State]:
        """The game, with the kit's moves, look-ups, names, forms and menu beneath its own."""
        board = options.Switchboard(self.table_options)
        moves = by_name(
            self.wound, self.heal, self.rename, self.add_nickname, self.remove, self.sit_out, self.join_party,
            self.load_cast, notes.note, notes.forget_note, *[board.set_option] * bool(board.known),
        )  # fmt: skip
        lookups = by_name(self.how_is, board.list_options, notes.read_notes, *[self.explain_rule] * bool(self.rules))
        return replace(
            game,
            kits=(*game.kits, __package__),
            moves={**moves, **game.moves},
            lookups={**lookups, **game.lookups},
            names=lambda state: self._names(state, game.names(state), board),
            forms=lambda state: [*game.forms(state), *board.forms(state)],
            for_players=lambda state: game.for_players(notes.for_players(state)),
            menu=(*game.menu, *_MENU),
            more_moves=(*game.more_moves, *_MORE_MOVES, *(options.MENU if board.known else ())),
        )

    # What a game supplies.

    @abstractmethod
    def nicknames(self, state: State, /) -> Mapping[str, tuple[str, ...]]:
        """Everybody who has a sheet, in play or not."""

    @abstractmethod
    def with_nicknames(self, state: State, /, who: str, nicknames: tuple[str, ...]) -> State: ...

    @abstractmethod
    def renamed(self, state: State, /, who: str, name: str) -> State: ...

    @abstractmethod
    def deleted(self, state: State, /, who: str) -> State: ...

    @abstractmethod
    def benched(self, state: State, /, who: str, is_away: bool) -> State:
        """A player who is away keeps the sheet."""

    @abstractmethod
    def sides(self, state: State, /) -> Mapping[str, Sequence[str]]:
        """Whom `EVERYONE` stands for, and any other word for a side."""

    @abstractmethod
    def in_play(self, state: State, /) -> Sequence[str]:
        """Those who are offered when the box has to ask whom."""

    @abstractmethod
    def is_player(self, state: State, /, who: str) -> bool: ...

    @abstractmethod
    def hurt(self, state: State, /, ask: Ask, who: str, amount: int, each: bool) -> Outcome[State]:
        """With `each`, every member of a group takes the amount, instead of the group once."""

    @abstractmethod
    def healed(self, state: State, /, who: str, amount: int) -> Outcome[State]: ...

    @abstractmethod
    def how_is(self, state: State, /, who: Subject = "") -> str: ...

    @abstractmethod
    def dismissed(self, state: State, /, who: str, count: int) -> Outcome[State]:
        """Somebody who is no player leaves play: all of a group, or `count` of it."""

    @abstractmethod
    def recruited(self, state: State, /, ask: Ask, who: str) -> Outcome[State]:
        """Somebody who is no player joins the party."""

    @abstractmethod
    def enrolled(self, state: State, /, entries: Sequence[Entry]) -> Loading[State]:
        """Takes in the rows of a GM's file, whose cells go by the game's `columns`."""

    def parted(self, state: State, /, who: str) -> Outcome[State]:
        """Somebody who is no player leaves the party."""
        return self.dismissed(state, who, 0)

    def left_off_stage(self, before: State, after: State, /) -> State:
        """For a game where a wound brings somebody into play: takes that back, when the GM deals it unseen."""
        return after

    def sheet_of(self, state: State, /, who: str) -> str:
        """The key in `nicknames`, for a game where a group or its member goes by another."""
        if who not in self.nicknames(state):
            raise Refusal(f"I don't know {who}.")
        return who

    def free_name(self, state: State, /, name: str, besides: str = "") -> str:
        return new_name(name, [other for other in self.nicknames(state) if other != besides])

    # The moves.

    def wound(
        self,
        state: State,
        ask: Ask,
        targets: Subjects = (),
        amount: AmountIfSaid = None,
        each: bool = False,
        unseen: bool = False,
    ) -> Outcome[State]:
        names, hits = self._named(state, ask, targets, "Wound whom?"), self._amount(ask, amount)
        outcome = _in_turn(state, names, lambda state, name: self.hurt(state, ask, name, hits, each))
        return replace(outcome, state=self.left_off_stage(state, outcome.state)) if unseen else outcome

    def heal(
        self,
        state: State,
        ask: Ask,
        targets: Patients = (),
        amount: AmountIfSaid = None,
        full: bool = False,
        unseen: bool = False,
    ) -> Outcome[State]:
        names, hits = self._named(state, ask, targets, "Heal whom?"), MAX_HITS if full else self._amount(ask, amount)
        outcome = _in_turn(state, names, lambda state, name: self.healed(state, name, hits))
        return replace(outcome, state=self.left_off_stage(state, outcome.state)) if unseen else outcome

    def rename(self, state: State, ask: Ask, who: Subject, name: str) -> Outcome[State]:
        name = self.free_name(state, name, besides=self.sheet_of(state, who))
        return Outcome(
            self.renamed(state, who, name), [Reply(f"{does(who, 'be')} now called {name}", label="new name")]
        )

    def add_nickname(self, state: State, ask: Ask, who: Subject, name: str) -> Outcome[State]:
        who, name = self.sheet_of(state, who), self.free_name(state, name)
        for other, held in self.nicknames(state).items():  # somebody who changes characters takes their name along
            if name in held:
                state = self.with_nicknames(state, other, tuple(each for each in held if each != name))
        if len(held := self.nicknames(state)[who]) >= MAX_TRAITS:
            raise Refusal(f"Nobody has more than {spoken(MAX_TRAITS)} nicknames.")
        return Outcome(self.with_nicknames(state, who, (*held, name)), [Reply(f"{does(who, 'answer')} to {name}")])

    def remove(self, state: State, ask: Ask, who: Subject, count: Amount = 0, delete: bool = False) -> Outcome[State]:
        """An opponent only leaves play, unless told otherwise. A player is deleted, so that is confirmed."""
        if not (delete or self.is_player(state, who)):
            return self.dismissed(state, who, count)
        self.sheet_of(state, who)
        ask.confirm(f"Delete {who}? Say yes or no.")
        return Outcome(self.deleted(state, who), [Reply(f"{does(who, 'be')} deleted", label="removal")])

    def sit_out(self, state: State, ask: Ask, who: Subject) -> Outcome[State]:
        if not self.is_player(state, who):
            return self.parted(state, who)
        reply = Reply(f"{who} sits out, and keeps the sheet", label="sitting out")
        return Outcome(self.benched(state, who, True), [reply])

    def join_party(self, state: State, ask: Ask, who: Subject, is_back: bool = False) -> Outcome[State]:
        if not self.is_player(state, who):
            if is_back:  # an enemy who "is back" is seldom a friend
                ask.confirm(f"On the party's side: {who}?")
            return self.recruited(state, ask, who)
        return Outcome(self.benched(state, who, False), [Reply(f"{who} is back with the party", label="return")])

    def load_cast(self, state: State, ask: Ask, rows: Sequence[Row]) -> Loading[State]:
        """A row replaces anybody of its name."""
        known = self.nicknames(state)
        loading = self.enrolled(state, found := entries(rows, known))
        replaced = listed(each.name for each in found if each.name in known)
        return replace(loading, notes=[*loading.notes, *[f"This replaces {replaced}."] * bool(replaced)])

    def explain_rule(self, state: State, rule: str = "") -> str:
        return self.rules[rule] if rule else f"Ask me about {listed(self.rules, 'or')}."

    def _amount(self, ask: Ask, amount: int | None) -> int:
        if amount is None:
            return self.usual_amount or ask.number("amount", f"How many {self.unit}?", 1, MAX_HITS)
        if not 1 <= amount <= MAX_HITS:
            raise Refusal(f"Give a number of {self.unit} from one to {MAX_HITS}.")
        return amount

    def _named(self, state: State, ask: Ask, targets: Sequence[str], prompt: str) -> list[str]:
        return several(targets or [ask.choice("who", prompt, self.in_play(state), among="who")], self.sides(state))

    def _names(self, state: State, own: Names, board: options.Switchboard) -> Names:
        who = list(own["who"]) if "who" in own else spoken_names(self.nicknames(state))
        return {
            "who": who,
            "whose": own["whose"] if "whose" in own else possessives(who),
            "joiner": who,
            "option": board.ways_to_say(),
            "new_name": as_they_are(self.names_to_pick),
            "stock_note": as_they_are(notes.NOTES_TO_PICK),
            **own,
        }


def _in_turn(state: State, names: Iterable[str], change: Callable[[State, str], Outcome[State]]) -> Outcome[State]:
    facts: list[object] = []
    for name in names:
        outcome = change(state, name)
        state = outcome.state
        facts += outcome.facts
    return Outcome(state, facts)
