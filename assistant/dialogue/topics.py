"""The list of topics, and what follows from all of them together."""

from assistant.dialogue import (
    attention,
    box,
    campaigns,
    choices,
    corrections,
    guidance,
    menu,
    odds,
    overruling,
    page,
    queries,
    recap,
    spells,
    throws,
    undo,
)
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.language.vocabulary import Vocabulary, frozen_lists

TOPICS: tuple[Topic, ...] = (
    menu.FIRST,
    *attention.TOPICS,
    *box.TOPICS,
    *page.TOPICS,
    queries.TOPIC,
    *throws.TOPICS,
    *spells.TOPICS,
    choices.TOPIC,
    undo.TOPIC,
    corrections.TOPIC,
    overruling.TOPIC,
    odds.TOPIC,
    campaigns.TOPIC,
    recap.TOPIC,
    guidance.TOPIC,
    menu.LAST,
)
COMMANDS = {intent: command for topic in TOPICS for intent, command in topic.commands.items()}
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
    return Vocabulary(table.grammar, frozen_lists(lists), frozenset(situations))


def prompt_of(table: Table) -> str:
    """What the box is waiting for, or nothing."""
    for topic in TOPICS:
        if topic.prompt and (prompt := topic.prompt(table)):
            return prompt
    return QUESTIONS[type(table.question)].prompt(table, table.question) if table.question else ""
