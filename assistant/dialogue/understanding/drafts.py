"""Makes commands of one cut of a line: fragments join their neighbours, and a later clause gets its subject."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.dialogue.corrections import can_run_again, last_move
from assistant.dialogue.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.table import Command, Table
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line, Passed
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import Reference, reference_in

Stretch = tuple[int, int]
_FOR_ANY_MOVE = {"source", "manner", "times"}
_ACTED_ON = (Role.OPPONENT, Role.RIVAL, Role.PATIENT, Role.SUBJECT)
_AGAIN = (["again"], ["once", "more"], ["once", "again"], ["1", "more", "time"])
_MOST_TIMES = 12
_ADDING = frozenset({"more", "another", "also", "too", "again", "well"})


class Misfit(Exception):
    """The clauses don't go together."""


@dataclass
class Draft:
    """`commands` has each with its clause. `unused` has the words that nothing accounts for, and `told` the story.

    It `is_late` if it changes a finished roll, and nothing said that it was meant to.
    """

    commands: list[tuple[Command, Clause]] = field(default_factory=list)
    used: list[Stretch] = field(default_factory=list)
    unused: list[Stretch] = field(default_factory=list)
    told: list[Stretch] = field(default_factory=list)
    is_free_text: bool = False
    is_colorful: bool = False
    is_late: bool = False

    def whole(self) -> Command:
        first, *rest = (command for command, _ in self.commands)
        return replace(first, then=tuple(rest))


def draft_of(table: Table, line: Line, cut: Cut) -> Draft | None:
    try:
        return _Drafter(table, line, cut).draft()
    except Misfit:
        return None


