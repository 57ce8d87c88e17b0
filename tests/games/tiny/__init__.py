"""Pig, alone: roll as long as you dare, and a one loses the lot."""

from dataclasses import dataclass

from assistant.rules.game import Game, Outcome, Reply, by_name
from assistant.rules.wording import spoken


@dataclass(frozen=True)
class Pot:
    size: int = 0


def dare(pot, ask):
    face = ask.dice("dare", "", 1).total
    size = 0 if face == 1 else pot.size + face
    return Outcome(Pot(size), [Reply(f"The pot is {spoken(size)}", label="dare")])


GAME = Game(key="tiny", title="Pig", state_type=Pot, moves=by_name(dare))
