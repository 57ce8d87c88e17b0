"""Makes commands of one cut of a line: fragments join their neighbours, and a later clause gets its subject."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import fragments
from assistant.dialogue.understanding.accounting import Stretch, account_for
from assistant.dialogue.understanding.recent import each
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import Reference, reference_in

_AGAIN = frozenset({"again", "back", "same", "retaliates"})
_AGAIN_AFTER = (["again"], ["once", "more"], ["once", "again"], ["1", "more", "time"])
_ADDING = frozenset({"more", "another", "also", "too", "again", "well", "then", "twice"})
_BARE = ("he", "she", "it", "they")
_MOST_TIMES = 12


class _Misfit(Exception):
    """The clauses don't go together."""


@dataclass(frozen=True)
class Draft:
    """`commands` has each with its clause. `unused` has the words that nothing accounts for, and `told` the story.

    It `is_late` if it changes a finished roll, and nothing said that it was meant to.
    """

    commands: tuple[tuple[Command, Clause], ...]
    used: tuple[Stretch, ...]
    unused: tuple[Stretch, ...] = ()
    told: tuple[Stretch, ...] = ()
    is_colorful: bool = False
    is_free_text: bool = False
    is_late: bool = False

    def whole(self) -> Command:
        first, *rest = (command for command, _ in self.commands)
        return replace(first, then=tuple(rest))


def draft_of(table: Table, line: Line, cut: Cut) -> Draft | None:
    try:
        return _Drafter(table, line, cut).draft()
    except _Misfit:
        return None


