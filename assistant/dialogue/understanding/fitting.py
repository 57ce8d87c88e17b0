"""Whether a reading of a clause can stand where it does in its line. One that can't rules out the whole cut."""

from itertools import pairwise
from typing import Any

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command
from assistant.dialogue.understanding import fragments
from assistant.dialogue.understanding.context import players_of
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.recent import each, scene_of
from assistant.dialogue.understanding.so_far import SoFar
from assistant.language.clauses import Clause
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import is_among, reference_in

_ORDERS = ("give", "heal", "wound", "put", "set", "grant", "teach")


def fits(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    faults = _OF_ANY_CLAUSE if parse.intent in FRAGMENTS else (*_OF_ANY_CLAUSE, *_OF_A_COMMAND)
    return _may_stand_here(so_far, parse, clause) and not any(fault(so_far, parse, clause) for fault in faults)


def _slot_as(so_far: SoFar, parse: Parse, role: Role) -> Any:
    return parse.slots.get(intent_of(so_far.table, Command(parse.intent)).slot_as(role))


def _leaves_out_its_subject(clause: Clause) -> bool:
    return any(SUBJECT in each(value) for value in clause.parses[0].slots.values())


def _takes_a_thing_for_somebody(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """The "it" of "roll for it", "run for it" and "it's Sharky" is nobody."""
    words = so_far.line.words
    said = " ".join(words[max(clause.start - 1, 0) : clause.end])
    idioms = ((Role.ACTOR, "roll for it"), (Role.OPPONENT, "run for it"), (Role.OPPONENT, "runs for it"))
    is_an_idiom = any(str(_slot_as(so_far, parse, role)).startswith("@it|") and idiom in said for role, idiom in idioms)
    return is_an_idiom or (parse.intent == "ask_first" and words[clause.start : clause.start + 2] == ["it", "is"])


def _takes_a_blow_for_a_defence(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "Then she bites back" and "then they flee" are new moves."""
    start = so_far.commands[-1][1].end if so_far.commands and parse.intent in FRAGMENTS else clause.start + 1
    said = so_far.line.words[min(start, clause.start + 1) : clause.end]
    return "defence" in parse.slots and not {"then", "retaliates"}.isdisjoint(said)


def _takes_a_noun_for_a_blow(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Boris stays home this trip" nobody trips Boris."""
    opponent = _slot_as(so_far, parse, Role.OPPONENT)
    is_the_subject = opponent and opponent == so_far.subject and not reference_in(opponent)
    is_a_noun = so_far.line.has(clause.start, "determiners") and not _slot_as(so_far, parse, Role.ACTOR)
    return bool(is_the_subject and is_a_noun)


def _counts_a_player(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Sharky twenty, Pearl eight" there are not twenty Pearls."""
    found = filter(None, (reference_in(name) for value in parse.slots.values() for name in each(value)))
    return any(group.kind.startswith("some") and group.of in players_of(so_far.table) for group in found)


def _has_a_stranger_for_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "Josh got ten" the subject is not unsaid, but unknown."""
    first = so_far.line.first_word(clause.start)
    return _leaves_out_its_subject(clause) and any(
        word.kind == "unused" and word.start <= first + 1 for word in parse.passed
    )


def _is_a_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "and then Doug, loyal as ever, bites Sharky" the name is no move by itself."""
    line = so_far.line
    later = next((each for each in so_far.cut.clauses if each.start >= clause.end and each.parses), None)
    if not (later and parse.intent == "likewise" and clause.end - 1 in line.in_people):
        return False
    is_a_verb = line.has(later.start, "verbs", "key_words") and line.word(later.start).endswith("s")
    return is_a_verb and "," in line.punctuation_before(clause.end) and "actor" in parse.slots


def _takes_a_list_for_a_fight(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "Sharky and Flounder" is no bite by one on the other."""
    is_joined = "and" in so_far.line.words[so_far.line.first_word(clause.start) : clause.end]
    is_one_each = isinstance(parse.slots.get("actor"), str) and isinstance(parse.slots.get("target"), str)
    return (
        parse.slots.get("does") == "fight"
        and is_joined
        and is_one_each
        and SUBJECT not in clause.parses[0].slots.values()
    )


def _splits_a_subject(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "at the nearest bandit, rolled an eight" the bandit did not roll, and "Wren and Mira attack" picks nobody."""
    line = so_far.line
    rolls = (at for at in range(clause.start + 1, clause.end) if line.word(at) in ("rolled", "got", "rolls", "gets"))
    is_parted = (
        any(at - 1 in line.in_people and line.is_after_a_pause(at) for at in rolls) and "referee_called" in parse.slots
    )
    is_listed = "is_picked" in parse.slots and line.word(clause.end) == "and" and clause.end + 1 in line.people
    return is_parted or (is_listed and clause.end - clause.start == 1)


def _has_no_verb(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """ "On the first one" is no bite by whoever was last named, and "only five hits" is no wound."""
    first = so_far.line.word(so_far.line.first_word(clause.start))
    is_a_count = first == "only" and so_far.line.word(so_far.line.first_word(clause.start) + 1).isdigit()
    return _leaves_out_its_subject(clause) and (is_a_count or first in ("on", "at", "against", "versus"))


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
    if "of" not in parse.slots or not so_far.commands or line.is_an_edge(start) or line.has(clause.start, "subjects"):
        return False
    command, own = so_far.commands[-1]
    roles = (Role.OPPONENT, Role.RIVAL) if command.intent == "ask_first" else (Role.OPPONENT,)
    opponent = intent_of(so_far.table, command).slot_as(*roles)
    is_unaimed = bool(opponent) and opponent not in command.slots and own.end >= start
    return is_unaimed and parse.slots["of"] not in command.slots.values()


def _only_begins_like_an_undo(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """As "go back one hex west" does."""
    line = so_far.line
    goes_on = not (line.is_an_edge(clause.end) or clause.end in line.people or line.has(clause.end, "subjects"))
    return parse.intent == "undo" and goes_on and line.word(clause.end - 1) in ("back", "up")


def _mistakes_what_is_thrown(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """In "she throws it at the orcs", "it" is a spell just after one was learned, and otherwise no spell."""
    words = so_far.line.words[clause.start : clause.end]
    if not any(verb.startswith(("throw", "hurl", "fire")) and it == "it" for verb, it in pairwise(words)):
        return False
    last = so_far.commands[-1][0].intent if so_far.commands else so_far.table.head.move
    return (parse.intent == "cast_spell") != (last == "learn")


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


def _is_about_another_move(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
    """As "that was for Flounder, not Pearl" and "Pearl has a go, plus one" are, if Pearl was not in the last."""
    if parse.intent not in ("correct", "roll_again"):
        return False
    if parse.slots.get("target") in (SUBJECT, *parse.dropped):
        return True  # "not Pearl" names nobody in her place
    table, line = so_far.table, so_far.line
    denied = [names for at, (_, names) in line.people.items() if "not" in line.words[max(at - 2, 0) : at]]
    is_told_of = isinstance(so_far.told_of, str) and so_far.told_of in players_of(table)
    denied += [[so_far.told_of]] if is_told_of and so_far.told_of not in parse.slots.values() else []
    is_of_a_roll = parse.intent != "correct" or not parse.slots.keys().isdisjoint(("number", "using"))
    denied += [[name] for name in parse.dropped if is_of_a_roll and name in line.spoken_of()]
    if any(str(name).startswith("@some") for name in each(parse.slots.get("target"))) and "count" in table.head.slots:
        return True  # "no, three orcs" is no new target for an arrival
    people = scene_of(table, table.exchange or table.head).people
    return not (table.note(Query).options or all(any(is_among(name, people) for name in names) for names in denied))


def _ends_a_story(so_far: SoFar, parse: Parse, clause: Clause) -> bool:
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
    is_a_yes = parse.intent in ("answer_query", "answer_yes") and not parse.slots
    if is_a_yes and line.word(0) in ("no", "nope") and line.is_after_a_pause(1):
        return False  # "No! He's fine"
    if parse.intent == "answer_choice" and not line.is_an_edge(clause.end + line.has(clause.end, "minor")):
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


def _disagrees(so_far: SoFar, _: Parse, clause: Clause) -> bool:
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


_OF_ANY_CLAUSE = (
    _ends_a_story,
    _has_a_stranger_for_subject,
    _is_a_subject,
    _mistakes_a_hail,
    _splits_a_subject,
    _takes_a_list_for_a_fight,
    _counts_a_player,
    _is_about_another_move,
    _takes_a_thing_for_somebody,
    _takes_a_blow_for_a_defence,
    _takes_a_noun_for_a_blow,
    _is_the_missing_target,
)
_OF_A_COMMAND = (
    _disagrees,
    _only_begins_like_an_undo,
    _mistakes_what_is_thrown,
    _has_no_verb,
    _only_addresses,
    _runs_on_from_a_check,
    _drops_its_subject,
    _mends_itself,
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


def _lists_players(so_far: SoFar, list_name: str) -> bool:
    players = players_of(so_far.table)
    return not players or any(name in players for _, name in so_far.line.vocabulary.entries(list_name or "who"))
