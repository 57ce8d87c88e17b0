"""Follows a feed, and knows when the tray has come to rest with no hand in it."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache

from assistant.memory import hand_back
from assistant.vision.camera import Shot
from assistant.vision.dice import find_dice
from assistant.vision.motion import differs, light_came_on, reaches_in
from assistant.vision.sources.feeds import Feed, Frame

STILL_SECONDS = 0.22
SCENERY_SECONDS = 10.0
"""Whatever has not stirred for this long is no hand: the tray has been moved, or something put down."""
_DOZING_PACE, _RESTING_PACE, _STIRRING_PACE = 1.0, 0.25, 0.05
_PICTURES_IN_A_THROW = 6


class Watcher:
    """After each `advance`: `at_rest` if the tray can be read, and `changed` if it has just come to rest anew."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self.newest = self._still_since = self._rested = self._before = feed.first
        self._decoded = lru_cache(_PICTURES_IN_A_THROW)(lambda frame: frame.picture())
        self._clear_views = deque([self.newest], maxlen=3)
        self._still_frames: deque[Frame] = deque(maxlen=3)
        self._hand: bool | None = None
        self._early: list[Frame] = []
        self.at_rest = self.changed = self.ever_changed = False

    def advance(self, is_wanted: Callable[[], bool] = lambda: True) -> bool:
        """Takes the next frame, or returns False if there is none. A still tray that nobody wants gets few looks."""
        self.changed = False
        if not self._read(lambda: (_RESTING_PACE if is_wanted() else _DOZING_PACE) if self.at_rest else _STIRRING_PACE):
            return False
        if self.at_rest and self._decoded.cache_info().currsize:
            self._decoded.cache_clear()
            hand_back()
        still_for = self.newest.at - self._still_since.at
        if not self.at_rest and still_for >= STILL_SECONDS:
            if light_came_on(self.newest.thumbnail, self._rested.thumbnail):
                self._rested = self.newest
                self._clear_views.append(self.newest)
            if self._hand is None:
                self._hand = self._sees_a_hand()
            if not self._hand or still_for >= SCENERY_SECONDS:
                self._come_to_rest()
        return True

    def shot(self) -> Shot:
        """Its other frames are those that proved the tray still, so they cost no waiting."""
        others = map(self._decoded, (*self._early, *list(self._still_frames)[-2::-1]))
        before, picture = self._decoded(self._before), self._decoded(self.newest)
        return Shot(picture, live=True, again=lambda: next(others, None), before=before)

    def early_shot(self) -> Shot | None:
        """Once in each stillness, as soon as two frames are alike, and long before the tray counts as at rest."""
        if self.at_rest or self._early or len(self._still_frames) < 2:
            return None
        self._early = [self._still_since]
        return Shot(self._decoded(self._still_since), live=True, before=self._decoded(self._rested))

    def _read(self, pause: Callable[[], float]) -> bool:
        if (frame := self._feed.read(pause)) is None:
            return False
        self.newest = frame
        if differs(frame.thumbnail, self._still_since.thumbnail):
            self._still_since, self._hand, self.at_rest = frame, None, False
            self._still_frames.clear()
            self._early = []
        self._still_frames.append(frame)
        return True

    def _sees_a_hand(self) -> bool:
        now = self.newest
        if not all(reaches_in(now.thumbnail, clear.thumbnail) for clear in self._clear_views):
            return False
        # Dice heaped against a wall, or just taken from one, also reach the edge.
        clear = self._clear_views[-1]
        dice = find_dice(self._decoded(now)) + find_dice(self._decoded(clear))
        return reaches_in(now.thumbnail, clear.thumbnail, dice)

    def _come_to_rest(self) -> None:
        self.at_rest, self.changed = True, differs(self.newest.thumbnail, self._rested.thumbnail)
        if self.changed:
            self._before, self._rested, self.ever_changed = self._rested, self.newest, True
            self._clear_views.append(self.newest)
