"""A move's missing piece: a choice, a number or a name."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.queries import option_names, stepped
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, QuestionKind, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules import records
from assistant.rules.game import by_name
from assistant.rules.intents import Subject
from assistant.rules.questions import Answer, ChoiceQuestion, ConfirmQuestion, NumberQuestion, Question, TextQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

_LONGEST_TEXT = 4
SKIP = "skip it"


def answer_choice(turn: Turn, choice: Subject) -> None:
    assert turn.table.question
    _for_the_rest_of_the_group(turn, turn.table.question, choice)
    exchange.answer(turn, Answer(turn.table.question.key, words=(choice,)))


def _for_the_rest_of_the_group(turn: Turn, question: Question, choice: str) -> None:
    """After "everybody rolls", "Bite or Swim?" is answered once."""
    if isinstance(question, ChoiceQuestion) and not question.among:
        move = exchange.open_exchange(turn.table).move
        queue = (
            replace(each, slots={**each.slots, "answered": {**each.slots.get("answered", {}), question.key: choice}})
            if each.intent == move and not each.said
            else each
            for each in turn.table.queue
        )
        turn.change(queue=tuple(queue))


def answer_number(turn: Turn, number: int = 0, minus: int = 0) -> None:
    question, number = turn.table.question, number - minus
    assert isinstance(question, NumberQuestion)
    if not question.lowest <= number <= question.highest:
        raise Refusal(f"It must be from {spoken(question.lowest)} to {spoken(question.highest)}.")
    exchange.answer(turn, Answer(question.key, numbers=(number,)))


def answer_text(turn: Turn, text: str = "", letters: Sequence[str] = ()) -> None:
    question = turn.table.question
    assert isinstance(question, TextQuestion)
    text = text or "".join(letters)
    if any(len(item.split()) > _LONGEST_TEXT for item in records.items(text)):
        raise Refusal(f"Keep it to {spoken(_LONGEST_TEXT)} words, or say cancel. {question.prompt}")
    if not text and not question.optional:
        raise Refusal(f"I need that one. {question.prompt}")
    answer_choice(turn, text)


def answer_yes(turn: Turn) -> None:
    answer_choice(turn, "yes")


def _press_to_confirm(turn: Turn, question: ConfirmQuestion, button: Button) -> bool:
    if button is Button.OK:
        answer_yes(turn)
    return button is Button.OK


def _options(question: ChoiceQuestion | NumberQuestion | TextQuestion) -> Sequence[str]:
    if isinstance(question, NumberQuestion):
        return [spoken(number) for number in range(question.lowest, question.highest + 1)]
    if isinstance(question, TextQuestion):
        return (*[SKIP] * question.optional, *question.suggestions)
    return question.options


def _press(turn: Turn, question: ChoiceQuestion | NumberQuestion | TextQuestion, button: Button) -> bool:
    options, draft = _options(question), exchange.open_exchange(turn.table).draft
    if button in (Button.SWAP, Button.BACK):
        return False
    if not options:
        turn.say("There is nobody to choose from yet. Say a name, or press back.")
        return True
    cursor = stepped(draft[0] if draft else None, button, len(options))
    if button is not Button.OK or not draft:
        exchange.set_draft(turn, (cursor,))
        turn.say(f"{options[cursor]}?")
    elif isinstance(question, NumberQuestion):
        answer_number(turn, question.lowest + cursor)
    else:
        answer_choice(turn, "" if options[cursor] == SKIP else options[cursor])
    return True


def _lists(table: Table) -> Lists:
    question = table.question
    if isinstance(question, TextQuestion):
        return {"free_answer": [(suggestion, suggestion) for suggestion in question.suggestions]}
    assert isinstance(question, ChoiceQuestion)
    if question.among:
        is_a_person = question.among in table.grammar.people.lists
        return {"somebody" if is_a_person else "choice": table.names[question.among]}
    return {"choice": [(name, question.options[place]) for name, place in option_names(question.options)]}


TOPIC = Topic(
    commands=by_name(answer_choice, answer_number, answer_text, answer_yes),
    questions={
        kind: QuestionKind(situation, lambda _, question: question.prompt, press=_press)
        for kind, situation in (
            (ChoiceQuestion, "choice"),
            (NumberQuestion, "number"),
            (TextQuestion, "text"),
        )
    }
    | {ConfirmQuestion: QuestionKind("confirm", lambda _, question: question.prompt, press=_press_to_confirm)},
    during=(ChoiceQuestion, TextQuestion),
    lists=_lists,
)
