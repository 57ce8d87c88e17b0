"""A place in some text, which moves on over what it recognises."""

import re
from functools import cache

_GAP = re.compile(r"[\s,:]*(?:\.(?!\d)[\s,]*)*")
_JOINERS = re.compile(r"(?:(?:and|then|but)\b[\s,]*)*")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """A match never ends inside a word or a number."""
    return re.compile(rf"(?:{pattern})(?!(?<=[a-z])[a-z]|(?<=\d)\.?\d)")


class Scanner:
    def __init__(self, text: str, at: int) -> None:
        self.text, self.at = text, at

    def take(self, *patterns: str, joined: bool = False, whole: bool = True) -> re.Match[str] | None:
        """The first that stands next, past any pause. If `joined`, also past an "and" or a "then"."""
        start = _end_of(_GAP, self.text, self.at)
        starts = dict.fromkeys((start, _end_of(_JOINERS, self.text, start) if joined else start))
        for at in starts:
            for pattern in patterns:
                if found := (_compiled(pattern) if whole else re.compile(pattern)).match(self.text, at):
                    self.at = found.end()
                    return found
        return None

    def is_at_a_pause(self) -> bool:
        return self.text[self.at :].lstrip().startswith((",", "."))


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
