"""Which of the words that no command used were mere color or story, and which are left unused."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding.fragments import is_a_player
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.recent import each
from assistant.language.clauses import Clause, Cut, is_a_question
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS
from assistant.rules.intents import Role
from assistant.rules.references import is_among, reference_in

_HOW_MUCH = frozenset({"all", "both", "back", "before", "too", "also", "twice", "but", "if", "wait", "actually", "and"})
_SUPPOSING = frozenset({"unless", "when", "would", "could", "might", "maybe", "say", "said", "says", "never"})
_COMPLAINING = frozenset({"should", "not", "was", "were", "never", "wrong", "forgot"})
_SINGLE_WORDS = ("cancel", "undo", "overrule", "roll_again")
_ANSWERS = ("dismiss_query", "answer_query", "let_spell_stand")
Stretch = tuple[int, int]


class Account(NamedTuple):
    unused: tuple[Stretch, ...] = ()
    told: tuple[Stretch, ...] = ()
    is_colorful: bool = False


def account_for(table: Table, line: Line, cut: Cut, commands: Sequence[Command]) -> Account:
    """Color and story go unused beside a command that must be exact, and so does a name that plays no part."""
    changing = [command for command in commands if changes_anything(table, command)]
    is_exact = any((intent := intent_of(table, command)).exact or intent.aside for command in changing)
    is_play = any(is_a_move(table, command.slots.get("meant", command.intent)) or command.when for command in changing)
    may_name_dice = any(intent_of(table, each).exact and "dice" not in each.slots for each in commands)
    minds_color = (is_exact or not is_play) if changing else may_name_dice  # "the odds of four on the big one"
    spoken = [clause for clause in cut.clauses if clause.kind == "command"]
    strict = {clause.end for clause in spoken if (template := clause.parses[0].template) and template.exact}
    passed = [
        *((word, word.start in strict) for word in cut.passed),
        *((word, clause.end in strict) for clause in spoken for word in clause.parses[0].passed),
    ]
    unused = [
        (start, end)
        for (start, end, kind), is_strict in passed
        if kind == "unused" or (kind == "color" and (minds_color or (changing and is_strict)))
    ]
    values = _names_in(commands)
    pronouns = sum(1 for found in map(reference_in, values) if found and not found.of and found.kind != "me")
    told: list[Stretch] = []
    for clause in cut.clauses:
        if clause.kind == "command":
            unused += _bystanders(table, line, clause, commands) if changing and not pronouns else ()
        elif not _is_accounted_for(table, line, clause, spoken, values):
            unused.append((clause.start, clause.end))
        elif clause.kind not in ("denial", "unused"):
            runs_on = clause.start in strict and not line.is_an_edge(clause.start)
            is_lost = bool(changing) and (is_exact or runs_on or _may_be_friendly(table, line, clause, changing))
            (unused if is_lost else told).append((clause.start, clause.end))
    return Account(tuple(unused), tuple(told), any(word.kind == "color" for word, _ in passed))


def _is_accounted_for(table: Table, line: Line, clause: Clause, spoken: list[Clause], values: list[str]) -> bool:
    later = [other for other in spoken if other.start >= clause.end]
    strangers = [names for names in clause.people if not any(is_among(name, values) for name in names)]
    if clause.kind == "denial":
        return bool(later or strangers)
    if _explains_a_word(line, clause, spoken) or (later and _is_a_reason(table, line, clause, later[0])):
        return True
    is_alike = not {"too", "also", "likewise", "well"}.isdisjoint(line.words[clause.start + 1 : clause.end])
    if is_alike and strangers and clause.subject and not later:
        return False  # "and Pearl comes too"
    earlier = [other for other in spoken if other.end <= clause.start]
    if earlier and "count" in earlier[-1].parses[0].slots and line.word(clause.start) in ("a", "an", "some"):
        return False  # "five orcs and an ogre are camped here"
    is_a_tag = earlier and not clause.subject and line.has(clause.start + 1, "prepositions")
    if is_a_tag and "name" in earlier[-1].parses[0].slots:
        return False  # "a rogue named Vex, proficient in lockpicking"
    objects = not later and "but" in line.words[spoken[-1].end : clause.start + 1]
    is_idle = line.has(clause.end - 1, "moods") or line.word(clause.end - 1) in ("stays", "stay")
    if clause.kind == "unused" or (objects and not is_idle):
        return False
    is_before_a_move = any(
        other.parses[0].intent not in FRAGMENTS or "actor" in other.parses[0].slots for other in later
    )
    needs_an_effect = clause.kind == "cause" or (clause.kind == "scene" and not is_before_a_move)
    if needs_an_effect and not (
        _is_background(table, line, clause, spoken) or _has_its_effect(table, line, clause, spoken)
    ):
        return False
    here = {name for figure in table.game.figures(table.state) for name in (figure.name, *figure.aliases)}
    absent = [names for names in strangers if not any(is_among(name, [*here]) for name in names)]
    may_arrive = not later or any(line.is_a_verb(at, "moving") for at in range(clause.start, clause.end))
    is_spoken_of = later and any(reference_in(value) for value in values)
    return not (absent and may_arrive and not is_spoken_of)


def _is_background(table: Table, line: Line, clause: Clause, spoken: list[Clause]) -> bool:
    is_loaded = any(map(line.is_loaded, range(clause.start, clause.end)))
    return line.word(clause.start - 1) == "while" and not (is_loaded or any(_is_a_roll(table, each) for each in spoken))


def _has_its_effect(table: Table, line: Line, cause: Clause, spoken: list[Clause]) -> bool:
    later = [other for other in spoken if other.start >= cause.end and line.word(cause.end) != "but"]
    effects = [*later[:1], *(each for each in later[1:2] if each.parses[0].intent == "qualify")]
    effects = effects or (spoken[-1:] if _may_explain(line, cause, spoken[-1]) else [])
    return any(_states_an_effect(table, effect) for effect in effects)


def _is_a_reason(table: Table, line: Line, clause: Clause, effect: Clause) -> bool:
    """In "Wren did worst, so she loses a hit" the effect is given in full, whatever the words before it."""
    places = range(clause.start, clause.end)
    says_more = any(line.number_at(at) is not None or line.has(at, "hedges", "key_words") for at in places)
    is_so = "so" in line.words[clause.end : effect.start + 1] and effect.start - clause.end < 2
    is_so |= clause.start == line.opening and line.word(clause.start) == "with" and not _is_a_roll(table, effect)
    is_so |= effect.start - clause.end < 2 and _is_its_cause(table, line, clause, effect)
    return is_so and not says_more and is_a_move(table, effect.parses[0].intent) and _states_an_effect(table, effect)


def _is_its_cause(table: Table, line: Line, clause: Clause, effect: Clause) -> bool:
    """As in "the miller patches them up, they each get one back": so much harm or healing, to those just spoken of."""
    parse, places = effect.parses[0], range(clause.start, clause.end)
    is_counted = parse.intent in ("wound", "heal") and "amount" in parse.slots and "manner" not in parse.slots
    sufferers = [str(name) for name in each(parse.slots.get("targets"))]
    is_of_them = (
        any(line.has(at, "objects") for at in places)
        or any(
            is_among(name, sufferers) or reference_in(sufferers[0]) for name in line.spoken_of(clause.start, clause.end)
        )
        if sufferers
        else False
    )
    is_told = line.is_an_edge(clause.start) and line.is_an_edge(clause.end) and clause.end - clause.start > 2
    is_plain = not any(line.is_loaded(at) and at not in line.in_people for at in places)
    return is_counted and is_of_them and is_told and is_plain and not is_a_question(line, clause.start, clause.end)


def _may_explain(line: Line, cause: Clause, effect: Clause) -> bool:
    """Whether it can be the reason for what went before: "plus three, the sword's still burning"."""
    has_a_subject = cause.subject or line.has(cause.start, "determiners")
    is_a_statement = line.is_after_a_pause(cause.start) and (has_a_subject or cause.kind == "scene")
    is_a_bonus = effect.parses[0].intent in ("qualify", "correct") or "bonus" in effect.parses[0].slots
    return bool(is_a_statement and is_a_bonus and cause.end - cause.start > 1) or line.word(cause.start) in (
        "because",
        "since",
        "as",
    )


def _explains_a_word(line: Line, clause: Clause, spoken: list[Clause]) -> bool:
    """Nothing is lost by "no, keep that quiet" or "I was kidding, undo that", unless it says how much or who."""
    command, is_after = spoken[-1], clause.start >= spoken[-1].end
    intents = _SINGLE_WORDS + _ANSWERS * is_after
    if command.parses[0].intent not in intents or not (is_after or len(spoken) == 1):
        return False
    start, end = (command.end, len(line.words)) if is_after else (line.opening, command.start)
    places = range(start, end)
    is_a_complaint = not _COMPLAINING.isdisjoint(line.words[start:end])  # "the troll should have gone first"
    says_more = any(line.word(at).isdigit() or line.word(at) in _HOW_MUCH for at in places)
    says_more |= not (is_a_complaint and command.parses[0].intent == "undo") and not line.named.isdisjoint(places)
    says_more |= command.parses[0].intent == "answer_query" and any(map(line.is_loaded, places))
    is_apart = line.is_after_a_pause(start if is_after else end)
    is_hedged = line.has(start, "hedges") or not (is_after or _SUPPOSING.isdisjoint(line.words[start:end]))
    return is_apart and not says_more and not is_hedged


def _is_a_roll(table: Table, clause: Clause) -> bool:
    return bool(intent_of(table, Command(clause.parses[0].intent)).slot_as(Role.DICE))


def _states_an_effect(table: Table, clause: Clause) -> bool:
    """Whether it gives the number that a cause would otherwise leave to be guessed."""
    parse = clause.parses[0]
    intent = intent_of(table, Command(parse.intent, parse.slots))
    is_a_change = not intent.slot_as(Role.ACTOR) and is_a_move(table, parse.intent)
    dice = intent.slots_as(Role.DICE)
    return is_a_change or any(
        isinstance(value, int) and slot not in dice and not slot.endswith("_called")
        for slot, value in parse.slots.items()
    )


def _may_be_friendly(table: Table, line: Line, story: Clause, commands: Sequence[Command]) -> bool:
    """ "Sharky goes after Pearl to help her" is no attack."""
    intent = intent_of(table, commands[-1])
    sides = (commands[-1].slots.get(intent.slot_as(role)) for role in (Role.ACTOR, Role.OPPONENT))
    return line.word(story.start) == "to" and all(is_a_player(table, name) for name in sides)


def _names_in(commands: Sequence[Command]) -> list[str]:
    variants = (variant for command in commands for variant in (command, *command.rivals))
    values = (value for variant in variants for value in (*variant.slots.values(), *(of for of, _ in variant.sides)))
    return [name for value in values for name in each(value) if isinstance(name, str)]


def _bystanders(table: Table, line: Line, clause: Clause, commands: Sequence[Command]) -> list[Stretch]:
    """In "Boris attacks the troll, Mira rolled nine" a template would lose Mira."""
    parse = clause.parses[0]
    has_sides = any(intent_of(table, command).slot_as(Role.OPPONENT) for command in commands)
    if not (has_sides and any(type(value) is int for value in parse.slots.values())):
        return []
    lost = {name for name in parse.dropped if not is_among(name, _names_in(commands))}
    return [(at, end) for at, (end, names) in line.people.items() if lost & set(names)]
