"""What the box listens for when nobody has addressed it, and what it then takes as meant for it.

A recogniser that knows only the answers hears "okay" as "eight". So it is given the other commands and the commonest
remarks too, and speech counts only if an answer beats them all.
"""

from dataclasses import replace

from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard

_REMARKS = frozenset({"overheard"})
_SURE_ENOUGH = 0.5


def after_a_question(vocabulary: Vocabulary) -> Vocabulary:
    return replace(vocabulary, situations=vocabulary.situations | _REMARKS)


def while_speaking(vocabulary: Vocabulary) -> Vocabulary:
    return Vocabulary(vocabulary.grammar, (), _REMARKS | {"speaking"}, answers_only=True)


def is_an_answer(heard: Heard, listened_for: Vocabulary | None) -> bool:
    if listened_for is None:
        return False
    answers = replace(listened_for, situations=listened_for.situations - _REMARKS, answers_only=True)
    return bool(sure_intent(heard, answers))


def sure_intent(heard: Heard, vocabulary: Vocabulary | None) -> str:
    readings = parse(heard.text, vocabulary) if vocabulary and heard.confidence >= _SURE_ENOUGH else []
    return readings[0].intent if len(readings) == 1 else ""
