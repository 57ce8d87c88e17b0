"""A place in some text, which moves on over what it recognises."""

import re
from functools import cache

_GAP = re.compile(r"[\s,:]*(?:\.(?!\d)[\s,]*)*")
_JOINERS = re.compile(r"(?:(?:and|then|but)\b[\s,]*)*")


@cache
def _compiled(pattern: str, whole: bool) -> re.Pattern[str]:
    """A `whole` match never ends inside a word or a number."""
    return re.compile(rf"(?:{pattern})(?!(?<=[a-z])[a-z]|(?<=\d)\.?\d)" if whole else pattern)


class Scanner:
    def __init__(self, text: str, at: int) -> None:
        self.text, self.at = text, at

    def take(self, *patterns: str, cue: str = "", joined: bool = False, whole: bool = True) -> re.Match[str] | None:
        """The first that stands next, past any pause. If `joined`, also past an "and" or a "then".

        Every match holds the `cue`. Without that in the text, the patterns need not even be compiled.
        """
        start = _end_of(_GAP, self.text, self.at)
        if start == len(self.text) or not _compiled(cue, False).search(self.text, start):
            return None
        for at in dict.fromkeys((start, _end_of(_JOINERS, self.text, start) if joined else start)):
            for pattern in patterns:
                if found := _compiled(pattern, whole).match(self.text, at):
                    self.at = found.end()
                    return found
        return None

    def is_at_a_pause(self) -> bool:
        return self.text[self.at :].lstrip().startswith((",", "."))


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
