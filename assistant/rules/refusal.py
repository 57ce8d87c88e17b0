"""How a rule says no."""


class Refusal(Exception):
    """A move that is not allowed; the message names the rule. Nothing changes.

    An `overrulable` move takes `overrule=True` when the GM says "allow it".
    """

    def __init__(self, reason: str, *, overrulable: bool = False) -> None:
        super().__init__(reason)
        self.overrulable = overrulable
