"""A form is a matter between one phone and the box until it is complete, so the table hears only of its result."""

import re

from assistant.dialogue.moves import exchange
from assistant.dialogue.secrecy import confiding
from assistant.dialogue.table import Command
from assistant.dialogue.turn import Turn
from assistant.messages.view import Submitted, Unfinished
from assistant.rules.game import Json
from assistant.rules.questions import ChoiceQuestion, ConfirmQuestion, NumberQuestion, Question, TextQuestion
from assistant.rules.refusal import Refusal

_FOR_SPEAKERS = re.compile(r"(?<=\?) Say .*")


def submit(turn: Turn, form: Submitted) -> None:
    table = turn.table
    command, answered = Command(form.intent, form.slots), Json()
    try:
        while (question := exchange.needs(table, exchange.new_exchange(table, command))) and (
            question.key not in answered and _fits(question, form.answers.get(question.key))
        ):
            answered[question.key] = form.answers[question.key]
            command = Command(form.intent, form.slots | {"answered": answered})
        if question is None and exchange.changes_nothing(table, exchange.new_exchange(table, command)):
            raise Refusal("That is what is saved already. Capitals make no difference.")
    except exchange.Overrulable:
        question = None  # the GM has to hear of it, to allow it
    except Refusal as refusal:
        reason, secret = confiding.fit_for_the_table(table, refusal)
        turn.unfinished = Unfinished("I can't use that. Try something else." if secret else reason)
        return
    if isinstance(question, ChoiceQuestion | ConfirmQuestion | NumberQuestion | TextQuestion):
        span = f" From {question.lowest} to {question.highest}." if isinstance(question, NumberQuestion) else ""
        turn.unfinished = Unfinished(_FOR_SPEAKERS.sub("", question.prompt) + span, question)
    else:
        turn.do(command)


def _fits(question: Question, given: object) -> bool:
    match question, given:
        case NumberQuestion(lowest=lowest, highest=highest), int(number):
            return lowest <= number <= highest
        case ChoiceQuestion(options=options), str():
            return given in options
        case TextQuestion(optional=optional), str():
            return bool(given) or optional
    return isinstance(question, ConfirmQuestion) and given == "yes"
