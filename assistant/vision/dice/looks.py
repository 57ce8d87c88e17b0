"""Answers looks at dice, and remembers from one to the next which dice have been counted."""

from functools import partial

from assistant.messages.base import Input
from assistant.messages.sight import Look, Seen, SeenDie
from assistant.vision.camera import Camera, Request, Shot
from assistant.vision.dice.agreement import read_shot
from assistant.vision.dice.ledger import with_ages
from assistant.vision.dice.reading import find_dice, marks_for
from assistant.vision.dice.vantage import Vantage
from assistant.vision.pictures import Picture


class DiceLooks:
    def __init__(self, camera: Camera) -> None:
        self._throw = _Throw(camera, ())
        self._vantage = Vantage()

    def request_for(self, look: Look) -> Request:
        throw = self._throw = self._throw if look.goes_on else self._throw.following()
        read = _Reader(look.sides, self._vantage)
        return Request(
            take=lambda shot: throw.take(look, shot, read),
            fail=lambda why: [Seen(look.order, trouble=why)],
            new_throw=look.new_throw,
            prepare=read.ahead,
        )


class _Reader:
    """Reads the pictures of one look, and does not read again those that it was shown early."""

    def __init__(self, sides: int, vantage: Vantage) -> None:
        self._sides, self._vantage = sides, vantage
        self._early: list[tuple[Picture, tuple[SeenDie, ...]]] = []

    def __call__(self, shot: Shot, picture: Picture) -> tuple[SeenDie, ...]:
        known = [dice for early, dice in self._early if early is picture]
        return known[0] if known else find_dice(picture, self._sides, self._vantage if shot.live else None)

    def ahead(self, shot: Shot) -> None:
        self._early = [(picture, self(shot, picture)) for picture in (shot.before, shot.picture) if picture is not None]


class _Throw:
    """What lay in the tray before one throw, and what has been reported of it so far."""

    def __init__(self, camera: Camera, counted: tuple[SeenDie, ...], photo: Picture | None = None) -> None:
        self._camera, self._counted, self._photo = camera, counted, photo
        self._old: tuple[SeenDie, ...] | None = None
        self._seen: tuple[SeenDie, ...] = ()

    def following(self) -> "_Throw":
        return _Throw(self._camera, self._counted + self._seen, self._photo)

    def take(self, look: Look, shot: Shot, read: _Reader) -> list[Input]:
        if look.unasked and shot.picture is self._photo:
            return []
        if not shot.live:
            self._old, self._photo = (), shot.picture
        elif not look.new_throw:
            self._old = self._counted
        elif self._old is None:
            self._old = () if shot.before is None else read(shot, shot.before)
        dice = with_ages(read_shot(shot, partial(read, shot)), self._old, self._seen)
        self._camera.marks = marks_for(dice)
        self._old = tuple(die for die in dice if die.age == "old")
        self._counted = tuple(die for die in with_ages(dice, self._counted, ()) if die.age == "old")
        self._seen = tuple(die for die in dice if die.age != "old")
        can_wait = shot.live and (look.new_throw or shot.recorded)
        return [] if can_wait and all(die.age != "new" for die in dice) else [Seen(look.order, dice)]
