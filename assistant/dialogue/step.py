"""One step of the core: an input in, the next table and its effects out."""

from dataclasses import dataclass

from assistant.dialogue import agenda, exchange, hearing, overruling, queries, understanding
from assistant.dialogue.attention import closing_effects
from assistant.dialogue.page.taps import action_of
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS, TOPICS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.view import show
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Commanded, Continue, Continued, Rolled, Save, Typed, Understood
from assistant.messages.sound import Heard
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class _Breath:
    said: str = ""


def step(table: Table, happening: Input) -> tuple[Table, list[Effect]]:
    turn = Turn(table)
    try:
        _react(turn, action_of(turn, happening))
        while command := turn.next_command:
            turn.next_command = None
            understanding.obey(turn, command)
    except Refusal as refusal:
        _refuse(turn, refusal)
    _pose(turn)
    for topic in TOPICS:
        if topic.settle:
            topic.settle(turn)
    waiting_for = prompt_of(turn.table)
    closing_effects(turn, vocabulary_of(turn.table), waiting_for)
    _join_the_breath(turn, happening)
    show(turn, waiting_for, happening)
    if _may_go_on(turn.table):
        turn.emit(Continue())
    save = _save(turn)
    return turn.table, [*save, *turn.effects]


def _react(turn: Turn, happening: Input) -> None:
    for topic in TOPICS:
        if handler := topic.inputs.get(type(happening)):
            handler(turn, happening)
    match happening:
        case Typed(text) if text:
            understanding.take(turn, text)
        case Heard():
            hearing.take(turn, happening)
        case Commanded(intent, slots):
            turn.do(Command(intent, slots))
        case Continued() if _may_go_on(turn.table):
            agenda.go_on(turn)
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
    turn.words, turn.next_command, turn.must_pose = [], None, False
    turn.refused = True
    turn.say(str(refusal))
    if isinstance(refusal, exchange.Overrulable):
        overruling.offer_to_overrule(turn, refusal.attempt)
    if isinstance(refusal, exchange.DeadEnd):
        exchange.abandon(turn)
    if not turn.table.note(queries.Query).options:
        _offer_the_rest(turn, refusal)


def _offer_the_rest(turn: Turn, refusal: Refusal) -> None:
    """What followed a refused command may have counted on it. Those that would be refused in the same words go."""
    for command in agenda.ready(turn.table):
        if exchange.refusal_of(turn.table, command) != str(refusal):
            queries.confirm(turn, f"Go on with {agenda.in_words(agenda.ready(turn.table))}?", command)
            turn.change(queue=turn.table.queue[1:])
            queries.hold(turn, command, always=True)
            return
        turn.change(queue=turn.table.queue[1:])


def _may_go_on(table: Table) -> bool:
    return bool(agenda.ready(table)) and not table.note(queries.Query).options


def _join_the_breath(turn: Turn, happening: Input) -> None:
    """ "Repeat" gives the replies to a whole line, however many steps it took."""
    so_far = turn.table.note(_Breath).said if isinstance(happening, Continued | Rolled) else ""
    if so_far and turn.words:
        turn.change(last_said=f"{so_far} {' '.join(turn.words)}")
    goes_on = _may_go_on(turn.table) or (so_far and turn.awaits_roll)
    if (said := (turn.table.last_said if turn.words else so_far) if goes_on else "") != turn.table.note(_Breath).said:
        turn.keep(_Breath(said))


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
    entry = table.head if table.newest != turn.before.newest else None
    if table.position == table.saved or (turn.awaits_roll and entry is None and not turn.words):
        return []
    turn.change(saved=table.position)
    return [Save(table.position, entry)]
