"""Why a line whose every word was used may still be a guess, and so is asked about before anything changes."""

from dataclasses import replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import offers, recent, referents
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, intent_of, leans_on_others
from assistant.dialogue.understanding.repetition import ADDING
from assistant.language import mending
from assistant.language.clauses import Clause
from assistant.language.line import Line
from assistant.language.story import subject_of
from assistant.language.tagging import TOLD, Tagged
from assistant.language.tokens import words_of
from assistant.rules.intents import Role
from assistant.rules.wording import listed

_DOUBTED, _SURE = 0.7, 0.85
_CALLS_FOR_DICE = frozenset({"tries", "try", "attempts", "roll", "rolls", "check", "finish", "finishes"})
_LEANING = frozenset({"he", "him", "she", "her", "it"})
_OF_A_SHEET = frozenset({"raise", "advance"})


def checked(table: Table, line: Line, draft: Draft, opinion: tuple[Tagged, ...]) -> Draft:
    """A rare wording can match story, and story can hide a move. Where the network differs, the table decides."""
    kinds = line.grammar.moves
    moves = {act for kind in kinds.values() for act in kind.acts} - TOLD
    acted = {act for command, _ in draft.commands if command.intent in kinds for act in kinds[command.intent].acts}
    actors = {name for each, _ in draft.commands for name in recent.scene_of_command(table, each).people[:1]}
    rolls = [clause for command, clause in draft.commands if intent_of(table, command).slot_as(Role.DICE)]

    def asked_if_doubtful(command: Command, clause: Clause) -> Command:
        kind, other = kinds.get(command.intent), _about(opinion, clause.start, clause.end)
        if _only_says_when(table, line, draft, command, clause):
            return _asked(command, f"Is '{command.said}' a new day?")
        if not kind or command.rivals or not changes_anything(table, command):
            return command
        if clause in rolls and clause != rolls[0] and not _is_another_deed(line, clause):
            return _asked(command, f"Is '{command.said}' {kind.noun} as well?")
        if clause in rolls and _only_explains(line, clause, rolls, draft):
            return _asked(command, f"Is '{command.said}' {kind.noun}?")
        is_contradicted = other.sureness >= _DOUBTED and other.act in (moves | TOLD) - kind.acts
        is_split = any(own != clause and _about(opinion, own.start, own.end) == other for _, own in draft.commands)
        is_plain = (clause.is_common or _has_a_number(command)) and not is_split
        is_called_for = not {*_CALLS_FOR_DICE, f"{command.intent}s"}.isdisjoint(words_of(command.said))
        is_a_guess = is_contradicted and not (is_plain or is_called_for)
        return _asked(command, f"Is '{command.said}' {kind.noun}?") if is_a_guess else command

    def hides_a_move(start: int, end: int) -> bool:
        other = _about(opinion, start, end)
        is_aimed = other.start >= start - 1 and bool(other.stretches("other") or other.act in _OF_A_SHEET)
        is_anothers = subject_of(line, start, end) in line.spoken_of(start, end) and not actors & {
            *line.spoken_of(start, start + 3)
        }
        return (
            is_aimed
            and other.act in (moves | _OF_A_SHEET) - (set() if is_anothers else acted)
            and other.sureness >= _SURE
        )

    return replace(
        draft,
        commands=tuple((asked_if_doubtful(command, clause), clause) for command, clause in draft.commands),
        unused=tuple(offers.merged(line, [stretch for stretch in draft.told if hides_a_move(*stretch)])),
    )


def _only_says_when(table: Table, line: Line, draft: Draft, command: Command, clause: Clause) -> bool:
    """Beside another move, "in the morning" need not mean that a night passes, unless the line has said so too."""
    is_a_phrase = line.word(line.first_word(clause.start)) in ("in", "come") and not command.slots
    is_said_once = len(draft.used) <= len(draft.commands)
    return "weeks" in intent_of(table, command).slots and is_a_phrase and is_said_once and bool(draft.commands[1:])


def _has_a_number(command: Command) -> bool:
    return bool(command.sides) or any(type(value) is int for value in command.slots.values())


def _asked(command: Command, question: str) -> Command:
    asked = {"meant": command.intent, "question": question.replace("{", "{{").replace("}", "}}")}
    return replace(command, intent="ask_first", slots=command.slots | asked)


def _is_another_deed(line: Line, clause: Clause) -> bool:
    """A second roll in a breath needs its own doer or a word that sets it apart. Else it may only colour the first."""
    first = line.first_word(clause.start)
    opening = () if line.has(first, "subordinators") else range(first, first + 3)
    is_named = any(at in line.people or line.word(at) == "1" for at in opening)
    is_apart = not ADDING.isdisjoint(line.words[clause.start - 1 : clause.end + 1])
    is_ongoing = any(map(line.is_a_participle, opening))
    return is_apart or is_named or (bool(opening) and not is_ongoing and _has_its_own_start(line, first))


def _only_explains(line: Line, roll: Clause, rolls: list[Clause], draft: Draft) -> bool:
    """In "Boris eats it, so it's gone" the outcome is given, and nothing is left to the dice."""
    later = (
        clause for command, clause in draft.commands if clause not in rolls and command.intent in line.grammar.moves
    )
    return any(0 <= each.start - roll.end < 2 and "so" in line.words[roll.end : each.start + 1] for each in later)


def _has_its_own_start(line: Line, first: int) -> bool:
    return line.has(first - 1, "joiners") or line.has(first, "subjects", "determiners")


def _about(opinion: tuple[Tagged, ...], start: int, end: int) -> Tagged:
    return max(opinion, key=lambda each: min(each.end, end) - max(each.start, start))


def may_shift(line: Line) -> bool:
    """Whether a line that was not carried out may have put somebody else in the place of "he" or "it"."""
    first = line.first_word(0)
    is_about_somebody = first + line.has(first, "determiners") in line.people
    goes_on = any(word in _LEANING for word in line.words) and not mending.has_strange_words(line.text, line.vocabulary)
    return not (is_about_somebody or (goes_on and not line.spoken_of()))


def after_a_miss(turn: Turn, command: Command) -> str:
    """What to ask about a "he" or an "again" that may lean on a line which was never carried out."""
    table = turn.table
    offered = (each for _, each in turn.before.note(Query).options if each.intent != "ask_first")
    is_a_repeat = command.intent == "roll_again" and "in_its_place" not in command.slots
    passed_over = (each for each in offered if is_a_repeat or not leans_on_others(table, each))
    is_in_doubt = recent.mentioned(table).is_in_doubt or any(changes_anything(table, each) for each in passed_over)
    if not is_in_doubt or "answer_query" in turn.understood or command.scene or not changes_anything(table, command):
        return ""
    if is_a_repeat and table.head.move in table.game.moves and not table.exchange:
        last = exchange.new_exchange(table, Command(table.head.move, table.head.slots))
        return f"Again: {exchange.describe(table, last)}?"
    guessed = referents.guessed(table, command)
    return f"Do you mean {listed(guessed)}?" if guessed else ""
