"""The list of topics, how each gets its turn, and the vocabulary and prompt that follow from them all."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from assistant.dialogue import queries
from assistant.dialogue.attention import hearing_check, turn_taking
from assistant.dialogue.bearings import guidance, recap, speakers
from assistant.dialogue.box import campaigns, life, menu, power, preferences, self_test, tour
from assistant.dialogue.moves import choices, corrections, plain_rolls, refusals, undo, waiving
from assistant.dialogue.page import requests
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
from assistant.dialogue.table import Table, remembered
from assistant.dialogue.throws import asking, by_camera, hands_free, last_roll, mending, odds
from assistant.dialogue.topic import Lists, Topic
from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Vocabulary, frozen_lists
from assistant.messages.base import Input
from assistant.messages.controls import Button
from assistant.rules.cubes import Face
from assistant.rules.game import Game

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
    requests.TOPIC,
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
_MOVES = (plain_rolls.TOPIC, choices.TOPIC, undo.TOPIC, corrections.TOPIC, waiving.TOPIC, refusals.TOPIC)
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
QUESTIONS = {question: kind for topic in TOPICS for question, kind in topic.questions.items()}
_TAKING = {kind: [each for each in TOPICS if kind in each.inputs] for topic in TOPICS for kind in topic.inputs}
_SETTLING = [topic for topic in TOPICS if topic.settle or topic.interrupted]
_WITH_WORDS = [topic for topic in TOPICS if topic.lists or topic.situations]


def react(turn: Turn, happening: Input) -> None:
    for topic in _awake(turn, _TAKING.get(type(happening), ())):
        topic.inputs[type(happening)](turn, happening)


def press(turn: Turn, button: Button) -> None:
    if any(topic.press and topic.press(turn, button) for topic in _awake(turn, TOPICS)):
        return
    if question := turn.table.question:
        answer = QUESTIONS[type(question)].press
        if answer and answer(turn, question, button):
            return
    if not any(topic.idle_press and topic.idle_press(turn, button) for topic in _awake(turn, TOPICS)):
        turn.say(prompt_of(turn.table))


def settle(turn: Turn, intents: Collection[str]) -> None:
    for topic in _awake(turn, _SETTLING):
        for name in intents:
            if topic.interrupted and name not in topic.commands and not (topic.prompt and name in REMINDERS):
                topic.interrupted(turn, name)
        if topic.settle:
            topic.settle(turn)


def vocabulary_of(table: Table) -> Vocabulary:
    awake = [topic for topic in _WITH_WORDS if _is_awake(topic, table)]
    lists: dict[str, list[tuple[str, object]]] = {}
    for source in (table.names, *(topic.lists(table) for topic in awake if topic.lists)):
        for name, entries in source.items():
            lists.setdefault(name, []).extend(entries)
    situations = {QUESTIONS[type(table.question)].situation} if table.question else set()
    situations.update(*(topic.situations(table) for topic in awake if topic.situations))
    every = frozen_lists({**_standing_lists(table.campaigns, table.faces), **lists})
    return Vocabulary(table.grammar, every, frozenset(situations), in_play=_in_play(table.game, table.state))


def prompt_of(table: Table) -> str:
    """What the box is waiting for, or nothing."""
    for topic in TOPICS:
        if topic.prompt and _is_awake(topic, table) and (prompt := topic.prompt(table)):
            return prompt
    return QUESTIONS[type(table.question)].prompt(table, table.question) if table.question else ""


def _is_awake(topic: Topic, table: Table) -> bool:
    return not topic.during or any(map(table.has, topic.during))


def _awake(turn: Turn, topics: Sequence[Topic]) -> Iterator[Topic]:
    """One at a time, since a topic may wake a later one."""
    return (topic for topic in topics if _is_awake(topic, turn.table))


@remembered
def _standing_lists(saved: Sequence[str], faces: Sequence[Face]) -> Lists:
    """They hold unless a topic that is awake has a list of the same name."""
    return {**campaigns.lists_of(saved), **words.lists_of(faces)}


@remembered
def _in_play(game: Game[Any], state: Any) -> frozenset[str]:
    return frozenset(figure.name for figure in game.figures(state))
