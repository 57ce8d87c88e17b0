"""What can be said just now, beyond what is listened for."""

from dataclasses import dataclass, replace

from assistant.dialogue.moves.corrections import can_run_again
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws.odds import Wondered
from assistant.dialogue.topics import vocabulary_of
from assistant.dialogue.understanding.intents import intent_of
from assistant.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Obeyed:
    """The last command, so that "and the moon" can go on from it."""

    intent: str = ""


def vocabulary_for(table: Table) -> Vocabulary:
    """Rare wordings may depend on the last move. The recognisers are not told, or each move would cost a new graph."""
    vocabulary, last = vocabulary_of(table), table.exchange or table.head
    after = {
        f"{'during' if table.exchange else 'after'}_{last.move}",
        "after_a_roll" if table.exchange or table.head.throws else "after_no_roll",
    }
    if _threw_notation(table):
        after.add("after_dice")
    if table.note(Wondered).head == table.head.id:
        after.add("after_odds")
    after.add(f"just_{table.note(Obeyed).intent}")
    answered_later = {"confirm"} if "query" in vocabulary.situations else set()  # a yes is for the latest question
    return replace(vocabulary, situations=(vocabulary.situations | after) - answered_later)


def players_of(table: Table) -> frozenset[str]:
    return frozenset(each.name for each in table.game.figures(table.state) if each.is_player)


def _threw_notation(table: Table) -> bool:
    head = table.head
    has_notation = "amount_dice" in head.slots or intent_of(table, Command(head.move)).throws_notation
    return has_notation and bool(head.throws) and not table.exchange and can_run_again(table, head)