class _Drafter:
    def __init__(self, table: Table, line: Line, cut: Cut) -> None:
        self._table, self._line, self._cut = table, line, cut
        self._draft = Draft()
        self._passed: list[Passed] = list(cut.passed)
        self._waiting: list[tuple[Parse, Clause]] = []
        self._subject: Any = ""
        self._scene: tuple[str, ...] = ()

    def draft(self) -> Draft:
        for clause in self._cut.clauses:
            if clause.kind == "command":
                self._take(clause)
            elif clause.kind == "unused":
                self._draft.unused.append((clause.start, clause.end))
            else:
                self._subject = clause.subject or self._subject
                self._scene += (clause.subject,) * (clause.kind == "denial" and not reference_in(clause.subject))
                self._scene += tuple(names[0] for names in clause.people if len(names) == 1 and clause.kind == "story")
        if self._waiting:
            self._amend_the_last_move()
        if self._draft.commands[1:] and any(command.intent == "ask_first" for command, _ in self._draft.commands):
            raise Misfit  # beside a real command, what may be only story is story
        self._account_for_the_rest()
        self._draft.commands = [each for pair in self._draft.commands for each in self._finished(*pair)]
        return self._draft

    def _take(self, clause: Clause) -> None:
        parses = [self._with_a_subject(parse) for parse in _fullest(clause.parses)]
        parses = [parse for parse in parses if parse.intent in FRAGMENTS or self._takes_its_pronouns(parse)]
        if not parses:
            raise Misfit
        first, commands = parses[0], self._draft.commands
        opens_with_her = self._line.word(clause.start) == "her" and "|whose" not in str(first.slots)
        opens_with_an_object = opens_with_her or self._line.word(clause.start) in ("him", "them", "us")
        if opens_with_an_object and not (first.template and first.template.when):
            raise Misfit  # it belongs to what went before
        self._passed += first.passed
        self._draft.used.append((clause.start, clause.end))
        self._draft.is_free_text |= first.is_free_text
        if first.intent in FRAGMENTS:
            if first.slots.get("stands") == "first" and commands:
                raise Misfit
            self._subject = first.slots.get("of", self._subject) if not commands else self._subject
            if not (commands and any(self._join(parse, clause, len(commands) - 1) for parse in parses)):
                self._waiting.append((first, clause))
            return
        if first.template and first.template.when and not self._may_answer(first, clause):
            raise Misfit
        if not any(changes_anything(self._table, self._command(parse, clause)) for parse in parses):
            parses = [parse for parse in parses if parse.intent == first.intent]
        command, *rivals = (self._command(parse, clause) for parse in parses)
        commands.append((replace(command, rivals=tuple(rivals)), clause))
        waiting, self._waiting, self._scene = self._waiting, [], ()
        if not all(self._join(parse, fragment, len(commands) - 1) for parse, fragment in waiting):
            raise Misfit
        intent = intent_of(self._table, command)
        self._subject = command.slots.get(intent.slot_as(Role.ACTOR, Role.SUBJECT, Role.PATIENT), self._subject)
        if "count" in command.slots and isinstance(self._subject, str) and not intent.slot_as(Role.ACTOR):
            self._subject = self._subject if reference_in(self._subject) else str(Reference("all", self._subject))
        self._subject = "" if self._subject == ["*"] else self._subject

    def _may_answer(self, parse: Parse, clause: Clause) -> bool:
        """An answer is a clause of its own. One in the speaker's own words is the whole line, and a yes opens it."""
        line, commands = self._line, self._draft.commands
        if parse.intent == "answer_text" or (parse.is_free_text and parse.intent != "tell_spell"):
            return len(self._cut.clauses) == 1 and not parse.passed and not self._cut.passed
        if parse.intent in ("answer_query", "dismiss_query", "answer_yes") and commands:
            return False
        follows_one = bool(commands and commands[-1][0].when) and not line.word(clause.start).isdigit()
        return line.is_an_edge(clause.start) or follows_one or bool(commands and clause.start in line.people)

    def _with_a_subject(self, parse: Parse) -> Parse:
        def filled(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return [each for item in map(filled, value) for each in (item if isinstance(item, list) else [item])]
            if value == SUBJECT and not self._subject:
                raise Misfit
            return self._subject if value == SUBJECT else value

        people = (slot for slot, value in parse.slots.items() if any(isinstance(each, str) for each in _each(value)))
        return replace(parse, slots=parse.slots | {slot: filled(parse.slots[slot]) for slot in people})

    def _takes_its_pronouns(self, parse: Parse) -> bool:
        intent = intent_of(self._table, Command(parse.intent, parse.slots))
        others = (value for slot, value in parse.slots.items() if slot not in (*intent.slots_as(*PEOPLE), "roller"))
        if (roller := reference_in(parse.slots.get("roller"))) and not roller.of:
            return False
        return not any(reference_in(each) for value in others for each in _each(value)) and not any(
            isinstance(parse.slots.get(slot), list) for slot in ("resister", "favoured", "roller")
        )

    def _command(self, parse: Parse, clause: Clause) -> Command:
        slots, words = dict(parse.slots), self._line.words[clause.start : clause.end]
        intent = intent_of(self._table, Command(parse.intent, slots))
        if self._subject and (actor := intent.slot_as(Role.ACTOR)):
            slots.setdefault(actor, self._subject)
        return Command(
            parse.intent,
            slots,
            scene=self._scene,
            again=not {"again", "back", "same", "retaliates"}.isdisjoint(words) or self._is_said_again(clause.end),
            when=tuple(sorted(parse.template.when)) if parse.template else (),
            said=self._said(clause),
        )

    def _said(self, clause: Clause) -> str:
        words = (at for at in range(clause.start, clause.end) if not self._line.has(at, "joiners"))
        return self._line.text_of(next(words, clause.start), clause.end)

    def _is_said_again(self, at: int) -> bool:
        return any(self._line.words[at : at + len(words)] == words for words in _AGAIN)

    def _join(self, parse: Parse, clause: Clause, place: int) -> bool:
        """Whether the fragment fits that command. If so, it becomes part of it, or another like it."""
        commands = self._draft.commands
        command, own = commands[place]
        if not is_a_move(self._table, command.intent) and not (
            command.intent == "ask_first" and parse.intent == "qualify"
        ):
            return False
        if parse.intent == "likewise":
            if not (
                self._line.is_an_edge(clause.start) and (clause.start > own.start or self._line.is_an_edge(clause.end))
            ):
                return False
            if (another := self._another(command, parse)) is None:
                return False
            said = self._said(clause)
            commands.insert(place + (clause.start > own.start), (replace(another, said=said), own))
            return True
        qualified = [self._qualified(each, parse) for each in (command, *command.rivals)]
        if fitting := [each for each in qualified if each]:
            commands[place] = (replace(fitting[0], rivals=tuple(fitting[1:])), own)
        return bool(fitting)

    def _qualified(self, command: Command, parse: Parse) -> Command | None:
        slots, intent = dict(parse.slots), intent_of(self._table, command)
        owner, _ = slots.pop("of", ""), slots.pop("stands", None)
        if not slots.keys() <= intent.slots | _FOR_ANY_MOVE or isinstance(owner, list):
            return None
        if command.intent == "ask_first":  # a bonus or a difficulty shows that it was no figure of speech
            plain = {slot: value for slot, value in command.slots.items() if slot not in ("meant", "question")}
            command = replace(command, intent=command.slots["meant"], slots=plain)
        if owner:
            return replace(command, sides=(*command.sides, (owner, slots)))
        for slot, value in command.slots.items():
            if isinstance(slots.get(slot), list):
                slots[slot] = [*value, *slots[slot]]
            elif slots.get(slot, value) != value:
                return None
        return replace(command, slots=command.slots | slots)

    def _another(self, command: Command, parse: Parse) -> Command | None:
        """The same move with other people or numbers: "and one to Pearl". With nobody new, only the actor is kept."""
        slots, intent = dict(parse.slots), intent_of(self._table, command)
        kept = {slot: value for slot, value in command.slots.items() if intent.roles.get(slot) is not Role.DICE}
        slots.pop("stands", None)
        doer = command.slots.get(intent.slot_as(Role.ACTOR))
        if (
            "actor" in slots
            and intent.slot_as(Role.OPPONENT)
            and self._is_a_player(slots["actor"]) != self._is_a_player(doer)
        ):
            slots["target"] = slots.pop("actor")  # "and Dinsdale too"
        if "actor" in slots:
            slot, actor = intent.slot_as(Role.ACTOR, Role.SUBJECT, Role.PATIENT), slots.pop("actor")
            slots = kept | {slot: _each(actor) if slot in intent.several else actor}
        elif "target" in slots:
            slot, target = intent.slot_as(*_ACTED_ON), slots.pop("target")
            slots = kept | slots | {slot: _each(target) if slot in intent.several else target}
        slots = {slot: kept[slot] for slot in intent.slots_as(Role.ACTOR) if slot in kept} | slots
        return Command(command.intent, slots) if slots.keys() <= intent.slots | _FOR_ANY_MOVE else None

    def _amend_the_last_move(self) -> None:
        """Fragments that have no command in their line are about the open move, or the last."""
        table, (first, clause) = self._table, self._waiting[0]
        if self._draft.commands or not (table.exchange or can_run_again(table)):
            raise Misfit
        if first.slots.get("stands") == "alone" and not (table.exchange or self._waiting[1:]):
            if (another := self._another(last_move(table), first)) is None:
                raise Misfit
            self._draft.commands.append((another, clause))
            return
        move = table.exchange.move if table.exchange else table.head.move if table.head.throws else ""
        is_meant = first.slots.get("manner") in ("correction", "rethought")
        changes = [parse for parse, _ in self._waiting[is_meant:]]
        if not (move and changes) or any(parse.intent != "qualify" or "stands" in parse.slots for parse in changes):
            raise Misfit
        self._draft.is_late = not (is_meant or table.exchange)
        command: Command | None = Command(move)
        for parse in changes:
            command = command and self._qualified(command, parse)
        if command is None or not command.slots.keys().isdisjoint(_FOR_ANY_MOVE):
            raise Misfit
        whole = replace(self._waiting[0][1], end=self._waiting[-1][1].end, parses=())
        self._draft.commands.append((replace(command, intent="correct"), whole))

    def _account_for_the_rest(self) -> None:
        """Color and story go unused beside a command that must be exact, and so does a name that plays no part."""
        draft, table = self._draft, self._table
        commands = [(command, clause) for command, clause in draft.commands if changes_anything(table, command)]
        parses = [clause.parses[0] for _, clause in commands if clause.parses]
        is_exact = any(intent_of(table, c).exact for c, _ in commands) or any(
            p.template and p.template.exact for p in parses
        )
        takes_color = not is_exact and (not commands or any(is_a_move(table, _meant(c)) or c.when for c, _ in commands))
        draft.is_colorful = any(passed.kind == "color" for passed in self._passed)
        draft.unused += [
            (a, b) for a, b, kind in self._passed if kind == "unused" or (kind == "color" and not takes_color)
        ]
        values = [
            each
            for command, _ in draft.commands
            for variant in (command, *command.rivals)
            for value in (*variant.slots.values(), *(owner for owner, _ in variant.sides))
            for each in _each(value)
            if isinstance(each, str)
        ]
        pronouns = sum(1 for each in map(reference_in, values) if each and not each.of and each.kind != "me")
        for clause in self._cut.clauses:
            strangers = {names for names in clause.people if not any(_is_among(name, values) for name in names)}
            if (
                clause.kind == "story"
                and commands
                and (is_exact or len(strangers) > pronouns * (clause.end <= draft.used[-1][0]))
            ) or (clause.kind == "denial" and clause is self._cut.clauses[-1] and not strangers):
                draft.unused.append((clause.start, clause.end))
            elif clause.kind == "story":
                draft.told.append((clause.start, clause.end))
            elif clause.kind == "command" and commands and not pronouns:
                draft.unused += self._bystanders(clause, values)

    def _bystanders(self, clause: Clause, values: list[str]) -> list[Stretch]:
        """In "Boris attacks the troll, Mira rolled nine" a template would lose Mira."""
        if not any(intent_of(self._table, command).slot_as(Role.OPPONENT) for command, _ in self._draft.commands):
            return []
        if not any(type(value) is int for value in clause.parses[0].slots.values()):
            return []
        lost = {name for name in clause.parses[0].dropped if not _is_among(name, values)}
        return [(at, end) for at, (end, names) in self._line.people.items() if lost & set(names)]

    def _is_a_player(self, name: object) -> bool:
        return any(each.is_player and each.name == name for each in self._table.game.figures(self._table.state))

    def _finished(self, command: Command, clause: Clause) -> list[tuple[Command, Clause]]:
        """An unnamed opponent may be the only one there is, unless some other word could have been the name."""
        slot = intent_of(self._table, command).slot_as(Role.OPPONENT)
        is_plain = not (
            self._draft.is_colorful or self._draft.unused or any(a >= clause.end for a, _ in self._draft.told)
        )
        if slot and slot not in command.slots and is_plain and slot not in intent_of(self._table, command).several:
            command = replace(command, slots=command.slots | {slot: str(Reference("foe"))})
        if command.slots.get("manner") == "rethought" and not _ADDING.isdisjoint(self._line.words):
            command = replace(command, slots={slot: value for slot, value in command.slots.items() if slot != "manner"})
        intent = intent_of(self._table, command)
        actor, is_a_roll = intent.slot_as(Role.ACTOR), intent.slot_as(Role.DICE) and command.intent != "ask_first"
        against = _each(command.slots.get(slot, ""))
        if is_a_roll and actor not in command.slots and not any(map(self._is_a_player, against)):
            command = replace(command, slots=command.slots | {actor: str(Reference("me"))})  # "finish him off"
        times = command.slots.get("times", 1)
        if not 1 <= times <= _MOST_TIMES:
            raise Misfit

        def once(each: Command) -> Command:
            return replace(each, slots={slot: value for slot, value in each.slots.items() if slot != "times"})

        return [(replace(once(command), rivals=tuple(map(once, command.rivals))), clause)] * times


def _meant(command: Command) -> str:
    return str(command.slots["meant"]) if command.intent == "ask_first" else command.intent


def _each(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _is_among(name: str, values: list[str]) -> bool:
    """A group and one of its members count as the same."""
    group = reference_in(name)
    stem = (group.of if group else name).casefold().rstrip("s0123456789 ")
    return any(stem in value.casefold() for value in values)


def _fullest(parses: tuple[Parse, ...]) -> list[Parse]:
    """Of two readings that differ only in that one has more to say, that one."""

    def is_part_of(one: Parse, other: Parse) -> bool:
        return (
            one.intent == other.intent and one != other and all(other.slots.get(s) == v for s, v in one.slots.items())
        )

    return [parse for parse in parses if not any(is_part_of(parse, other) for other in parses)]
