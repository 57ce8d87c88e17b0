"""Whether the best sentence is a command, a doubt or other talk."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.speech.sphinx.trail import Ending, Step, other_readings

REFUSED = Heard("", 0.0)
_CLEAR_LEAD = 60.0
_MOST_RIVALS = 8


@dataclass(frozen=True)
class Evidence:
    """`misfit` is in nats a frame behind the best state of each frame. `skipped` is a number of frames.

    `lead` is in nats ahead of the best sentence that means something else, and `behind` is behind the best
    unfinished one.
    """

    text: str
    frames: float
    misfit: float
    skipped: float
    lead: float
    behind: float


def weigh(endings: list[Ending], nearness: list[float], vocabulary: Vocabulary) -> Evidence | None:
    best = next((ending for ending in endings if ending.complete), None)
    if best is None or not (meaning := parse(text := _text(trail := best.step.trail()), vocabulary)):
        return None
    rivals = _distinct(trail, sorted(other_readings(best, endings), key=lambda rival: rival[0]))
    lead = next((by for by, other in rivals if parse(other, vocabulary) not in ([], meaning)), _CLEAR_LEAD)
    return Evidence(text, sum(nearness), -best.score / len(nearness), best.skipped, lead, endings[0].score - best.score)


def verdict(evidence: Evidence | None) -> Heard:
    if evidence is None or evidence.misfit > 4.4 or evidence.skipped > 0.25 * evidence.frames:
        return REFUSED
    return Heard(evidence.text, 1 / (1 + math.exp((10 - evidence.lead) / 5)))


def _text(trail: list[Step]) -> str:
    return " ".join(step.word for step in trail if step.word)


def _distinct(trail: list[Step], rivals: list[tuple[float, list[Step]]]) -> Iterator[tuple[float, str]]:
    """The nearest rivals that differ in more than filler and pauses. Parsing each takes a while."""
    seen = {tuple(step.word for step in trail if not step.filler)}
    for by, other in rivals:
        if by >= _CLEAR_LEAD or len(seen) > _MOST_RIVALS:
            return
        if (words := tuple(step.word for step in other if not step.filler)) not in seen:
            seen.add(words)
            yield by, _text(other)
