"""Who is let in. Codes and passes are made afresh at each start, and never stored."""

import hmac
import secrets
import time
from collections.abc import Callable
from enum import IntEnum
from http import HTTPStatus

from assistant.web.limits import GUESSES_A_MINUTE, GUESSES_AN_HOUR, Rate
from assistant.web.replies import Refused


class Role(IntEnum):
    STRANGER = 0
    PLAYER = 1
    GM = 2


class Pairing:
    """Where it is not `needed`, whoever can connect is at this computer, and may open either view."""

    def __init__(self, *, needed: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.needed = needed
        self.code = f"{secrets.randbelow(10**6):06}"
        self.passes = {role: secrets.token_urlsafe(24) for role in (Role.PLAYER, Role.GM)}
        self._each_phone = Rate(GUESSES_A_MINUTE, 60, clock)
        self._all_phones = Rate(GUESSES_AN_HOUR, 3600, clock)

    def role_of(self, shown: str) -> Role:
        if not self.needed:
            return Role.GM
        return next((role for role, real in self.passes.items() if _same(shown, real)), Role.STRANGER)

    def check_guess(self, guess: str, phone: str) -> None:
        """Past a limit even the right code is refused, or the limit would slow nobody down."""
        if self._all_phones.is_spent():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, 'Too many wrong codes. Say "pairing code" at the box.')
        if self._each_phone.is_spent(phone):
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "Too many wrong codes. Wait a minute and try again.")
        if not _same("".join(filter(str.isalnum, guess)), self.code):
            self._each_phone.count(phone)
            self._all_phones.count()
            raise Refused(HTTPStatus.FORBIDDEN, 'That is not the code. Say "pairing code" to hear it again.')

    def forgive(self) -> None:
        self._each_phone.forget()
        self._all_phones.forget()


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())
