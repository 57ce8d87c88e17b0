"""The end of every step: its words are said, and the devices are brought in line with the box's attention."""

from assistant.dialogue.attention import overhearing
from assistant.dialogue.attention.hearing_check import HearingCheck
from assistant.dialogue.attention.states import Attention, Told, update
from assistant.dialogue.box.preferences import Preferences
from assistant.dialogue.secrecy.known import with_secrets
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Vocabulary
from assistant.messages.controls import Light, Status
from assistant.messages.play import Understood
from assistant.messages.sound import Chime, Heard, HoldSpeech, Listen, Overhear, Say, Tone, Way

ANSWER_SECONDS = 6.0


def ignore_table_talk(turn: Turn) -> None:
    """What was only overheard, and turned out to be no legal answer, gets no reply."""
    if isinstance(turn.cause, Heard) and turn.cause.way is Way.OVERHEARD and (turn.refused or turn.missed):
        turn.words.clear()
        turn.effects[:] = [effect for effect in turn.effects if not isinstance(effect, Understood)]


def speak_and_listen(turn: Turn, vocabulary: Vocabulary, waiting_for: str) -> None:
    """Says the step's words, and tells the microphone, the voice and the light what has changed."""
    speak(turn, waiting_for)
    attention, told = turn.table.note(Attention), turn.table.note(Told)
    if vocabulary != told.vocabulary:
        turn.emit(Listen(with_secrets(turn, vocabulary), question_open=bool(waiting_for)))
    if attention.addressed != told.holding:
        turn.emit(HoldSpeech(attention.addressed))
    overhear = _overhear(turn, vocabulary, waiting_for)
    status = _status(turn.table, overhear)
    if status != told.status:
        turn.emit(Light(status))
    turn.keep(Told(vocabulary, overhear, attention.addressed, status, waiting_for))


def speak(turn: Turn, waiting_for: str = "") -> None:
    attention = turn.table.note(Attention)
    if attention.unmuting and not attention.addressed and not turn.awaits_roll:
        turn.words.insert(0, "Listening again.")
        update(turn, unmuting=False)
    if not (text := " ".join(turn.words)):
        return
    if turn.missed and "microphone" in turn.table.devices:
        turn.emit(Chime(Tone.NOT_UNDERSTOOD))
    order = turn.new_order()
    turn.emit(Say(order, text))
    is_new = turn.must_pose or waiting_for != turn.table.note(Told).waiting_for
    asks = is_new or waiting_for in text or text.endswith("?") or turn.refused or turn.missed or attention.asked
    update(turn, speaking=order * ("voice" in turn.table.devices), saying=text, asked=waiting_for if asks else "")


def _overhear(turn: Turn, vocabulary: Vocabulary, waiting_for: str) -> Overhear:
    table = turn.table
    attention, before = table.note(Attention), table.note(Told).overhear
    wanted: tuple[Vocabulary | None, float | None] = (None, None)
    compares = table.has(HearingCheck) and not attention.speaking
    if "microphone" in table.devices and not (attention.addressed or attention.muted):
        if attention.speaking:
            wanted = (overhearing.while_speaking(vocabulary), None)
        elif compares:
            wanted = (vocabulary, ANSWER_SECONDS)
        elif waiting_for and attention.asked == waiting_for:
            answers = overhearing.after_a_question(table, vocabulary, waiting_for)
            wanted = (answers, ANSWER_SECONDS) if answers else wanted
    if wanted == (before.vocabulary, before.seconds) and not (turn.words and before.seconds):
        return before
    overhear = Overhear(turn.new_order(), *wanted, compares)
    turn.emit(overhear)
    return overhear


def _status(table: Table, overhear: Overhear) -> Status:
    attention = table.note(Attention)
    if attention.addressed or overhear.seconds:
        return Status.LISTENING
    if attention.muted:
        return Status.MUTED
    if (attention.lost | table.note(Preferences).absent) - table.devices:
        return Status.FAULT
    return Status.BUSY if attention.speaking else Status.IDLE
