"""The box's own dice."""

import random

from assistant.messages.base import Effect, Input
from assistant.messages.play import Roll, Rolled


class Chance:
    """Uses the system's random source unless it is given a seed."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self._random.randint(1, each) for each in sides)

    def carry_out(self, effect: Effect) -> list[Input]:
        return [Rolled(effect.order, self.roll(effect.sides))] if isinstance(effect, Roll) else []

    def close(self) -> None:
        pass
