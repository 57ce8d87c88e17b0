"""Why a line whose every word was used may still be a guess, and so is asked about before anything changes."""

from dataclasses import replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import offers, recent, referents
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, intent_of
from assistant.dialogue.understanding.repetition import ADDING
from assistant.language.clauses import Clause
from assistant.language.line import Line
from assistant.language.tagging import TOLD, Tagged
from assistant.rules.intents import Role
from assistant.rules.wording import listed

_DOUBTED, _SURE = 0.7, 0.85
_OF_THE_LAST_MOVE = {"roll_again": "Again: {}?", "correct": "Change {}?"}


def contradicted(table: Table, line: Line, draft: Draft, opinion: tuple[Tagged, ...]) -> Draft:
    """A rare wording can match story, and story can hide a move. Where the network differs, the table decides."""
    kinds = line.grammar.moves
    moves = {act for kind in kinds.values() for act in kind.acts} - TOLD
    acted = {act for command, _ in draft.commands if command.intent in kinds for act in kinds[command.intent].acts}

    rolls = [clause for command, clause in draft.commands if intent_of(table, command).slot_as(Role.DICE)]

    def checked(command: Command, clause: Clause) -> Command:
        kind, other = kinds.get(command.intent), _about(opinion, clause.start, clause.end)
        is_common = clause.parses and (template := clause.parses[0].template) and template.is_heard
        if not kind or is_common or command.rivals or not changes_anything(table, command):
            return command
        is_further = clause in rolls and clause is not rolls[0] and not _is_another_deed(line, clause)
        if not is_further and (other.sureness < _DOUBTED or other.act not in (moves | TOLD) - kind.acts):
            return command
        question = f"Is '{command.said}' {kind.noun}{' as well' * is_further}?".replace("{", "{{").replace("}", "}}")
        asked = {"meant": command.intent, "question": question}
        return replace(command, intent="ask_first", slots=command.slots | asked)

    hidden = (
        (start, end)
        for start, end in draft.told
        if (other := _about(opinion, start, end)).act in moves - acted
        and other.sureness >= _SURE
        and other.stretches("other")
        and other.start >= start - 1
    )
    commands = tuple((checked(command, clause), clause) for command, clause in draft.commands)
    return replace(draft, commands=commands, unused=tuple(offers.merged(line, list(hidden))))


def _is_another_deed(line: Line, clause: Clause) -> bool:
    """A second roll in a breath needs its own doer or a word that sets it apart. Else it may only colour the first."""
    first = line.first_word(clause.start)
    is_named = any(
        at in line.people or line.word(at) == "1"
        for at in range(first, first + 3)
        if not line.has(first, "subordinators")
    )
    is_apart = not ADDING.isdisjoint(line.words[clause.start - 1 : clause.end + 1])
    is_ongoing = any(line.word(at).endswith("ing") for at in range(first, clause.end))
    return is_apart or is_named or (line.has(first - 1, "joiners") and not is_ongoing)


def _about(opinion: tuple[Tagged, ...], start: int, end: int) -> Tagged:
    return max(opinion, key=lambda each: min(each.end, end) - max(each.start, start))


def after_a_miss(turn: Turn, command: Command) -> str:
    """What to ask about a "he" or an "again" that may lean on a line which was never carried out."""
    table = turn.table
    offered = (each for _, each in turn.before.note(Query).options if each.intent != "ask_first")
    was_passed_over = any(changes_anything(table, each) for each in offered)
    is_in_doubt = was_passed_over or recent.mentioned(table).is_in_doubt
    if not is_in_doubt or "answer_query" in turn.understood or command.scene or not changes_anything(table, command):
        return ""
    if command.intent in _OF_THE_LAST_MOVE and table.head.move in table.game.moves and not table.exchange:
        last = Command(table.head.move, table.head.slots)
        return _OF_THE_LAST_MOVE[command.intent].format(exchange.describe(table, exchange.new_exchange(table, last)))
    guessed = referents.guessed(table, command)
    return f"Do you mean {listed(guessed)}?" if guessed else ""
