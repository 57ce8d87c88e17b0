"""The list of topics, and what follows from all of them together."""

from collections.abc import Callable

from assistant.dialogue import attention, box, page, queries, spells, throws
from assistant.dialogue.bearings import guidance, recap, speakers
from assistant.dialogue.box import campaigns, menu
from assistant.dialogue.moves import choices, corrections, overruling, plain_rolls, undo
from assistant.dialogue.secrecy import confiding
from assistant.dialogue.table import Table
from assistant.dialogue.throws import last_roll, odds
from assistant.dialogue.topic import Topic
from assistant.language.vocabulary import Vocabulary, frozen_lists

TOPICS: tuple[Topic, ...] = (
    menu.FIRST,
    *attention.TOPICS,
    *box.TOPICS,
    *page.TOPICS,
    queries.TOPIC,
    confiding.TOPIC,
    *throws.TOPICS,
    plain_rolls.TOPIC,
    last_roll.TOPIC,
    *spells.TOPICS,
    choices.TOPIC,
    undo.TOPIC,
    corrections.TOPIC,
    overruling.TOPIC,
    odds.TOPIC,
    campaigns.TOPIC,
    recap.TOPIC,
    speakers.TOPIC,
    guidance.TOPIC,
    menu.LAST,
)
COMMANDS = {intent: command for topic in TOPICS for intent, command in topic.commands.items()}
LOOKUPS: dict[str, Callable[..., None]] = {
    intent: lookup for topic in TOPICS for intent, lookup in topic.lookups.items()
} | {
    "help": lambda turn: guidance.give_help(turn, prompt_of(turn.table)),
    "where_are_we": lambda turn: guidance.where_are_we(turn, prompt_of(turn.table)),
}
FOR_THE_WHOLE_TABLE = {"set_dice_source", "set_hands_free"}.union(
    *(topic.commands for topic in (menu.FIRST, *attention.TOPICS, *box.TOPICS, *page.TOPICS, *spells.TOPICS)),
    campaigns.TOPIC.commands,
)
"""Commands to the box itself, which are the table's business even when they come from the GM's view."""
QUESTIONS = {question: kind for topic in TOPICS for question, kind in topic.questions.items()}


def vocabulary_of(table: Table) -> Vocabulary:
    lists: dict[str, list[tuple[str, object]]] = {}
    situations = {QUESTIONS[type(table.question)].situation} if table.question else set()
    for source in (table.game.names(table.state), *(topic.lists(table) for topic in TOPICS if topic.lists)):
        for name, entries in source.items():
            lists.setdefault(name, []).extend(entries)
    for topic in TOPICS:
        if topic.situations:
            situations.update(topic.situations(table))
    in_play = frozenset(figure.name for figure in table.game.figures(table.state))
    return Vocabulary(table.grammar, frozen_lists(lists), frozenset(situations), in_play=in_play)


def prompt_of(table: Table) -> str:
    """What the box is waiting for, or nothing."""
    for topic in TOPICS:
        if topic.prompt and (prompt := topic.prompt(table)):
            return prompt
    return QUESTIONS[type(table.question)].prompt(table, table.question) if table.question else ""
