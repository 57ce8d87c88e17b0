"""One step of the core: an input in, the next table and its effects out."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.dialogue import agenda, queries, understanding
from assistant.dialogue.attention.closing import closing_effects, ignore_table_talk
from assistant.dialogue.moves import exchange, refusals
from assistant.dialogue.page import forms, taps
from assistant.dialogue.page.view import show
from assistant.dialogue.secrecy import confiding, seats
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.topics import QUESTIONS, REMINDERS, TOPICS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import hearing
from assistant.dialogue.understanding.intents import intent_of
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Commanded, Continue, Continued, Rolled, Save, Typed, Understood
from assistant.messages.sound import Heard
from assistant.messages.view import Submitted
from assistant.rules.questions import DiceQuestion
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class _Breath:
    said: str = ""


def step(table: Table, happening: Input) -> tuple[Table, list[Effect]]:
    turn = Turn(table, happening)
    if seats.is_the_gms(table, happening) or (isinstance(happening, Continued) and _gm_may_go_on(table)):
        _behind_the_screen(turn, happening)
        _converse(turn, Input())
    else:
        _converse(turn, happening)
    if turn.handed_over or _has_left_the_gm_behind(turn):
        _behind_the_screen(turn, Input())
    _pose(turn)
    _settle(turn)
    ignore_table_talk(turn)
    _keep_for_repeat(turn)
    waiting_for = prompt_of(turn.table)
    closing_effects(turn, vocabulary_of(turn.table), waiting_for)
    gm_waiting_for = prompt_of(seats.behind_the_screen(turn.table)) if "web" in turn.table.devices else ""
    show(turn, waiting_for, gm_waiting_for, happening)
    if _may_go_on(turn.table) or _gm_may_go_on(turn.table):
        turn.emit(Continue())
    save = _save(turn)
    return turn.table, [*save, *turn.effects]


def _converse(turn: Turn, happening: Input) -> None:
    start = turn.table
    try:
        _react(turn, taps.action_of(turn, happening))
        while command := turn.next_command:
            turn.next_command = None
            understanding.obey(turn, command)
    except Refusal as refusal:
        refusals.refuse(turn, start, refusal)
    if turn.for_the_gms_ears:
        confiding.tell_the_gm(turn, turn.for_the_gms_ears)


def _behind_the_screen(turn: Turn, happening: Input) -> None:
    """One step of the GM's own conversation."""
    private = Turn(seats.behind_the_screen(turn.table), happening)
    if _has_left_the_gm_behind(turn):
        queries.lapse(private)
        exchange.recheck(private)
    private.next_command = turn.handed_over
    if answer := understanding.gms_answer(turn.table, private.table, happening):
        private.handed_over, happening = answer, Input()
    _converse(private, happening)
    _pose(private)
    queries.settle(private)
    _keep_for_repeat(private)
    taps.keep_time(private, Input(), prompt_of(private.table))
    if seats.come_back(turn, private):
        exchange.recheck(turn)
    if turn.handed_over and not (turn.words or isinstance(private.table.question, DiceQuestion)):
        turn.say(confiding.IN_THE_GMS_VIEW)
    turn.next_command, turn.handed_over = private.handed_over, None
    turn.unfinished = private.unfinished or turn.unfinished


def _has_left_the_gm_behind(turn: Turn) -> bool:
    """Whether the GM's question must be worked out anew, since the table has made a move or the box has started."""
    gm = turn.table.gm
    has_moved = turn.table.top.id != turn.before.top.id and gm is turn.before.gm
    return bool(gm.exchange and not gm.question) or (has_moved and bool(gm.exchange or queries.Query in gm.notes))


def _gm_may_go_on(table: Table) -> bool:
    return bool(table.gm.queue) and _may_go_on(seats.behind_the_screen(table))


def _awake(turn: Turn) -> Iterator[Topic]:
    """One at a time, since a topic may wake a later one."""
    return (topic for topic in TOPICS if topic.is_awake(turn.table))


def _react(turn: Turn, happening: Input) -> None:
    for topic in _awake(turn):
        if handler := topic.inputs.get(type(happening)):
            handler(turn, happening)
    match happening:
        case Typed(text) if text:
            understanding.take(turn, text)
        case Heard():
            hearing.take(turn, happening)
        case Commanded(intent, slots):
            turn.do(Command(intent, slots))
        case Submitted():
            forms.submit(turn, happening)
        case Continued() if _may_go_on(turn.table):
            agenda.go_on(turn)
        case Pressed(button):
            turn.emit(Understood("press", {"button": button.value}))
            _press(turn, button)


def _press(turn: Turn, button: Button) -> None:
    if any(topic.press and topic.press(turn, button) for topic in _awake(turn)):
        return
    if question := turn.table.question:
        press = QUESTIONS[type(question)].press
        if press and press(turn, question, button):
            return
    if not any(topic.idle_press and topic.idle_press(turn, button) for topic in _awake(turn)):
        turn.say(prompt_of(turn.table))


def _may_go_on(table: Table) -> bool:
    return bool(agenda.ready(table)) and not table.has(queries.Query)


def _settle(turn: Turn) -> None:
    intents = [name for name in turn.understood if not intent_of(turn.table, Command(name)).aside]
    for topic in _awake(turn):
        for name in intents:
            if topic.interrupted and name not in topic.commands and not (topic.prompt and name in REMINDERS):
                topic.interrupted(turn, name)
        if topic.settle:
            topic.settle(turn)


def _keep_for_repeat(turn: Turn) -> None:
    """ "Repeat" gives the replies to a whole line, however many steps it took."""
    so_far = turn.table.note(_Breath).said if isinstance(turn.cause, Continued | Rolled) else ""
    is_repeatable = not turn.missed and all(intent_of(turn.table, Command(name)).repeatable for name in turn.understood)
    if turn.words and (so_far or is_repeatable):
        turn.change(last_said=" ".join([so_far, *turn.words]).lstrip())
    goes_on = _may_go_on(turn.table) or (so_far and turn.awaits_roll)
    turn.keep(_Breath((turn.table.last_said if turn.words else so_far) if goes_on else ""))


def _pose(turn: Turn) -> None:
    if turn.must_pose and (question := turn.table.question):
        kind = QUESTIONS[type(question)]
        if kind.talk and _may_go_on(turn.table) and kind.situation in turn.table.queue[0].when:
            return  # the same line goes on to answer it
        if kind.pose:
            kind.pose(turn, question)
        else:
            turn.say(kind.prompt(turn.table, question))


def _save(turn: Turn) -> list[Effect]:
    table = turn.table
    entry = table.top if table.newest != turn.before.newest else None
    if table.position == table.saved or (turn.awaits_roll and entry is None and not turn.words):
        return []
    turn.change(saved=table.position)
    return [Save(table.position, entry)]
