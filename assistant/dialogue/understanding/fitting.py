"""Whether a reading of a clause can stand where it does in its line. One that can't rules out the whole cut."""

from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import fragments
from assistant.dialogue.understanding.context import players_of
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.recent import each, scene_of
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import is_among, reference_in

_ORDERS = ("give", "heal", "wound", "put", "set", "grant", "teach")


class Misfit(Exception):
    """The clauses don't go together."""


@dataclass
class SoFar:
    """What has been made of a line before this clause: its `commands`, and the fragments still `waiting` for one.

    A clause that names nobody has this `subject`. The story since the last command named those in `scene`; it was
    `told_of` one of them, and had another for its `object`.
    """

    table: Table
    line: Line
    cut: Cut
    commands: list[tuple[Command, Clause]] = field(default_factory=list)
    waiting: list[tuple[Parse, Clause]] = field(default_factory=list)
    subject: Any = ""
    scene: tuple[str, ...] = ()
    told_of: Any = ""
    object: str = ""


def fits(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    if not _may_stand_here(so_far, parse, clause) or _ends_a_story(so_far, clause):
        return False
    if any(fault(so_far, parse, clause) for fault in (_has_a_stranger_for_subject, _is_a_subject, _mistakes_a_hail)):
        return False
    if any(_counts_a_player(so_far, name) for value in parse.slots.values() for name in each(value)):
        return False  # "Sharky twenty, Pearl eight"
    if parse.intent in ("correct", "roll_again") and _is_about_another_move(so_far, parse):
        return False
    said = so_far.line.words[max(clause.start - 1, 0) : clause.end]
    roller = parse.slots.get(intent_of(so_far.table, Command(parse.intent)).slot_as(Role.ACTOR))
    if str(roller).startswith("@it|") and "roll for it" in " ".join(said):
        return False  # that "it" is the deed
    if parse.slots.get("defence") == "bite" and not {"then", "retaliates"}.isdisjoint(said[1:] or said):
        return False  # that is a new attack, and no defence
    opponent = parse.slots.get(intent_of(so_far.table, Command(parse.intent)).slot_as(Role.OPPONENT))
    if str(opponent).startswith("@it|") and any(f"{verb} for it" in " ".join(said) for verb in ("run", "runs")):
        return False
    if (
        opponent
        and opponent == so_far.subject
        and not (roller or reference_in(opponent))
        and so_far.line.has(clause.start, "determiners")
    ):
        return False  # "Boris stays home this trip" is no trip of Boris
    if "of" in parse.slots and _is_the_missing_target(so_far, parse, clause):
        return False
    if parse.intent == "ask_first" and so_far.line.words[clause.start : clause.start + 2] == ["it", "is"]:
        return False  # "it's Sharky" tells of no blow
    faults = (_has_no_verb, _only_addresses, _runs_on_from_a_check, _drops_its_subject, _mends_itself)
    return parse.intent in FRAGMENTS or not (
        _disagrees(so_far, clause) or any(fault(so_far, parse, clause) for fault in faults)
    )


def _has_a_stranger_for_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Josh got ten" the subject is not unsaid, but unknown."""
    first = so_far.line.first_word(clause.start)
    is_unsaid = any(SUBJECT in each(value) for value in clause.parses[0].slots.values())
    return is_unsaid and any(word.kind == "unused" and word.start <= first + 1 for word in parse.passed)


def _is_a_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "and then Doug, loyal as ever, bites Sharky" the name is no move by itself."""
    line = so_far.line
    later = next((each for each in so_far.cut.clauses if each.start >= clause.end and each.parses), None)
    if not (later and parse.intent == "likewise" and clause.end - 1 in line.in_people):
        return False
    is_a_verb = line.has(later.start, "verbs", "key_words") and line.word(later.start).endswith("s")
    return is_a_verb and "," in line.punctuation_before(clause.end) and "actor" in parse.slots


def _has_no_verb(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "On the first one" is no bite by whoever was last named."""
    first = so_far.line.word(so_far.line.first_word(clause.start))
    return SUBJECT in clause.parses[0].slots.values() and first in ("on", "at", "against", "versus")


def _mistakes_a_hail(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "Boris again" says who speaks before "I", and otherwise repeats his move."""
    is_before_i = "i" in so_far.line.words[clause.start : clause.end + 2]
    if parse.intent == "claim":
        return so_far.line.word(clause.end - 1) in ("again", "now") and not is_before_i
    return parse.intent == "likewise" and is_before_i and not so_far.commands and clause.end - clause.start == 2


def _runs_on_from_a_check(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """Neither "Mira sneak attacks" nor "Boris tries to do the same" is two rolls."""
    line = so_far.line
    if not so_far.commands or line.is_an_edge(clause.start) or clause.start in line.people:
        return False
    earlier, own = so_far.commands[-1]
    old, new = intent_of(so_far.table, earlier), intent_of(so_far.table, Command(parse.intent))
    is_a_check = old.slot_as(Role.DICE) and not old.slot_as(Role.OPPONENT) and own.end >= clause.start - 1
    return bool(is_a_check) and (parse.intent == "roll_again" or bool(new.slot_as(Role.OPPONENT)))


def _is_the_missing_target(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Mira shoots the other wolf, with plus one" the bonus is not the wolf's."""
    line = so_far.line
    start = clause.start - line.has(clause.start - 1, "determiners")
    if not so_far.commands or line.is_an_edge(start) or line.has(clause.start, "subjects"):
        return False
    command, own = so_far.commands[-1]
    opponent = intent_of(so_far.table, command).slot_as(Role.OPPONENT)
    is_unaimed = bool(opponent) and opponent not in command.slots and own.end >= start
    return is_unaimed and parse.slots["of"] not in command.slots.values()


def _only_addresses(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "Hold on, Sharky, I'm casting" corrects nothing."""
    line = so_far.line
    is_bare = not {"no", "meant", "mean", "was", "not", "instead"}.intersection(line.words[clause.start : clause.end])
    return (parse.intent, [*parse.slots]) == ("correct", ["target"]) and is_bare and line.has(clause.end, "subjects")


def _may_stand_here(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    line, commands = so_far.line, so_far.commands
    opening = next(at for at in range(clause.start, len(line.words) + 1) if not line.has(at, "joiners"))
    if parse.template and parse.template.when:
        moves = [command.intent for command, _ in commands if is_a_move(so_far.table, command.intent)]
        is_about_the_last = all(each.startswith("after_") for each in parse.template.when)
        if moves and is_about_the_last and f"after_{moves[-1]}" not in parse.template.when:
            return False
        if is_about_the_last and not line.is_an_edge(clause.start):
            return False
        return _may_answer(so_far, parse, clause)
    if parse.slots.get("stands") == "beside" and "attack_called" in parse.slots and line.word(opening) == "the":
        return False  # "the two" is no total
    if line.word(opening) in ("him", "them", "us") or (
        line.word(opening) == "her" and opening and "|whose" not in str(parse.slots)
    ):
        return False  # it is the object of what went before
    if commands and not changes_anything(so_far.table, Command(parse.intent, parse.slots)):
        if line.word(opening) == "who" and opening - 1 in line.in_people and "?" not in line.text:
            return False  # "Doug, who is hurt"
        return not line.has(opening, "subjects") or line.has(opening + 1, "asking")  # "she's reading it aloud"
    is_run_on = not line.is_an_edge(clause.end) and not any(
        each.start == clause.end and each.parses for each in so_far.cut.clauses
    )
    if parse.slots.get("stands") == "first" and is_run_on:
        return False  # "no luck"
    return parse.slots.get("stands") != ("first" if commands else "beside")


def _is_about_another_move(so_far: SoFar, parse: Parse) -> bool:
    """As "that was for Flounder, not Pearl" and "Pearl has a go, plus one" are, if Pearl was not in the last."""
    table, line = so_far.table, so_far.line
    denied = [names for at, (_, names) in line.people.items() if "not" in line.words[max(at - 2, 0) : at]]
    is_told_of = isinstance(so_far.told_of, str) and so_far.told_of in players_of(table)
    denied += [[so_far.told_of]] if is_told_of and so_far.told_of not in parse.slots.values() else []
    is_of_a_roll = parse.intent == "roll_again" or not parse.slots.keys().isdisjoint(("number", "using"))
    denied += [[name] for name in parse.dropped if is_of_a_roll and name in line.spoken_of()]
    if any(str(name).startswith("@some") for name in each(parse.slots.get("target"))) and "count" in table.head.slots:
        return True  # "no, three orcs" is no new target for an arrival
    people = scene_of(table, table.exchange or table.head).people
    return not (table.note(Query).options or all(any(is_among(name, people) for name in names) for names in denied))


def _ends_a_story(so_far: SoFar, clause: Clause) -> bool:
    """As the last name of "Pearl waves at Doug and Dinsdale" does."""
    line, before = so_far.line, [each for each in so_far.cut.clauses if each.end <= clause.start]
    if not before or before[-1].parses or line.is_after_a_pause(before[-1].end) or line.word(before[-1].end) != "and":
        return False
    return all(at in line.in_people or line.has(at, "determiners") for at in range(before[-1].end + 1, clause.end))


def _may_answer(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """An answer is a clause of its own. One in the speaker's own words is the whole line, and a yes opens it."""
    line, commands = so_far.line, so_far.commands
    if parse.intent == "answer_text" or (parse.is_free_text and parse.intent not in ("tell_spell", "aid")):
        asks = line.has(line.first_word(0), "asking", "question_words") and len(line.words) > 2
        return len(so_far.cut.clauses) == 1 and not (parse.passed or so_far.cut.passed or asks)
    if parse.intent in ("answer_query", "dismiss_query", "answer_yes") and commands:
        return False
    if parse.intent == "answer_choice" and not line.is_an_edge(clause.end):
        return False  # "it's defending its cubs"
    follows_one = bool(commands and commands[-1][0].when) and not line.word(clause.start).isdigit()
    return line.is_an_edge(clause.start) or follows_one or bool(commands and clause.start in line.people)


def _drops_its_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Doug turns tail and heads east" the party stays where it is."""
    line, intent = so_far.line, intent_of(so_far.table, Command(parse.intent, parse.slots))
    opening = next(at for at in range(clause.start, clause.end + 1) if not line.has(at, "joiners"))
    has_none = (
        line.has(opening, "verbs", "key_words") and line.word(opening).endswith("s") and not intent.slots_as(*PEOPLE)
    )
    is_a_foe = so_far.subject and not fragments.is_a_player(so_far.table, so_far.subject)
    return bool(has_none and is_a_foe and is_a_move(so_far.table, parse.intent))


def _disagrees(so_far: SoFar, clause: Clause) -> bool:
    """After "give Flounder Camo and", "lunge for Sharky" is not something that Flounder does."""
    line, parse = so_far.line, clause.parses[0]
    actor = intent_of(so_far.table, Command(parse.intent, parse.slots)).slot_as(Role.ACTOR)
    if not (actor and so_far.commands and parse.slots.get(actor, SUBJECT) == SUBJECT):
        return False
    opening = line.first_word(so_far.commands[-1][1].start)
    was_an_order = line.word(opening) in _ORDERS and opening not in line.in_people
    return (
        was_an_order and not line.word(line.first_word(clause.start)).endswith("s") and clause.start not in line.people
    )


def _mends_itself(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """What a line goes on to say about its move is part of the move, unless it says that it is a correction."""
    earlier = [own for command, own in so_far.commands if is_a_move(so_far.table, command.intent)]
    said = range(earlier[-1].end, clause.end) if earlier else ()
    if earlier and parse.intent == "undo" and {"all", "everything"}.intersection(so_far.line.words[clause.start :]):
        return True  # "they're not underground, undo all that" would take back only its own remark
    return (
        parse.intent in ("correct", "undo")
        and bool(earlier)
        and not any(so_far.line.has(at, "second_thoughts", "regrets") for at in said)
    )


def takes_its_pronouns(so_far: SoFar, parse: Parse) -> bool:
    """A slot that has declared no role takes one name only."""
    intent = intent_of(so_far.table, Command(parse.intent, parse.slots))
    for slot, value in parse.slots.items():
        references = [
            found for found in map(reference_in, each(value)) if found and not (slot == "roller" and found.of)
        ]
        if slot == intent.slot_as(Role.OPPONENT) and str(value).startswith("@self|"):
            return False  # "scrapes himself" is no attack
        if any(found.among == "hero" and found.kind in ("last", "boss", "new", "it") for found in references):
            return False  # "the last one" is an opponent
        is_joined = isinstance(value, list) and slot in ("resister", "favoured", "roller")
        if slot not in intent.slots_as(*PEOPLE, Role.THING) and (references or is_joined):
            return False
        if any(
            fragments.is_a_player(so_far.table, str(each)) and not _lists_players(so_far, each.among)
            for each in references
        ):
            return False  # "we run away" is not the opponents leaving
    return True


def _counts_a_player(so_far: SoFar, name: object) -> bool:
    found = reference_in(name)
    return bool(found and found.kind.startswith("some") and found.of in players_of(so_far.table))


def _lists_players(so_far: SoFar, list_name: str) -> bool:
    players = players_of(so_far.table)
    return not players or any(name in players for _, name in so_far.line.vocabulary.entries(list_name or "who"))
