"""The one policy for speech: whether what was heard is obeyed, asked about or refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from assistant.language.tokens import words_of
from assistant.messages.sound import Heard, Hypothesis

SURE_ENOUGH = 0.8
_WORTH_ASKING, _SOME_COMMAND = 0.45, 0.7
"""For the likeliest meaning, and for all meanings together. What is left is the chance of its being talk."""
_WORTH_A_DOUBT = 0.1
"""For all rivals that are one word away. Both ears may err alike over "fifteen" and "fifty", or over two names."""
_Reading = TypeVar("_Reading")


@dataclass(frozen=True)
class Verdict(Generic[_Reading]):
    """With no `readings` it is no command, and any `text` is what was plainly said instead."""

    text: str = ""
    readings: Sequence[_Reading] = ()
    sure: bool = False
    chance: float = 0.0


def weigh(heard: Heard, readings_of: Callable[[str], Sequence[_Reading]]) -> Verdict[_Reading]:
    """Hypotheses that mean the same add up. The likeliest meaning is sure if little is left for anything else."""
    meanings: list[tuple[Hypothesis, Sequence[_Reading]]] = []
    best, chance = Verdict[_Reading](), _WORTH_ASKING
    for hypothesis in heard.hypotheses:
        meanings.append((hypothesis, readings := readings_of(hypothesis.text)))
        alike = [(each, its) for each, its in meanings if its == readings]
        if readings and (together := sum(each.confidence for each, _ in alike)) > chance:
            best, chance = Verdict(alike[0][0].text, alike[0][1], together >= SURE_ENOUGH, together), together
        if best.sure:  # the rest can't outweigh it, and reading them takes time
            break
    if not best.readings:
        return Verdict(heard.text) if heard.confidence >= _WORTH_ASKING else best
    if sum(each.confidence for each, its in meanings if its) < _SOME_COMMAND:
        return Verdict()
    words = words_of(best.text)
    close = [each for each in heard.hypotheses if _one_apart(words, words_of(each.text))]
    are_too_slight = sum(each.confidence for each in close) < _WORTH_A_DOUBT  # to be worth the time of reading them
    doubts = (each.confidence for each in close if (its := readings_of(each.text)) and its != best.readings)
    if best.sure and (are_too_slight or sum(doubts) < _WORTH_A_DOUBT):
        return best
    # One word is as quick to say again as to confirm, and any short noise may sound like one.
    return Verdict(best.text, best.readings) if len(words) > 1 else Verdict()


def sure_words(heard: Heard, readings_of: Callable[[str], Sequence[object]]) -> str:
    """What would be obeyed with no question, or nothing."""
    verdict = weigh(heard, readings_of)
    return verdict.text if verdict.sure and len(verdict.readings) == 1 else ""


def _one_apart(words: Sequence[str], others: Sequence[str]) -> bool:
    return len(words) == len(others) and sum(word != other for word, other in zip(words, others, strict=True)) == 1
