"""Tells a player which dice are in doubt, so that she can find them by touch."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue.throws.places import place_by_touch
from assistant.messages.sight import SeenDie
from assistant.rules.wording import listed, sentences, spoken

TRIES = 2
WHAT_IS_READ = "I know pips, and numerals on a d six to a d twenty."
_MOST_TO_FIND = 3
_FAULTS = {"tilted": "tilted", "cut off": "partly out of view"}


@dataclass(frozen=True)
class Doubted:
    """The last dice that could not be announced, while the campaign stays at `head`."""

    dice: tuple[SeenDie, ...] = ()
    head: int = 0


def doubtful(dice: Sequence[SeenDie]) -> list[SeenDie]:
    return [die for die in dice if die.doubt]


def faces(dice: Sequence[SeenDie]) -> tuple[int, ...]:
    return tuple(die.value for die in dice if die.value is not None and not die.doubt)


def any_guessed(dice: Sequence[SeenDie]) -> bool:
    """Without so much as a guess, a thing is more likely a cup, a pencil or a picture cube than a die."""
    return any(die.value is not None for die in dice)


def are_strange(dice: Sequence[SeenDie]) -> bool:
    return 2 * sum(die.doubt == "no pips" for die in dice) > len(dice)


def what_is_wrong(dice: Sequence[SeenDie]) -> str:
    """Such as: One die is tilted, near left corner."""
    unread = doubtful(dice)
    if are_strange(dice):
        return f"I can't read that. {WHAT_IS_READ}"
    if len(unread) > _MOST_TO_FIND:
        return sentences(f"I can't read {spoken(len(unread))} of the dice")
    kinds = {_FAULTS.get(die.doubt, "hard to read") for die in unread}
    fault = kinds.pop() if len(kinds) == 1 else "hard to read"
    places = listed(dict.fromkeys(place_by_touch(die.x, die.y) for die in unread))
    return sentences(f"{spoken(len(unread))} {'die is' if len(unread) == 1 else 'dice are'} {fault}, {places}")


def remedy(dice: Sequence[SeenDie]) -> str:
    count = len(doubtful(dice))
    if count > _MOST_TO_FIND:
        return "Throw them all again"
    return "Throw that one again" if count == 1 else "Throw those again"
