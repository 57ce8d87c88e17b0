"""One step of the core: an input in, the next table and its effects out."""

from dataclasses import dataclass

from assistant.dialogue import agenda, queries, topics, understanding
from assistant.dialogue.attention import closing
from assistant.dialogue.moves import exchange, refusals
from assistant.dialogue.page import forms, taps, view
from assistant.dialogue.secrecy import confiding, known, seats
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import hearing
from assistant.dialogue.understanding.intents import intent_of
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Pressed
from assistant.messages.play import Commanded, Continue, Continued, Rolled, Save, Typed, Understood
from assistant.messages.sound import Heard
from assistant.messages.view import Submitted, Tapped
from assistant.rules.questions import DiceQuestion
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class _Breath:
    said: str = ""


def step(table: Table, happening: Input) -> tuple[Table, list[Effect]]:
    turn = Turn(table, happening)
    if _is_the_gms(table, happening):
        _behind_the_screen(turn, happening)
        _converse(turn, Input())
    else:
        _converse(turn, happening)
    if turn.handed_over or _has_left_the_gm_behind(turn):
        _behind_the_screen(turn, Input())
    _pose(turn)
    topics.settle(turn, [name for name in turn.understood if not intent_of(turn.table, Command(name)).aside])
    closing.ignore_table_talk(turn)
    _keep_the_line(turn)
    _tell_the_devices(turn)
    if _may_go_on(turn.table) or _gm_may_go_on(turn.table):
        turn.emit(Continue())
    save = _save(turn)
    return turn.table, [*save, *turn.effects]


def _converse(turn: Turn, happening: Input) -> None:
    start = turn.table
    try:
        _react(turn, taps.action_of(turn, happening) if isinstance(happening, Tapped) else happening)
        understanding.obey_all(turn)
    except Refusal as refusal:
        refusals.refuse(turn, start, refusal)
    if turn.for_the_gms_ears:
        confiding.tell_the_gm(turn, turn.for_the_gms_ears)


def _tell_the_devices(turn: Turn) -> None:
    """The box's own dice fall before anybody could speak or look, so nothing is shown or listened for meanwhile."""
    if turn.understood:
        known.mask_unmet(turn)
    if turn.awaits_roll:
        closing.speak(turn)
    else:
        closing.speak_and_listen(turn, vocabulary_of(turn.table), prompt_of(turn.table))
    if "web" in turn.table.devices:
        waiting_for = prompt_of(turn.table)
        taps.report(turn, waiting_for)
        if not turn.awaits_roll:
            view.show(turn, waiting_for)


def _is_the_gms(table: Table, happening: Input) -> bool:
    match happening:
        case Tapped(audience="gm"):
            return True
        case Rolled(order):
            return order == table.gm.roll
    return isinstance(happening, Continued) and _gm_may_go_on(table)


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
    _keep_the_line(private)
    waiting_for = prompt_of(private.table)
    taps.keep_time(private, Input(), waiting_for)
    if seats.come_back(turn, private, waiting_for):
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


def _react(turn: Turn, happening: Input) -> None:
    topics.react(turn, happening)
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
            topics.press(turn, button)


def _may_go_on(table: Table) -> bool:
    return bool(agenda.ready(table)) and not table.has(queries.Query)


def _keep_the_line(turn: Turn) -> None:
    """However many steps a line took, "repeat" gives all its replies, and its moves can be undone as one."""
    agenda.join_moves(turn)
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
