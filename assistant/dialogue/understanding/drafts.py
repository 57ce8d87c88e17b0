"""Makes commands of one cut of a line: fragments join their neighbours, and a later clause gets its subject."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import fitting, fragments, recent, repetition
from assistant.dialogue.understanding.accounting import Stretch, account_for
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.recent import each
from assistant.language import story
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import Role
from assistant.rules.references import Reference, reference_in

_AGAIN_AFTER = (["again"], ["once", "more"], ["once", "again"], ["1", "more", "time"])
_NEXT = frozenset({"now", "then", "next", "time", "turn", "turns"})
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
        self._object = ""

    def draft(self) -> Draft:
        spoken = [clause for clause in self._cut.clauses if clause.kind == "command"]
        for clause in self._cut.clauses:
            if clause.kind == "command":
                self._take(clause)
            elif clause.kind != "unused":
                self._subject = clause.subject or self._subject
                self._object = story.object_of(self._line, clause.start, clause.end) * (clause.kind != "denial")
                self._told_of = clause.subject or self._relative_to(clause) or self._told_of
                people = [names[0] for names in clause.people if len(names) == 1]
                self._scene += tuple(people if clause.kind != "denial" else people[:1])
            else:
                self._scene += tuple(self._line.spoken_of(clause.start, clause.end))
        if self._opens_on_the_last_move():
            del self._commands[0]
        is_late = bool(self._waiting) and self._lean_on_the_last_move()
        if any(command.slots.get("question") == "" for command, _ in self._commands):
            raise _Misfit  # it is a command only if something qualifies it
        account = account_for(self._table, self._line, self._cut, [command for command, _ in self._commands])
        if account.unused and any(command.intent == "ask_first" for command, _ in self._commands):
            raise _Misfit  # a guess at part of a line is not worth a question
        after = (
            {"the", "a", "an"} & {*self._line.words[at:end]}
            for at, end in account.told
            if at >= spoken[0].end and not self._has_a_subject(at)
        )
        is_plain = not (self._may_hide_a_name() or account.unused or any(after))
        return Draft(
            tuple((made, clause) for command, clause in self._commands for made in self._finished(command, is_plain)),
            tuple((clause.start, clause.end) for clause in spoken),
            *account,
            is_free_text=any(clause.parses[0].is_free_text for clause in spoken),
            is_late=is_late,
        )

    def _opens_on_the_last_move(self) -> bool:
        """Just after a night has passed, "in the morning" only says when the rest of the line happens."""
        if not self._commands[1:]:
            return False
        (first, clause), line = self._commands[0], self._line
        is_a_time = not any(
            line.has(at, "verbs") or line.word(at) == "another" for at in range(clause.start, clause.end)
        )
        return first.intent == self._table.head.move and not first.slots and is_a_time

    def _may_hide_a_name(self) -> bool:
        """As "at the crab" does, and "from behind" doesn't."""
        passed = (word for clause in self._cut.clauses for parse in clause.parses[:1] for word in parse.passed)
        color = (word for word in (*self._cut.passed, *passed) if word.kind == "color")
        return any(not self._line.has(at, "prepositions") for word in color for at in range(word.start, word.end))

    def _has_a_subject(self, at: int) -> bool:
        return bool(story.subject_of(self._line, at, len(self._line.words)))

    def _take(self, clause: Clause) -> None:
        so_far = fitting.SoFar(self._table, self._line, self._cut, self._commands, self._subject)
        parses = [self._with_a_subject(parse, clause) for parse in _fullest(clause.parses)]
        parses = [parse for parse in parses if parse.intent in FRAGMENTS or fitting.takes_its_pronouns(so_far, parse)]
        if not parses or not fitting.fits(so_far, parses[0], clause):
            raise _Misfit
        first = parses[0]
        if self._stands_for_a_command(first):
            goes_on_a_story = clause is not self._cut.clauses[0] and not self._line.is_after_a_pause(clause.start)
            is_an_object = goes_on_a_story and "does" not in first.slots and self._line.word(clause.start) == "and"
            if is_an_object or (command := fragments.like_the_last(self._table, first)) is None:
                raise _Misfit
            self._add(replace(command, said=self._said(clause)), clause)
            return
        if first.intent in FRAGMENTS:
            if not self._commands and isinstance(owner := first.slots.get("of"), str):
                self._subject, self._scene = owner, (*self._scene, *[owner] * (not reference_in(owner)))
            if not (self._commands and any(self._join(parse, clause) for parse in parses)):
                self._waiting.append((first, clause))
            return
        command, *rivals = (self._command(parse, clause) for parse in parses)
        if not any(changes_anything(self._table, reading) for reading in (command, *rivals)):
            rivals = [rival for rival in rivals if rival.intent == command.intent]
        command = replace(command, rivals=tuple(rivals))
        if self._commands and (both := repetition.as_one(so_far, command, clause)):
            command = both
            self._commands.pop()
        self._add(command, clause)

    def _stands_for_a_command(self, parse: Parse) -> bool:
        """ "Pearl too" leans on the last move, if its line has none."""
        is_able = parse.slots.get("stands") == "alone" or parse.slots.get("does") == "fight"
        intents = (clause.parses[0].intent for clause in self._cut.clauses if clause.parses)
        has_a_move = any(is_a_move(self._table, intent) for intent in intents)
        return parse.intent == "likewise" and is_able and not (self._commands or has_a_move)

    def _add(self, command: Command, clause: Clause) -> None:
        self._commands.append((command, clause))
        waiting, self._waiting, self._scene, self._told_of, self._object = self._waiting, [], (), "", ""
        if not all(self._join(parse, fragment) for parse, fragment in waiting):
            raise _Misfit
        named = story.subject_of(self._line, self._line.first_word(clause.start), clause.end)
        is_named_in_passing = bool(clause.parses) and named in clause.parses[0].dropped  # "Boris lures it into the mud"
        is_the_giver = command.slots.get("giver") == named != ""  # "Boris hands her the shield and runs"
        self._subject = named if is_named_in_passing or is_the_giver else self._subject_of(self._commands[-1][0])
        if command.intent == "undo":  # "undo that and have him bite Pearl"
            self._scene = recent.scene_of(self._table, self._table.head).people

    def _relative_to(self, story: Clause) -> Any:
        """In "Sharky bites Doug, who is stuck" the story is about Doug."""
        if self._line.word(story.start) != "who" or not self._commands:
            return ""
        command = self._commands[-1][0]
        return command.slots.get(intent_of(self._table, command).slot_as(Role.OPPONENT, Role.RIVAL), "")

    def _subject_of(self, command: Command) -> Any:
        intent = intent_of(self._table, command)
        subject = command.slots.get(intent.slot_as(Role.ACTOR, Role.SUBJECT, Role.PATIENT), self._subject)
        if "count" in command.slots and not intent.slot_as(Role.ACTOR) and subject and not reference_in(subject):
            return str(Reference("all", subject)) if isinstance(subject, str) else subject
        return "" if subject == ["*"] else fragments.carried(subject) if intent.slot_as(Role.ACTOR) else subject

    def _with_a_subject(self, parse: Parse, clause: Clause) -> Parse:
        """After "rocks fall on Mira", an unsaid sufferer is Mira, but an unsaid actor is not."""
        intent = intent_of(self._table, Command(parse.intent, parse.slots))
        suffers = parse.intent not in FRAGMENTS and not intent.slot_as(Role.ACTOR)
        suffers = suffers and (not self._told_of or self._line.word(clause.start) in ("that", "which"))
        subject = (suffers and self._object) or self._subject

        def filled(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return [name for item in value for name in each(filled(item)) or [item]]
            if value == SUBJECT and not subject:
                raise _Misfit
            return subject if value == SUBJECT else value

        return replace(parse, slots={slot: filled(value) for slot, value in parse.slots.items()})

    def _command(self, parse: Parse, clause: Clause) -> Command:
        line, slots = self._line, dict(parse.slots)
        words, actor = (
            line.words[clause.start : clause.end],
            intent_of(self._table, Command(parse.intent, slots)).slot_as(Role.ACTOR),
        )
        group = reference_in(slots.get(actor))
        if (
            group
            and group.kind == "members"
            and words[line.first_word(clause.start) - clause.start :][:2] == ["1", "of"]
        ):
            slots[actor] = str(Reference("any", group.of, "who"))  # "one of the eels"
        heads = (at for at in range(clause.start, clause.end) if line.has(at, "subjects", "verbs", "key_words"))
        if actor and ("i" in words[:2] or words[:2] == ["let", "me"]):
            slots.setdefault(actor, str(Reference("me")))
        elif actor and self._subject and not line.has(next(heads, -1), "subjects"):
            slots.setdefault(actor, self._subject)
        intent = intent_of(self._table, Command(parse.intent, slots))
        opponent = intent.slot_as(Role.OPPONENT)
        is_an_enemy = len({fragments.is_a_player(self._table, each) for each in (self._object, slots.get(actor))}) > 1
        if opponent and self._object and is_an_enemy:  # "points at the orcs and fires"
            slots.setdefault(opponent, [self._object] if opponent in intent.several else self._object)
        is_followed = any(line.words[clause.end : clause.end + len(again)] == again for again in _AGAIN_AFTER)
        return Command(
            parse.intent,
            slots,
            scene=(*self._scene, *self._named_in_descriptions(slots)),
            again=is_followed or any(line.has(at, "repeating") for at in range(clause.start, clause.end)),
            when=tuple(sorted(parse.template.when)) if parse.template else (),
            said=self._said(clause),
        )

    def _named_in_descriptions(self, slots: dict[str, Any]) -> list[str]:
        """In "the one Sharky bit turns on him", "him" is Sharky."""
        kinds = (found.kind.partition(" ") for found in map(reference_in, slots.values()) if found)
        has_a_pronoun = any(map(repetition.is_a_pronoun, slots.values()))
        return [name for kind, _, name in kinds if kind == "fought" and name and has_a_pronoun]

    def _said(self, clause: Clause) -> str:
        words = (at for at in range(clause.start, clause.end) if not self._line.has(at, "joiners"))
        return self._line.text_of(next(words, clause.start), clause.end)

    def _join(self, parse: Parse, clause: Clause) -> bool:
        """Whether the fragment fits the latest command. If so, it becomes part of it, or another like it."""
        line, (command, own) = self._line, self._commands[-1]
        if parse.intent == "qualify":
            if clause.start < own.start and "stand_in" in parse.slots:
                return False  # nobody steps in before the blow
            parse = self._with_its_owner(parse, clause)
            if command.intent == "roll_again" and "manner" not in parse.slots:
                command = fragments.last_deed(self._table) or command
            if own.parses and own.parses[0].intent in ("likewise", "roll_again"):  # "Pearl too, but easy"
                kept = {slot: value for slot, value in command.slots.items() if slot not in parse.slots}
                command = replace(command, slots=kept) if "of" not in parse.slots else command
            readings = (fragments.qualified(self._table, each, parse) for each in (command, *command.rivals))
            if joined := list(filter(None, readings)):
                self._commands[-1] = (replace(joined[0], rivals=tuple(joined[1:])), own)
            return bool(joined)
        is_after = clause.start > own.start
        if not (is_after or (line.is_an_edge(clause.end) and parse.slots.get("does") != "again")):
            return False
        another = fragments.another(self._table, command, parse)
        if another and parse.slots.get("does") == "again" and not intent_of(self._table, command).slot_as(Role.DICE):
            return False  # "I pick Mira and she does it again" repeats her own last move
        if another:
            self._commands.insert(
                len(self._commands) - (not is_after), (replace(another, said=self._said(clause)), own)
            )
        return bool(another)

    def _with_its_owner(self, parse: Parse, clause: Clause) -> Parse:
        """Whose bonus "he gets one less" is: that of whoever the story was about, and otherwise it is `in_doubt`."""
        if (owner := reference_in(parse.slots.get("of"))) is None:
            return parse
        if owner.kind in ("both", "all") and self._commands[1:]:
            raise _Misfit
        if self._told_of and repetition.is_a_pronoun(str(owner)) and not reference_in(self._told_of):
            return replace(parse, slots=parse.slots | {"of": self._told_of})
        numbers = [value for slot, value in parse.slots.items() if type(value) is int and "_called" not in slot]
        if not self._commands or (parse.slots["of"] in self._commands[-1][0].slots.values() and owner.kind == "me"):
            return parse
        command, own = self._commands[-1]
        actor, opponent = (
            command.slots.get(intent_of(self._table, command).slot_as(role)) for role in (Role.ACTOR, Role.OPPONENT)
        )
        if str(actor).startswith("@it|") and owner.kind in ("he", "she") and isinstance(opponent, str):
            return replace(parse, slots=parse.slots | {"of": opponent})  # "it swings at Boris, he rolled nine"
        since = own.end
        is_against = (
            "but" in self._line.words[min(since, clause.start - 1) : clause.start + 1] or min(numbers, default=1) < 1
        )
        is_in_doubt = numbers and "attack_total" not in parse.slots and (is_against or owner.kind == "me")
        return replace(parse, slots=parse.slots | {"in_doubt": True}) if is_in_doubt else parse

    def _lean_on_the_last_move(self) -> bool:
        """Makes a command of fragments that found none in their line. Returns whether it changes a roll unbidden."""
        table, parses = self._table, [self._with_its_owner(*fragment) for fragment in self._waiting]
        whole = replace(self._waiting[0][1], end=self._waiting[-1][1].end, parses=())
        is_marked = parses[0].slots.get("manner") in ("correction", "rethought")
        is_meant = is_marked or any(self._line.has(at, "regrets") for at in range(len(self._line.words)))
        words = self._line.words
        is_repeated = not is_meant and any(
            words[at : at + len(again)] == again for again in _AGAIN_AFTER for at in range(len(words))
        )
        if is_repeated and not self._commands and (deed := fragments.last_deed(table)):
            self._add(deed, whole)  # "once more, and I rolled a nine"
            return False
        command = fragments.amendment(table, parses[is_marked:])
        told = (at for clause in self._cut.clauses if not clause.parses for at in range(clause.start, clause.end))
        is_a_new_deed = not is_meant and any(self._line.is_a_verb(at, "striving") for at in told)
        in_it = recent.scene_of(table, table.exchange or table.head).people
        is_anothers = (
            isinstance(self._told_of, str)
            and self._told_of
            and not reference_in(self._told_of)
            and self._told_of not in in_it
        )
        if is_anothers and fragments.is_a_player(table, self._told_of) and not (command and command.sides):
            raise _Misfit  # "Boris puts his shoulder to it, a hard one" is not about Wren's roll
        if command is None or is_a_new_deed or any(changes_anything(table, other) for other, _ in self._commands):
            raise _Misfit
        self._commands.append((command, whole))
        if "keeps_guarding" in command.slots and not is_meant:
            raise _Misfit  # it is about the blows to come
        names_somebody = not command.slots.keys().isdisjoint(("stand_in", "unguarded"))
        return command.intent == "correct" and not (is_meant or table.exchange or names_somebody)

    def _finished(self, command: Command, is_plain: bool) -> list[Command]:
        """An unnamed opponent may be the only one there is, unless some other word could have been the name."""
        intent, slots = intent_of(self._table, command), dict(command.slots)
        actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
        is_a_roll = intent.slot_as(Role.DICE) and "dice" not in intent.slots and is_a_move(self._table, command.intent)
        if is_a_roll and not any(fragments.is_a_player(self._table, name) for name in each(slots.get(opponent))):
            slots.setdefault(actor, str(Reference("me")))  # "finish him off"
        if opponent and is_plain and opponent not in intent.several:
            slots.setdefault(opponent, str(Reference("foe")))
        is_next = not _NEXT.isdisjoint(self._line.words) or self._commands[0][0].intent == "undo"
        if (slots.get("manner") == "rethought" and not repetition.ADDING.isdisjoint(self._line.words)) or (
            slots.get("manner") == "instead" and is_next and not self._line.has(0, "regrets")
        ):
            del slots["manner"]
        if slots.get("manner") == "correction" and self._line.word(0) == "no" and self._table.note(Query).options:
            del slots["manner"]  # the no was for the box's question
        if not 1 <= (times := slots.pop("times", 1)) <= _MOST_TIMES:
            raise _Misfit
        rivals = (
            replace(rival, slots={s: v for s, v in rival.slots.items() if s != "times"})
            for rival in command.rivals
            if rival.slots.get("question") != ""
        )
        first = replace(command, slots=slots, rivals=tuple(rivals))
        settled = {slot: fragments.carried(slots[slot]) for slot in (actor, opponent) if slot in slots}
        return [first, *[replace(first, slots=slots | settled)] * (times - 1)]


def _fullest(parses: tuple[Parse, ...]) -> list[Parse]:
    """Of two readings that differ only in that one has more to say, that one."""

    def is_part_of(one: Parse, other: Parse) -> bool:
        is_within = all(other.slots.get(slot) == value for slot, value in one.slots.items())
        return one.intent == other.intent and one != other and is_within

    return [parse for parse in parses if not any(is_part_of(parse, other) for other in parses)]
