"""What the box listens for when nobody has addressed it, and what it then takes as meant for it.

A recogniser that knows only the answers hears "okay" as "eight". So it is given the other commands and the commonest
remarks too, and speech counts only if a plain answer beats them all.
"""

from dataclasses import replace
from functools import lru_cache

from assistant.dialogue.attention.weighing import sure_words
from assistant.dialogue.table import Table
from assistant.language.grammar import Grammar
from assistant.language.parser import Parse, parse
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.rules.questions import DiceQuestion

_REMARKS = frozenset({"overheard"})
_HARMLESS_FILLER = {("the",), ("and",), ("um",), ("uh",), ("er",), ("please",)}
_KEY_WORDS = {
    "pick": {"pick", "choose", "done"},
    "swap": {"swap", "stand", "stands", "yes", "no"},
}
"""Cubes go by numbers and everyday words, and "shall we take five" would pick one. So their answers need a key word."""
_WITHDRAWALS = {("cancel",), ("cancel", "that"), ("never", "mind")}
"""These answer any question."""
_WORTH_STOPPING = 0.15
"""Low, since to stop by mistake costs only a "repeat"."""
_TOO_OPEN = frozenset({"text", "cubes"})
"""Almost any talk could pass for a new name, or for cubes being called out."""


def after_a_question(table: Table, vocabulary: Vocabulary, prompt: str) -> Vocabulary | None:
    """None if the question is not one to listen for unasked."""
    situations = vocabulary.situations
    # Players count aloud and cheer while the camera reads their dice.
    camera_answers = "dice" in situations and table.dice_source == "camera" and not prompt.endswith("?")
    if camera_answers or (situations & _TOO_OPEN and "query" not in situations):
        return None
    return replace(vocabulary, situations=situations | _REMARKS)


def while_speaking(vocabulary: Vocabulary) -> Vocabulary:
    return Vocabulary(vocabulary.grammar, (), _REMARKS | {"speaking"}, answers_only=True)


def answer_in(table: Table, heard: Heard, listened_for: Vocabulary) -> str:
    """The words of a sure and legal answer, or nothing."""
    situations = listened_for.situations - _REMARKS
    if "speaking" in situations:
        heard = Heard(heard.text if heard.confidence > _WORTH_STOPPING else "")
    elif "query" in situations:
        situations &= {"query", "yes_no"}
    grammar = _without_padding(listened_for.grammar)
    answers = replace(listened_for, grammar=grammar, situations=situations, answers_only=True)

    def readings_of(text: str) -> list[Parse]:
        if words_of(text) in _WITHDRAWALS:
            return parse(text, listened_for)
        has_key_words = all(_KEY_WORDS[each].intersection(words_of(text)) for each in situations & _KEY_WORDS.keys())
        return [
            reading for reading in parse(text, answers) if has_key_words and not _is_part_of_a_throw(table, reading)
        ]

    return sure_words(heard, readings_of)


def _is_part_of_a_throw(table: Table, reading: Parse) -> bool:
    """Anyone counting aloud says a few small numbers, so faces must come for all the dice at once."""
    faces = reading.slots.get("faces")
    return bool(faces and isinstance(table.question, DiceQuestion) and len(faces) != table.question.count)


@lru_cache(maxsize=2)
def _without_padding(grammar: Grammar) -> Grammar:
    """Filler is how a recogniser makes a whole remark into "it's a nine anyway now"."""
    return replace(grammar, filler=tuple(words for words in grammar.filler if words.said in _HARMLESS_FILLER))