class _Drafter:
    def __init__(self, table: Table, line: Line, cut: Cut) -> None:
        self._table, self._line, self._cut = table, line, cut
        self._commands: list[tuple[Command, Clause]] = []
        self._waiting: list[tuple[Parse, Clause]] = []
        self._subject: Any = ""
        self._scene: tuple[str, ...] = ()
        self._told_of: Any = ""

    def draft(self) -> Draft:
        spoken = [clause for clause in self._cut.clauses if clause.kind == "command"]
        for clause in self._cut.clauses:
            if clause.kind == "command":
                self._take(clause)
            elif clause.kind != "unused":
                self._subject = clause.subject or self._subject
                self._told_of = clause.subject or self._relative_to(clause) or self._told_of
                people = [names[0] for names in clause.people if len(names) == 1]
                self._scene += tuple(people if clause.kind == "story" else people[:1])
        is_late = bool(self._waiting) and self._lean_on_the_last_move()
        if any(command.slots.get("question") == "" for command, _ in self._commands):
            raise _Misfit  # it is a command only if something qualifies it
        account = account_for(self._table, self._line, self._cut, [command for command, _ in self._commands])
        after = (at for at, _ in account.told if at >= spoken[0].end and not self._line.has(at, "subjects"))
        is_plain = not (account.is_colorful or account.unused or any(after))
        return Draft(
            tuple((made, clause) for command, clause in self._commands for made in self._finished(command, is_plain)),
            tuple((clause.start, clause.end) for clause in spoken),
            *account,
            is_free_text=any(clause.parses[0].is_free_text for clause in spoken),
            is_late=is_late,
        )

    def _take(self, clause: Clause) -> None:
        parses = [self._with_a_subject(parse) for parse in _fullest(clause.parses)]
        parses = [parse for parse in parses if parse.intent in FRAGMENTS or self._takes_its_pronouns(parse)]
        if not parses or not self._may_stand_here(parses[0], clause):
            raise _Misfit
        first = parses[0]
        if first.intent in FRAGMENTS:
            if not self._commands and isinstance(owner := first.slots.get("of"), str):
                self._subject, self._scene = owner, (*self._scene, *[owner] * (not reference_in(owner)))
            if not (self._commands and any(self._join(parse, clause) for parse in parses)):
                self._waiting.append((first, clause))
            return
        command, *rivals = (self._command(parse, clause) for parse in parses)
        if not any(changes_anything(self._table, reading) for reading in (command, *rivals)):
            rivals = [rival for rival in rivals if rival.intent == command.intent]
        self._commands.append((self._said_once(replace(command, rivals=tuple(rivals)), clause), clause))
        waiting, self._waiting, self._scene, self._told_of = self._waiting, [], (), ""
        if not all(self._join(parse, fragment) for parse, fragment in waiting):
            raise _Misfit
        self._subject = self._subject_of(self._commands[-1][0])

    def _relative_to(self, story: Clause) -> Any:
        """In "Sharky bites Doug, who is stuck" the story is about Doug."""
        if self._line.word(story.start) != "who" or not self._commands:
            return ""
        command = self._commands[-1][0]
        return command.slots.get(intent_of(self._table, command).slot_as(Role.OPPONENT, Role.RIVAL), "")

    def _may_stand_here(self, parse: Parse, clause: Clause) -> bool:
        line, commands = self._line, self._commands
        opening = next(at for at in range(clause.start, len(line.words) + 1) if not line.has(at, "joiners"))
        if parse.template and parse.template.when:
            return self._may_answer(parse, clause)
        if line.word(opening) in ("him", "them", "us") or (
            line.word(opening) == "her" and "|whose" not in str(parse.slots)
        ):
            return False  # it is the object of what went before
        if commands and not changes_anything(self._table, Command(parse.intent, parse.slots)):
            return not line.has(opening, "subjects") or line.has(opening + 1, "asking")  # "she's reading it aloud"
        return parse.slots.get("stands") != ("first" if commands else "beside")

    def _may_answer(self, parse: Parse, clause: Clause) -> bool:
        """An answer is a clause of its own. One in the speaker's own words is the whole line, and a yes opens it."""
        line, commands = self._line, self._commands
        if parse.intent == "answer_text" or (parse.is_free_text and parse.intent not in ("tell_spell", "aid")):
            return len(self._cut.clauses) == 1 and not parse.passed and not self._cut.passed
        if parse.intent in ("answer_query", "dismiss_query", "answer_yes") and commands:
            return False
        follows_one = bool(commands and commands[-1][0].when) and not line.word(clause.start).isdigit()
        return line.is_an_edge(clause.start) or follows_one or bool(commands and clause.start in line.people)

    def _said_once(self, command: Command, clause: Clause) -> Command:
        """ "Yes, add three orcs" is one move, and so is "he lunges at Doug and bites him". The later words count."""
        if self._commands and (fuller := self._told_twice(self._commands[-1][0], command, clause)):
            self._commands.pop()
            return fuller
        if not self._commands or not _ADDING.isdisjoint(self._line.words[self._commands[-1][1].end : clause.end + 1]):
            return command
        earlier, intent = self._commands[-1][0], intent_of(self._table, command)
        if earlier == Command("undo") and command.intent == "correct":  # "undo that, I meant Doug"
            self._commands.pop()
            return command
        if earlier.intent == "answer_query":
            agreed = self._table.note(Query).options[earlier.slots.get("option", 0)][1]
            if (agreed.intent, command.intent) == ("drop_and", "cancel"):  # "yes, drop it"
                return self._commands.pop()[0]
            if command.intent == agreed.intent and not agreed.then:
                self._commands.pop()
            return command
        pronouns = [reference_in(value) for value in command.slots.values()]
        if earlier.intent == command.intent and len(pronouns) == 1 and pronouns[0] and pronouns[0].kind in _BARE:
            return self._commands.pop()[0]  # "they flee, take them out of play"
        actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
        if not (opponent and opponent == intent_of(self._table, earlier).slot_as(Role.OPPONENT)) or earlier.rivals:
            return command
        target = command.slots.get(opponent)
        pronoun = reference_in(target)
        is_the_same = target in (None, earlier.slots.get(opponent)) or (pronoun and pronoun.kind in _BARE)
        has_no_subject = clause.parses[0].slots.get(actor, SUBJECT) == SUBJECT
        if not (is_the_same and has_no_subject and earlier.slots.keys() <= {actor, opponent, "using", "arriving"}):
            return command
        self._commands.pop()
        named = {slot: value for slot, value in earlier.slots.items() if slot != "using"}
        return replace(command, slots=earlier.slots | command.slots | named, scene=earlier.scene, sides=earlier.sides)

    def _told_twice(self, earlier: Command, command: Command, clause: Clause) -> Command | None:
        """ "We make camp and sleep" is one night. Of a move with nobody in it, the fuller telling counts."""
        is_the_same = earlier.intent == command.intent and command.intent in self._table.game.moves
        words = self._line.words[self._commands[-1][1].end : clause.end + 1]
        if not is_the_same or intent_of(self._table, command).slots_as(*PEOPLE) or {"again", "another"} & {*words}:
            return None
        less, more = sorted((earlier, command), key=lambda each: len(each.slots))
        is_within = all(more.slots.get(slot) == value for slot, value in less.slots.items())
        return (
            more
            if is_within and (less.slots != more.slots or not less.slots) and "direction" not in less.slots
            else None
        )

    def _subject_of(self, command: Command) -> Any:
        intent = intent_of(self._table, command)
        subject = command.slots.get(intent.slot_as(Role.ACTOR, Role.SUBJECT, Role.PATIENT), self._subject)
        if "count" in command.slots and not intent.slot_as(Role.ACTOR) and subject and not reference_in(subject):
            return str(Reference("all", subject)) if isinstance(subject, str) else subject
        return "" if subject == ["*"] else fragments.carried(subject) if intent.slot_as(Role.ACTOR) else subject

    def _with_a_subject(self, parse: Parse) -> Parse:
        def filled(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return [name for item in value for name in each(filled(item)) or [item]]
            if value == SUBJECT and not self._subject:
                raise _Misfit
            return self._subject if value == SUBJECT else value

        return replace(parse, slots={slot: filled(value) for slot, value in parse.slots.items()})

    def _takes_its_pronouns(self, parse: Parse) -> bool:
        """A slot that has declared no role takes one name only."""
        intent = intent_of(self._table, Command(parse.intent, parse.slots))
        for slot, value in parse.slots.items():
            references = [
                found for found in map(reference_in, each(value)) if found and not (slot == "roller" and found.of)
            ]
            is_joined = isinstance(value, list) and slot in ("resister", "favoured", "roller")
            if slot not in intent.slots_as(*PEOPLE, Role.THING) and (references or is_joined):
                return False
            if any(
                fragments.is_a_player(self._table, str(each)) and not self._lists_players(each.among)
                for each in references
            ):
                return False  # "we run away" is not the opponents leaving
        return True

    def _lists_players(self, list_name: str) -> bool:
        players = {figure.name for figure in self._table.game.figures(self._table.state) if figure.is_player}
        return not players or any(name in players for _, name in self._line.vocabulary.entries(list_name or "who"))

    def _command(self, parse: Parse, clause: Clause) -> Command:
        line, slots = self._line, dict(parse.slots)
        words, actor = (
            line.words[clause.start : clause.end],
            intent_of(self._table, Command(parse.intent, slots)).slot_as(Role.ACTOR),
        )
        if actor and ("i" in words[:2] or words[:2] == ["let", "me"]):
            slots.setdefault(actor, str(Reference("me")))
        elif actor and self._subject:
            slots.setdefault(actor, self._subject)
        is_followed = any(line.words[clause.end : clause.end + len(again)] == again for again in _AGAIN_AFTER)
        return Command(
            parse.intent,
            slots,
            scene=self._scene,
            again=is_followed or not _AGAIN.isdisjoint(words),
            when=tuple(sorted(parse.template.when)) if parse.template else (),
            said=self._said(clause),
        )

    def _said(self, clause: Clause) -> str:
        words = (at for at in range(clause.start, clause.end) if not self._line.has(at, "joiners"))
        return self._line.text_of(next(words, clause.start), clause.end)

    def _join(self, parse: Parse, clause: Clause) -> bool:
        """Whether the fragment fits the latest command. If so, it becomes part of it, or another like it."""
        line, (command, own) = self._line, self._commands[-1]
        if parse.intent == "qualify":
            if self._told_of and (owner := reference_in(parse.slots.get("of"))) and owner.kind in _BARE:
                parse = replace(
                    parse, slots=parse.slots | {"of": self._told_of}
                )  # "Doug is stuck, so he gets one less"
            readings = (fragments.qualified(self._table, each, parse) for each in (command, *command.rivals))
            if fitting := list(filter(None, readings)):
                self._commands[-1] = (replace(fitting[0], rivals=tuple(fitting[1:])), own)
            return bool(fitting)
        is_after = clause.start > own.start
        if not (is_after or line.is_an_edge(clause.end)):
            return False
        if another := fragments.another(self._table, command, parse):
            self._commands.insert(
                len(self._commands) - (not is_after), (replace(another, said=self._said(clause)), own)
            )
        return bool(another)

    def _lean_on_the_last_move(self) -> bool:
        """Makes a command of fragments that found none in their line. Returns whether it changes a roll unbidden."""
        table, parses = self._table, [parse for parse, _ in self._waiting]
        whole = replace(self._waiting[0][1], end=self._waiting[-1][1].end, parses=())
        is_meant = parses[0].slots.get("manner") in ("correction", "rethought")
        if parses[0].slots.get("stands") == "alone":
            command = fragments.like_the_last(table, parses[0])
            for parse in parses[1:]:
                command = (command and parse.intent == "qualify" and fragments.qualified(table, command, parse)) or None
        else:
            command = fragments.amendment(table, parses[is_meant:])
        if command is None or any(changes_anything(table, other) for other, _ in self._commands):
            raise _Misfit
        self._commands.append((command, whole))
        names_somebody = not command.slots.keys().isdisjoint(("stand_in", "unguarded"))
        return command.intent == "correct" and not (is_meant or table.exchange or names_somebody)

    def _finished(self, command: Command, is_plain: bool) -> list[Command]:
        """An unnamed opponent may be the only one there is, unless some other word could have been the name."""
        intent, slots = intent_of(self._table, command), dict(command.slots)
        actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
        is_a_roll = intent.slot_as(Role.DICE) and is_a_move(self._table, command.intent)
        if is_a_roll and not any(fragments.is_a_player(self._table, name) for name in each(slots.get(opponent))):
            slots.setdefault(actor, str(Reference("me")))  # "finish him off"
        if opponent and is_plain and opponent not in intent.several:
            slots.setdefault(opponent, str(Reference("foe")))
        if slots.get("manner") == "rethought" and not _ADDING.isdisjoint(self._line.words):
            del slots["manner"]
        if not 1 <= (times := slots.pop("times", 1)) <= _MOST_TIMES:
            raise _Misfit
        rivals = (
            replace(rival, slots={s: v for s, v in rival.slots.items() if s != "times"}) for rival in command.rivals
        )
        return [replace(command, slots=slots, rivals=tuple(rivals))] * times


def _fullest(parses: tuple[Parse, ...]) -> list[Parse]:
    """Of two readings that differ only in that one has more to say, that one."""

    def is_part_of(one: Parse, other: Parse) -> bool:
        is_within = all(other.slots.get(slot) == value for slot, value in one.slots.items())
        return one.intent == other.intent and one != other and is_within

    return [parse for parse in parses if not any(is_part_of(parse, other) for other in parses)]
