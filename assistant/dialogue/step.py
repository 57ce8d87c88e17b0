"""One step of the core: an input in, the next table and its effects out."""

from assistant.dialogue import exchange, hearing, overruling, understanding
from assistant.dialogue.attention import closing_effects, is_for_the_box
from assistant.dialogue.page.taps import action_of
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS, TOPICS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.view import show
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Commanded, Save, Typed, Understood
from assistant.messages.sound import Heard
from assistant.rules.refusal import Refusal


def step(table: Table, happening: Input) -> tuple[Table, list[Effect]]:
    turn = Turn(table)
    try:
        _react(turn, action_of(turn, happening))
        while command := turn.follow_up:
            turn.follow_up, turn.obeying = None, command
            understanding.obey(turn, command)
    except Refusal as refusal:
        _refuse(turn, refusal)
    _pose(turn)
    for topic in TOPICS:
        if topic.settle:
            topic.settle(turn)
    waiting_for = prompt_of(turn.table)
    closing_effects(turn, vocabulary_of(turn.table), waiting_for)
    show(turn, waiting_for, happening)
    save = _save(turn)
    return turn.table, [*save, *turn.effects]


def _react(turn: Turn, happening: Input) -> None:
    for topic in TOPICS:
        if handler := topic.inputs.get(type(happening)):
            handler(turn, happening)
    match happening:
        case Typed(text) if text:
            understanding.take(turn, text)
        case Heard() if is_for_the_box(turn, happening):
            hearing.take(turn, happening)
        case Commanded(intent, slots):
            turn.follow_up = Command(intent, slots)
        case Pressed(button):
            turn.emit(Understood("press", {"button": button.value}))
            _press(turn, button)


def _press(turn: Turn, button: Button) -> None:
    if any(topic.press and topic.press(turn, button) for topic in TOPICS):
        return
    if question := turn.table.question:
        press = QUESTIONS[type(question)].press
        if press and press(turn, question, button):
            return
    if not any(topic.idle_press and topic.idle_press(turn, button) for topic in TOPICS):
        turn.say(prompt_of(turn.table))


def _refuse(turn: Turn, refusal: Refusal) -> None:
    """A refused step leaves the game as it was."""
    before = turn.before
    turn.change(head=before.head, newest=before.newest, exchange=before.exchange, question=before.question)
    turn.words, turn.follow_up, turn.must_pose = [], None, False
    turn.refused = True
    turn.say(str(refusal))
    if refusal.overrulable:
        overruling.offer_to_overrule(turn)
    if isinstance(refusal, exchange.DeadEnd):
        exchange.close(turn)


def _pose(turn: Turn) -> None:
    if turn.must_pose and (question := turn.table.question):
        kind = QUESTIONS[type(question)]
        if kind.pose:
            kind.pose(turn, question)
        else:
            turn.say(kind.prompt(turn.table, question))


def _save(turn: Turn) -> list[Effect]:
    table = turn.table
    entry = table.head if table.newest != turn.before.newest else None
    if table.position == table.saved or (turn.awaits_roll and entry is None and not turn.words):
        return []
    turn.change(saved=table.position)
    return [Save(table.position, entry)]
