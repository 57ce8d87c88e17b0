"""Runs a move until it has all its answers, then makes it an entry of the campaign."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from assistant.dialogue import agenda
from assistant.dialogue.moves import arguments, plain_rolls, unseen
from assistant.dialogue.secrecy import confiding, guessing, known, sealing
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.messages.records import DiceSource, Entry, Exchange
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Role, declared
from assistant.rules.questions import Answer, Ask, ChoiceQuestion, Need, Question
from assistant.rules.references import reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences


class DeadEnd(Refusal):
    """The open exchange can never finish, so it is dropped."""


class Overrulable(Refusal):
    def __init__(self, reason: str, attempt: Exchange, for_the_gm: str = "") -> None:
        super().__init__(reason, overrulable=True, for_the_gm=for_the_gm)
        self.attempt = attempt


def move_named(table: Table, name: str) -> Callable[..., Outcome[Any]] | None:
    return plain_rolls.MOVES.get(name) or table.game.moves.get(name)


def describe(table: Table, exchange: Exchange) -> str:
    """The move as a noun: "Pearl's spell"."""
    if exchange.move in plain_rolls.MOVES:
        return "the roll"
    return table.game.describe_move(exchange.move, exchange.slots)


def new_exchange(table: Table, command: Command) -> Exchange:
    slots = dict(command.slots)
    source = slots.pop("source", None)
    if table.audience == "gm" and (move := move_named(table, command.intent)) and "unseen" in declared(move).slots:
        slots.setdefault("unseen", True)
    answers = tuple(
        Answer(key, numbers=(given,)) if isinstance(given, int) else Answer(key, words=(given,))
        for key, given in slots.pop("answered", {}).items()  # within a form
    )
    return Exchange(command.intent, slots, table.game.rules_version, table.head.id, answers, source=source)


def needs(table: Table, exchange: Exchange) -> Question | None:
    """The exchange's next question, or None if it is ready to finish."""
    return rehearse(table, exchange)[0]


def still_needs(table: Table) -> Question | None:
    """The open exchange's next question, or None if the state has changed so that it can't go on."""
    try:
        return needs(table, table.exchange) if table.exchange and not table.exchange.corrects else None
    except Refusal:
        return None


def refusal_of(table: Table, command: Command) -> str:
    """Why the move would be refused, if that can be told before its pronouns are settled."""
    move = move_named(table, command.intent)
    if move is None or command.sides or command.rivals or "manner" in command.slots:
        return ""
    for slot, value in command.slots.items():
        is_a_group = isinstance(value, list) and slot in declared(move).roles.keys() - declared(move).several
        if is_a_group or any(map(reference_in, value if isinstance(value, list) else [value])):
            return ""
    try:
        needs(table, new_exchange(table, command))
    except Refusal as refusal:
        return str(refusal)
    return ""


def rehearse(table: Table, exchange: Exchange) -> tuple[Question | None, Ask]:
    """Runs the move without keeping its outcome, to learn what it asks and what is at stake."""
    ask = Ask(exchange.answers)
    try:
        _run(table, exchange, ask)
    except Need as need:
        return need.question, ask
    return None, ask


def changes_nothing(table: Table, finished: Exchange) -> bool:
    return bool(_run(table, finished, Ask(finished.answers)).state == table.state)


def advance(turn: Turn, exchange: Exchange) -> None:
    """Makes this the open exchange and takes it as far as its answers go."""
    ask = Ask(exchange.answers)
    try:
        outcome = _run(turn.table, exchange, ask)
    except Need as need:
        exchange = _remark(turn, exchange, ask)
        turn.change(exchange=replace(exchange, head=turn.table.head.id), question=need.question)
        turn.must_pose = True
    else:
        close(turn)
        _record(turn, exchange, ask, outcome)
        _remark(turn, exchange, ask)


def answer(turn: Turn, given: Answer) -> None:
    exchange = open_exchange(turn.table)
    advance(turn, replace(exchange, answers=(*exchange.answers, given), draft=()))


