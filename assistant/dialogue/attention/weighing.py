"""The one policy for speech: whether what was heard is obeyed, asked about or refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from assistant.messages.sound import Heard, Hypothesis

SURE_ENOUGH = 0.8
_WORTH_ASKING = 0.35
_Reading = TypeVar("_Reading")


@dataclass(frozen=True)
class Verdict(Generic[_Reading]):
    """With no `readings` it is no command, and any `text` is what was plainly said instead."""

    text: str = ""
    readings: Sequence[_Reading] = ()
    sure: bool = False


def weigh(heard: Heard, readings_of: Callable[[str], Sequence[_Reading]]) -> Verdict[_Reading]:
    """Hypotheses that mean the same add up. The likeliest meaning is sure if little is left for anything else."""
    meanings: list[tuple[Hypothesis, Sequence[_Reading]]] = []
    best, chance = Verdict[_Reading](), _WORTH_ASKING
    for hypothesis in heard.hypotheses:
        meanings.append((hypothesis, readings := readings_of(hypothesis.text)))
        alike = [(each, its) for each, its in meanings if its == readings]
        if readings and (together := sum(each.confidence for each, _ in alike)) > chance:
            best, chance = Verdict(alike[0][0].text, alike[0][1], together >= SURE_ENOUGH), together
        if best.sure:  # the rest can't outweigh it, and reading them takes time
            break
    return best if best.readings or heard.confidence < _WORTH_ASKING else Verdict(heard.text)


def sure_words(heard: Heard, readings_of: Callable[[str], Sequence[object]]) -> str:
    """What would be obeyed with no question, or nothing."""
    verdict = weigh(heard, readings_of)
    return verdict.text if verdict.sure and len(verdict.readings) == 1 else ""
