"""From a line of text to a command, and from a command to whoever carries it out."""

from dataclasses import replace

from assistant.dialogue import exchange, guidance, queries
from assistant.dialogue.table import Command
from assistant.dialogue.topics import COMMANDS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.language.parser import Parse, parse
from assistant.messages.play import Understood
from assistant.messages.sound import Heard
from assistant.rules.limits import MAX_LINE
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

SURE_ENOUGH = 0.5
"""Speech below this confidence is read back as a question instead of being obeyed."""


def take(turn: Turn, text: str, heard: Heard | None = None) -> None:
    if len(text) > MAX_LINE:
        raise Refusal(f"That line is too long. Keep it under {MAX_LINE} characters.")
    readings = parse(text, vocabulary_of(turn.table))
    if not readings:
        turn.say("I didn't catch that.", prompt_of(turn.table) or "Say help for things to try.")
    elif len(readings) > 1:
        _ask_which(turn, readings)
    elif heard and heard.confidence < SURE_ENOUGH:
        queries.confirm(turn, f"Did you say: {text}?", Command(readings[0].intent, readings[0].slots))
    else:
        turn.follow_up = Command(readings[0].intent, readings[0].slots)


def obey(turn: Turn, command: Command) -> None:
    table = turn.table
    turn.emit(Understood(command.intent, command.slots))
    if command.intent in guidance.NEED_THE_PROMPT:
        guidance.NEED_THE_PROMPT[command.intent](turn, prompt_of(table))
    elif command.intent in COMMANDS:
        COMMANDS[command.intent](turn, **command.slots)
    elif command.intent in table.game.lookups:
        turn.say(table.game.lookups[command.intent](table.state, **command.slots))
    else:
        queries.drop(turn)
        _start_move(turn, command)


def _start_move(turn: Turn, command: Command) -> None:
    table = turn.table
    waiting, new = table.exchange, exchange.new_exchange(table, command)
    if waiting is None:
        exchange.advance(turn, new)
    elif exchange.needs(table, new) is None:
        # A wound or a new Trait asks nothing, so it need not cost anyone their spell.
        exchange.advance(turn, new)
        turn.change(exchange=waiting, question=table.question)
        exchange.recheck(turn)
    elif waiting.answers:
        prompt = f"{exchange.describe(table, waiting)} is still open. Drop it and go on?"
        queries.confirm(turn, prompt, replace(command, intent="drop_and", slots={"command": command}))
    else:
        exchange.advance(turn, new)


def _ask_which(turn: Turn, readings: list[Parse]) -> None:
    first = readings[0]
    for slot in first.slots:
        values = [reading.slots.get(slot) for reading in readings]
        if all(isinstance(value, str) for value in values) and len(set(values)) == len(values):
            options = [(str(value), Command(r.intent, r.slots)) for value, r in zip(values, readings, strict=True)]
            turn.emit(Understood("ask_which", {"options": values}))
            queries.choose(turn, f"Which one: {listed(map(str, values), 'or')}?", options)
            return
    turn.say("That could mean more than one thing. Say it another way.")