def set_draft(turn: Turn, draft: tuple[int, ...]) -> None:
    turn.change(exchange=replace(open_exchange(turn.table), draft=draft, head=turn.table.head.id))


def set_source(turn: Turn, source: DiceSource | None) -> None:
    """Changes where the open exchange's remaining dice come from, and asks for them again."""
    turn.change(exchange=replace(open_exchange(turn.table), source=source))
    turn.must_pose = True


def open_exchange(table: Table) -> Exchange:
    if table.exchange is None:
        raise Refusal("Nothing is waiting.")
    return table.exchange


def close(turn: Turn) -> None:
    turn.change(exchange=None, question=None)


def abandon(turn: Turn) -> None:
    """Closes the exchange unfinished, and with it whatever was to follow."""
    agenda.drop(turn, agenda.waiting(turn.table))
    close(turn)


def recheck(turn: Turn) -> None:
    """After the state has changed beneath the open exchange: keeps it if its move is still possible."""
    if (exchange := turn.table.exchange) is None:
        return
    if (question := still_needs(turn.table)) is None:
        turn.say(f"{describe(turn.table, exchange)} is off")
        abandon(turn)
    elif question != turn.table.question:
        turn.change(question=question)
        turn.must_pose = True


def _base(table: Table, exchange: Exchange) -> Entry:
    return table.history.entry(table.history.entry(exchange.corrects).base) if exchange.corrects else table.top


def _run(table: Table, exchange: Exchange, ask: Ask) -> Outcome[Any]:
    """What a move asks or refuses before its dice may come of a secret. The dice themselves are there to be seen."""
    move = move_named(table, exchange.move)
    if move is None:
        raise DeadEnd("That move is not part of this game.")
    slots = arguments.arguments_for(table, move, exchange.slots, ask)
    try:
        state = _base(table, exchange).state
        answered = (answer.words[0] for answer in exchange.answers if answer.key == "name" and answer.words)
        if not (name := slots.get("name") or next(answered, "")):
            return move(state, ask, **slots)
        way = known.making_way(table, state, name)
        outcome = move(way.state, ask, **slots)
        return replace(outcome, facts=[*outcome.facts, *way.facts])
    except Need as need:
        if not isinstance(question := need.question, ChoiceQuestion):
            raise
        if not ask.rollers and guessing.only_a_secret_explains(table, _words_of(replace(exchange, slots=slots))):
            raise Refusal(confiding.CANNOT, for_the_gm=f"I need to be told which: {question.prompt}") from None
        hidden = known.unmet(table)
        raise Need(replace(question, options=tuple(each for each in question.options if each not in hidden))) from None
    except Refusal as refusal:
        if not ask.rollers and guessing.depends_on_a_secret(table, _words_of(replace(exchange, slots=slots))):
            # That it could be allowed would itself tell one reason from another.
            refusal = Refusal(confiding.CANNOT, overrulable=not slots.get("overrule"), for_the_gm=str(refusal))
        if refusal.overrulable and "overrule" in declared(move).slots:
            raise Overrulable(str(refusal), exchange, refusal.for_the_gm) from None
        raise refusal from None


def _words_of(exchange: Exchange) -> guessing.Telling:
    def tell(table: Table) -> str:
        outcome = _run(table, exchange, Ask(exchange.answers))
        return _in_words(_replies(table, exchange, table.game.as_seen(outcome.state, outcome.facts)), "normal")

    return tell


def _remark(turn: Turn, exchange: Exchange, ask: Ask) -> Exchange:
    replies = [turn.table.game.word(fact) for fact in ask.remarks]
    turn.say(*(reply.result for reply in replies if reply.result not in exchange.remarked))
    turn.confide(*(reply.for_the_gm for reply in replies if reply.for_the_gm not in exchange.remarked))
    return replace(exchange, remarked=tuple(filter(None, (s for r in replies for s in (r.result, r.for_the_gm)))))


