"""How a rule says no."""


class Refusal(Exception):
    """A move that is not allowed; the message names the rule. Nothing changes.

    An `overrulable` move takes `overrule=True` when the GM says "allow it". If the rule would give a secret away,
    it is named only `for_the_gm`.
    """

    def __init__(self, reason: str, *, overrulable: bool = False, for_the_gm: str = "") -> None:
        super().__init__(reason)
        self.overrulable = overrulable
        self.for_the_gm = for_the_gm
