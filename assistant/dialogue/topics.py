"""The list of topics, and what follows from all of them together."""

from collections.abc import Callable

from assistant.dialogue import page, queries
from assistant.dialogue.attention import hearing_check, turn_taking
from assistant.dialogue.bearings import guidance, recap, speakers
from assistant.dialogue.box import campaigns, life, menu, power, preferences, self_test, tour
from assistant.dialogue.moves import choices, corrections, plain_rolls, refusals, undo
from assistant.dialogue.secrecy import confiding
from assistant.dialogue.spells import by_camera as cubes_by_camera
from assistant.dialogue.spells import (
    calling,
    gathering,
    inquiries,
    learning,
    picking,
    picture_model,
    rolling,
    stories,
    story_rolls,
    swapping,
    teaching,
    upkeep,
    words,
)
from assistant.dialogue.table import Table
from assistant.dialogue.throws import asking, by_camera, hands_free, last_roll, mending, odds
from assistant.dialogue.topic import Topic
from assistant.language.vocabulary import Vocabulary, frozen_lists

_THE_BOX = (
    menu.TOPIC,  # first, since in button help no press does anything else
    menu.HANDS,
    turn_taking.TOPIC,
    hearing_check.TOPIC,
    preferences.TOPIC,
    life.TOPIC,
    life.UNSAVED,
    self_test.FINDINGS,
    self_test.TOPIC,
    tour.TOPIC,
    power.TOPIC,
    campaigns.TOPIC,
    *page.TOPICS,
)
_DICE = (asking.TOPIC, by_camera.TOPIC, by_camera.CAMERA, hands_free.TOPIC, mending.TOPIC, last_roll.TOPIC, odds.TOPIC)
_CUBES = (
    upkeep.TOPIC,  # first, so that the rest see a change of faces already made
    gathering.TOPIC,  # likewise, before those who wait for names
    picture_model.TOPIC,
    learning.TOPIC,
    teaching.TOPIC,
    cubes_by_camera.TOPIC,
    rolling.TOPIC,
    calling.TOPIC,
    picking.TOPIC,
    stories.TOPIC,
    story_rolls.TOPIC,
    swapping.TOPIC,
    swapping.BUTTON,
    inquiries.TOPIC,
    words.TOPIC,
)
_MOVES = (plain_rolls.TOPIC, choices.TOPIC, undo.TOPIC, corrections.TOPIC, refusals.TOPIC)
_BEARINGS = (recap.TOPIC, speakers.TOPIC, guidance.TOPIC)
TOPICS: tuple[Topic, ...] = (*_THE_BOX, queries.TOPIC, confiding.TOPIC, *_DICE, *_CUBES, *_MOVES, *_BEARINGS, menu.LAST)
"""In the order in which they get an input or a press."""

REMINDERS: dict[str, Callable[..., None]] = {
    "help": lambda turn: guidance.give_help(turn, prompt_of(turn.table)),
    "where_are_we": lambda turn: guidance.where_are_we(turn, prompt_of(turn.table)),
}
"""Look-ups that say what the box is waiting for, and so leave it waiting."""
COMMANDS = {intent: command for topic in TOPICS for intent, command in topic.commands.items()}
LOOKUPS = {intent: lookup for topic in TOPICS for intent, lookup in topic.lookups.items()} | REMINDERS
FOR_THE_WHOLE_TABLE = {"set_dice_source", "set_hands_free"}.union(*(topic.commands for topic in (*_THE_BOX, *_CUBES)))
"""Commands to the box itself, which are the table's business even when they come from the GM's view."""
QUESTIONS = {question: kind for topic in TOPICS for question, kind in topic.questions.items()}


def vocabulary_of(table: Table) -> Vocabulary:
    awake = [topic for topic in TOPICS if (topic.lists or topic.situations) and topic.is_awake(table)]
    lists: dict[str, list[tuple[str, object]]] = {}
    situations = {QUESTIONS[type(table.question)].situation} if table.question else set()
    for source in (table.names, *(topic.lists(table) for topic in awake if topic.lists)):
        for name, entries in source.items():
            lists.setdefault(name, []).extend(entries)
    for topic in awake:
        if topic.situations:
            situations.update(topic.situations(table))
    in_play = frozenset(figure.name for figure in table.game.figures(table.state))
    return Vocabulary(table.grammar, frozen_lists(lists), frozenset(situations), in_play=in_play)


def prompt_of(table: Table) -> str:
    """What the box is waiting for, or nothing."""
    for topic in TOPICS:
        if topic.prompt and topic.is_awake(table) and (prompt := topic.prompt(table)):
            return prompt
    return QUESTIONS[type(table.question)].prompt(table, table.question) if table.question else ""