def _record(turn: Turn, exchange: Exchange, ask: Ask, outcome: Outcome[Any]) -> None:
    table = turn.table
    replies = _replies(table, exchange, outcome.facts)
    is_plain = exchange.move in plain_rolls.MOVES  # so it has read no sheet, and changed none
    seen = replies if is_plain else _replies(table, exchange, table.game.as_seen(outcome.state, outcome.facts))
    labels = [reply.label for reply in replies if reply.label]
    label = next((each for each in labels if each != "arrival"), next(iter(labels), "change"))
    state, carries = outcome.state, tuple[int, ...]()
    if exchange.corrects:
        corrected, since = unseen.beneath(table, table.top)
        state, carries = unseen.carried(turn, state, (*corrected.carries, *since))
    entry = Entry(
        id=table.newest + 1,
        parent=table.top.id,
        base=_base(table, exchange).id,
        state=state,
        carries=carries,
        rules_version=table.game.rules_version,
        move=exchange.move,
        slots=exchange.slots,
        answers=exchange.answers,
        throws=tuple(ask.throws),
        facts=tuple(outcome.facts),
        label="correction" if exchange.corrects else label,
    )
    title = describe(table, exchange) if ask.throws else ""
    whole = _worded(entry, title, replies)
    entry = whole if seen == replies else sealing.in_the_open(whole, _worded(entry, title, seen))
    turn.say("Corrected" if exchange.corrects else "")
    if not is_plain and _would_tell_a_secret(table, exchange, entry):
        entry = sealing.sealed(entry, sealing.news(table.game, table.state, state) or sealing.SECRET_CHANGE)
        turn.say(entry.words)
        turn.for_the_gms_ears = entry.secret
    else:
        told, why = (replies, whole.why) if table.audience == "gm" else (seen, entry.why)
        turn.say(_in_words(told, table.detail), why if table.detail == "full" else "")
        turn.confide(whole.words if table.audience == "table" and whole.words != entry.words else "")
        if table.has(plain_rolls.EachDie):
            turn.say(*plain_rolls.dice_to_read(entry, turn.words))
    turn.change(head=entry, unseen=None, newest=entry.id)
    turn.confide(*(reply.for_the_gm for reply in replies))
    turn.say(*(reply.or_aloud for reply in replies if not table.gm_is_watching))


def _would_tell_a_secret(table: Table, exchange: Exchange, entry: Entry) -> bool:
    """By naming somebody whom it leaves unmet, or by reading from a sheet. A deed is seen, whatever lay behind it."""
    game, move = table.game, table.game.moves[exchange.move]
    if named := known.others_in(game, move, entry):
        in_play = {name for figure in game.figures(entry.state) for name in (figure.name, *figure.aliases)}
        if not (named - in_play).isdisjoint(known.unmet(table)):
            return True
    if entry.throws or declared(move).slot_as(Role.ACTOR):
        return False
    has_read_a_sheet = bool(named) or sealing.changes_a_secret_sheet(game, table.state, entry.state)
    return has_read_a_sheet and guessing.depends_on_a_secret(table, _words_of(exchange))


def _replies(table: Table, exchange: Exchange, facts: Iterable[Any]) -> list[Reply]:
    word: Callable[[Any], Reply] = plain_rolls.word if exchange.move in plain_rolls.MOVES else table.game.word
    return [*map(word, facts), *arguments.workings(exchange.slots, Ask(exchange.answers))]


def _worded(entry: Entry, title: str, replies: list[Reply]) -> Entry:
    why = sentences(*(reply.why for reply in sorted(replies, key=lambda reply: not reply.why_first)))
    return replace(entry, gist=sentences(title, *map(_gist, replies)), words=_in_words(replies, "normal"), why=why)


def _gist(reply: Reply) -> str:
    """A closing with a label and no result is an event told after the numbers, such as a death roll."""
    return sentences(reply.result or (reply.closing if reply.label else ""), reply.for_the_recap)


def _in_words(replies: list[Reply], detail: str) -> str:
    numbers = [reply.numbers for reply in replies if detail != "brief"]
    return sentences(*(reply.result for reply in replies), *numbers, *(reply.closing for reply in replies))
