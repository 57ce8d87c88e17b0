"""From a line of text to a command, and from a command to whoever carries it out."""

from assistant.dialogue import corrections, exchange, guidance, odds, queries
from assistant.dialogue.page import secrets
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws import by_camera
from assistant.dialogue.topics import COMMANDS, prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.language import near_misses
from assistant.language.parser import Parse, parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.play import Understood
from assistant.rules.limits import MAX_LINE
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

_HARMLESS = frozenset(
    {
        *guidance.NEED_THE_PROMPT,
        *guidance.TOPIC.commands,
        "odds",
        "recap",
        "list_cubes",
        "describe_cube",
        "identify_cube",
        "locate_cube",
        "teaching_progress",
    }
)
_NEVER_LOOSE = frozenset(
    {
        "call_total",
        "call_faces",
        "cancel",
        "quit",
        "answer_query",
        "answer_yes",
        "answer_text",
        "name_picks",
        "name_swap_cube",
        "accept_offer",
        "name_cube",
        "teach_face",
        "rename_face",
        "unteach_face",
    }
)
_STRAYS_IN_A_MOVE = 4


def readings_of(table: Table, text: str) -> list[Parse]:
    """What a line would be taken to mean: nothing, one thing, or several that would be asked about."""
    vocabulary = vocabulary_of(table)
    readings = parse(text, vocabulary)
    if not readings and not near_misses.unknown_name(text, vocabulary):
        loose = near_misses.loose_readings(text, vocabulary, lambda reading: _is_harmless(table, reading))
        readings = [reading for reading in loose if _is_safe(table, text, reading)]
    if len({reading.intent for reading in readings}) > 1 and all(_is_harmless(table, r) for r in readings):
        return readings[:1]
    return readings


def take(turn: Turn, text: str, *, doubtful: bool = False) -> None:
    """A `doubtful` line may have been misheard, so it is read back before anything is done."""
    if len(text) > MAX_LINE:
        raise Refusal(f"That line is too long. Keep it under {MAX_LINE} characters.")
    commands = [Command(reading.intent, reading.slots) for reading in readings_of(turn.table, text)]
    turn.missed = not commands
    if not commands:
        _help_the_lost(turn, text, vocabulary_of(turn.table))
    elif len(commands) > 1:
        _ask_which(turn, commands)
    elif doubtful:
        queries.confirm(turn, f"Did you say: {text}?", commands[0])
    else:
        turn.follow_up = commands[0]


def obey(turn: Turn, command: Command) -> None:
    """The slot `manner` turns any move into a question about its odds, or into a correction of the last."""
    table, slots = turn.table, dict(command.slots)
    manner = slots.pop("manner", "")
    turn.emit(Understood("odds" if manner == "odds" else command.intent, slots))
    if command.intent in guidance.NEED_THE_PROMPT:
        guidance.NEED_THE_PROMPT[command.intent](turn, prompt_of(table))
    elif command.intent == "ask_which":
        _ask_which(turn, slots["commands"])
    elif command.intent in COMMANDS:
        COMMANDS[command.intent](turn, **slots)
    elif command.intent in table.game.lookups:
        turn.say(table.game.lookups[command.intent](table.state, **slots))
    elif manner == "odds":
        odds.tell(turn, exchange.new_exchange(table, Command(command.intent, slots)))
    elif not (manner == "correction" and corrections.restate(turn, Command(command.intent, slots))):
        _start_move(turn, Command(command.intent, slots))
    if turn.table.newest != table.newest:
        secrets.guard_the_record(turn)


def _is_harmless(table: Table, reading: Parse) -> bool:
    return reading.intent in table.game.lookups or reading.intent in _HARMLESS or reading.slots.get("manner") == "odds"


def _is_safe(table: Table, text: str, reading: Parse) -> bool:
    """A loose reading may answer a question freely, but it changes the game only if it is a close one."""
    if _is_harmless(table, reading):
        return True
    if exchange.move_named(table, reading.intent):
        allowed = _STRAYS_IN_A_MOVE
    else:
        allowed = 0 if reading.intent in _NEVER_LOOSE else 3
    return reading.strays <= allowed and not near_misses.is_a_question(text)


def _help_the_lost(turn: Turn, text: str, vocabulary: Vocabulary) -> None:
    mended = near_misses.without_typos(text, vocabulary)
    if mended == text or not parse(mended, vocabulary):
        mended = near_misses.opening_command(text, vocabulary)
    if len(readings := parse(mended, vocabulary)) == 1:
        turn.missed = False
        queries.confirm(turn, f"Did you mean: {mended.rstrip('.?!')}?", Command(readings[0].intent, readings[0].slots))
    elif name := near_misses.unknown_name(text, vocabulary):
        turn.say(f"I don't know {name}", "Say who's playing to hear the names, or new character to add one")
    elif prompt := prompt_of(turn.table):
        turn.say("I didn't catch that.", prompt)
    elif example := near_misses.nearest_example(text, vocabulary):
        turn.say("I didn't catch that.", f"Try something like: {guidance.with_this_cast(turn.table, example)}")
    else:
        turn.say("I didn't catch that. Say help for things to try.")


def _start_move(turn: Turn, command: Command) -> None:
    if command.intent == "read_dice" and by_camera.read_for_question(turn):
        return
    table = turn.table
    waiting, new = table.exchange, exchange.new_exchange(table, command)
    if waiting is None:
        exchange.advance(turn, new)
        return
    if exchange.needs(table, new) is None:
        # A wound or a new Trait asks nothing, so it need not cost anyone their spell.
        exchange.advance(turn, new)
        turn.change(exchange=waiting, question=table.question)
        exchange.recheck(turn)
        if turn.table.exchange:
            return
        turn.table, turn.words, turn.must_pose = table, [], False
    if waiting.answers or exchange.rehearse(table, waiting)[1].called:
        prompt = f"{exchange.describe(table, waiting)} is still open. Drop it and go on?"
        queries.confirm(turn, prompt, Command("drop_and", {"command": command}))
    else:
        exchange.advance(turn, new)


def _ask_which(turn: Turn, commands: list[Command]) -> None:
    """Asks about the first name in doubt. Any other doubt is asked about once that is settled."""
    doubts = [_names_in(command) for command in commands]
    for place in range(min(map(len, doubts))) if len({command.intent for command in commands}) == 1 else ():
        names = list(dict.fromkeys(each[place] for each in doubts))
        if len(names) > 1:
            groups = [[c for c, each in zip(commands, doubts, strict=True) if each[place] == name] for name in names]
            options = [group[0] if len(group) == 1 else Command("ask_which", {"commands": group}) for group in groups]
            turn.emit(Understood("ask_which", {"options": names}))
            queries.choose(turn, f"Which one: {listed(names, 'or')}?", list(zip(names, options, strict=True)))
            return
    turn.missed = True
    turn.say("That could mean more than one thing. Say it another way.")


def _names_in(command: Command) -> list[str]:
    values = [command.slots[slot] for slot in sorted(command.slots)]
    return [
        each for value in values for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)
    ]
