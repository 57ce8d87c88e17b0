"""Whether the best sentence is a command, a doubt or other talk. benchmarks/hearing measures the thresholds."""

import math
from collections.abc import Iterator
from itertools import pairwise

from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.speech.sphinx.search import Search
from assistant.speech.sphinx.trail import Ending, Step, other_readings

REFUSED = Heard("", 0.0)
# A misfit is in nats a frame behind the best run of any sounds.
_DOUBTFUL_MISFIT, _WORST_MISFIT = 1.3, 1.5
_FOR_BEING_SHORT = 28.0
"""Added before dividing by the length, because some short command fits almost any short sound."""
# A lapse is the most nats that any run of words loses beyond an allowance for each frame.
_DOUBTFUL_LAPSE, _WORST_LAPSE, _ALLOWANCE = 85.0, 140.0, 1.5
# Shares of the near speech that no word accounts for.
_DOUBTFUL_LEFTOVER, _WORST_LEFTOVER = 0.11, 0.35
# A lead is in nats ahead of the best sentence that means something else.
_DOUBTFUL_LEAD, _CLEAR_LEAD = 14.0, 40.0
_MOST_RIVALS = 8
_DOUBTFUL_FILLER_FRAMES = 22


def verdict(search: Search, vocabulary: Vocabulary) -> Heard:
    endings = search.endings()
    if (best := next((ending for ending in endings if ending.complete), None)) is None:
        return REFUSED
    behind_a_fragment = endings[0].score - best.score
    misfit = (search.free[-1] - best.score + behind_a_fragment / 2 + _FOR_BEING_SHORT) / len(search.nearness)
    leftover = best.skipped / (sum(search.nearness) + 10)
    text = _text(best.step.trail())
    lapse = _worst_lapse(best, search.free)
    if misfit > _WORST_MISFIT or lapse > _WORST_LAPSE or leftover > _WORST_LEFTOVER:
        return REFUSED
    if not (meaning := parse(text, vocabulary)):
        return REFUSED
    rivals = _nearest_rivals(best, endings)
    lead = next((by for by, other in rivals if parse(other, vocabulary) not in ([], meaning)), _CLEAR_LEAD)
    worst = max(misfit / _DOUBTFUL_MISFIT, lapse / _DOUBTFUL_LAPSE, leftover / _DOUBTFUL_LEFTOVER)
    worst = max(worst, _longest_inner_filler(best.step.trail()) / _DOUBTFUL_FILLER_FRAMES)
    weakest = min(1 - worst, (lead / _DOUBTFUL_LEAD - 1) / 2)
    return Heard(text, 1 / (1 + math.exp(-6 * weakest)))


def _worst_lapse(best: Ending, free: list[float]) -> float:
    marks = [*((step.frame, step.score) for step in best.step.trail()), (len(free) - 1, best.score)]
    lowest = worst = 0.0
    for frame, score in marks:
        lost = free[frame] - score - _ALLOWANCE * frame
        lowest, worst = min(lowest, lost), max(worst, lost - lowest)
    return worst


def _longest_inner_filler(trail: list[Step]) -> int:
    """In frames. Long filler in the middle of a command is more often a word of it that was misheard."""
    real = [index for index, step in enumerate(trail) if not step.filler]
    inner = trail[real[0] : real[-1]]
    return max((step.frame - before.frame for before, step in pairwise(inner) if step.filler and step.word), default=0)


def _text(trail: list[Step]) -> str:
    return " ".join(step.word for step in trail if step.word)


def _nearest_rivals(best: Ending, endings: list[Ending]) -> Iterator[tuple[float, str]]:
    """Only those that differ in more than filler and pauses, because parsing each takes a while."""
    seen = {tuple(step.word for step in best.step.trail() if not step.filler)}
    for by, other in sorted(other_readings(best, endings), key=lambda rival: rival[0]):
        if by >= _CLEAR_LEAD or len(seen) > _MOST_RIVALS:
            return
        if (words := tuple(step.word for step in other if not step.filler)) not in seen:
            seen.add(words)
            yield by, _text(other)
