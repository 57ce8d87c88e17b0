"""The words that a search has taken, and the sentences that can be read back from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(slots=True, eq=False)
class Step:
    """A word, taken at some frame. Its `rivals` reached the same point by other words, with a worse score."""

    previous: "Step | None"
    word: str
    filler: bool
    frame: int
    score: float
    rivals: list["Step"] = field(default_factory=list)

    def trail(self) -> list["Step"]:
        steps, step = [], self
        while step.previous:
            steps.append(step)
            step = step.previous
        return steps[::-1]


@dataclass(frozen=True)
class Ending:
    """`skipped` counts the frames of near speech that were passed over as pauses."""

    step: Step
    score: float
    skipped: float
    complete: bool


def other_readings(best: Ending, endings: list[Ending]) -> Iterator[tuple[float, list[Step]]]:
    """Every other complete trail that was kept, with how far it lies behind the best."""
    yield from (
        (best.score - other.score, other.step.trail()) for other in endings if other.complete and other is not best
    )
    trail = best.step.trail()
    for index, step in enumerate(trail):
        yield from ((step.score - rival.score, rival.trail() + trail[index + 1 :]) for rival in step.rivals)
