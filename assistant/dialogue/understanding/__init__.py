"""From a line of text to the commands that it means, in stages that each return a value.

A plain command goes from `decision` straight to `obeying`. For any other line, `language.clauses` cuts it, `drafts`
makes commands of a cut, `accounting` finds the words left over, and `decision` says whether to obey or to ask.
`guessing` turns to the clause network for a reading or a second opinion, `referents` finds who is meant, and `doubts`
has the reasons to ask even so.
"""

from dataclasses import dataclass, field, replace

from assistant.dialogue import queries
from assistant.dialogue.bearings import speakers
from assistant.dialogue.moves.refusals import Refused
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import prompt_of, vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import decision, doubts, lost, recent, referents, secretly
from assistant.dialogue.understanding.decision import is_a_command
from assistant.dialogue.understanding.guessing import reconsidered
from assistant.dialogue.understanding.intents import leans_on_others
from assistant.dialogue.understanding.obeying import obey_all
from assistant.language.line import Line
from assistant.messages.base import Input
from assistant.messages.play import Typed
from assistant.messages.view import Tapped
from assistant.rules.game import Json
from assistant.rules.limits import MAX_LINE
from assistant.rules.questions import DiceQuestion, SwapQuestion
from assistant.rules.refusal import Refusal

__all__ = ["Reading", "gms_answer", "is_a_command", "obey_all", "readings_of", "take"]


@dataclass(frozen=True)
class Reading:
    """One meaning of a whole line, with the decision that it came from."""

    command: Command
    decided: decision.Decision = field(compare=False)

    @property
    def intent(self) -> str:
        return self.command.intent

    @property
    def slots(self) -> Json:
        return self.command.slots

    @property
    def then(self) -> tuple[Command, ...]:
        return self.command.then


@dataclass(frozen=True)
class _Unrepeatable:
    """A doubtful line that named somebody unmet. Whoever is heard to say it twice running knows the name."""

    command: Command | None = None


def readings_of(table: Table, text: str) -> list[Reading]:
    """What a line would be taken to mean: nothing, one thing, or several that would be asked about."""
    decided = decision.decide(table, text) if len(text) <= MAX_LINE else None
    if decided is None or decided.command is None or decided.question:
        return []
    try:
        leans = leans_on_others(table, decided.command)
        meanings = referents.resolve(table, decided.command) if leans else [replace(decided.command, scene=())]
    except Refusal:
        meanings = [decided.command]
    return [Reading(replace(meaning, audience=decided.command.audience), decided) for meaning in meanings]


def gms_answer(table: Table, private: Table, happening: Input) -> Command | None:
    """A line from the GM's view that can only be for the table: the swap, dice that it waits for, or "allow it"."""
    line = happening.action if isinstance(happening, Tapped) else None
    is_refused = table.note(Refused).attempt and not private.note(Refused).attempt
    is_asked = isinstance(table.question, SwapQuestion | DiceQuestion)
    if not (isinstance(line, Typed) and (is_asked or is_refused)) or prompt_of(private):
        return None
    match readings_of(table, line.text):
        case [Reading(Command("overrule") as command)] if is_refused:
            return command
        case [Reading(command, decided)] if is_asked and command.when and not decided.is_free_text:
            return None if readings_of(private, line.text) else command
    return None


def take(turn: Turn, text: str, decided: decision.Decision | None = None, *, doubtful: bool = False) -> None:
    """A spoken line was `decided` on as it was weighed. A `doubtful` one is read back before anything is done."""
    if len(text) > MAX_LINE:
        raise Refusal(f"That line is too long. Keep it under {MAX_LINE} characters.")
    decided = decided or decision.decide(turn.table, text)
    if not (doubtful or decided.is_clean) and (opening := decision.opening_claim(turn.table, text)):
        speakers.claim(turn, **opening[0].slots)  # whatever becomes of the rest, that is who speaks
        text, decided = opening[1], decision.decide(turn.table, opening[1])
    if decided.loose or not decided.is_clean:
        decided = reconsidered(turn.table, text, decided, doubtful=doubtful)
    if decided.command and decided.question:
        decided = replace(decided, command=referents.as_read_back(turn.table, decided.command))
    if decided.command is None or decided.question:
        line = Line(text, vocabulary_of(turn.table))
        recent.mention(turn, line.spoken_of(), is_in_doubt=decided.remark != decision.TALK and doubts.may_shift(line))
    is_a_guess = doubtful and decided.command and secretly.names_somebody_unmet(turn.table, decided.command)
    is_said_again = turn.table.note(_Unrepeatable).command == decided.command
    turn.keep(_Unrepeatable(decided.command if is_a_guess else None))
    if is_a_guess and not is_said_again:
        turn.missed = True  # reading it back could name somebody whom the speaker has never heard of
        turn.say("I didn't catch that. Say it again")
    elif decided.command is None:
        lost.give_a_hint(turn, text, decided.remark)
    elif decided.question and not {"query", "yes_no"}.isdisjoint(decided.command.when):
        turn.missed = True  # a question about the answer would displace the one that it answers
        turn.say("I didn't catch all of that", prompt_of(turn.table))
    elif decided.question or doubtful:
        question = known.read_back(turn.table, text, decided.question) or f"Did you say: {text.rstrip('?')}?"
        queries.confirm(turn, question, decided.command)
    else:
        turn.say(decided.remark)
        turn.do(decided.command)
