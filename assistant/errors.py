"""The one exception that reaches people."""


class Trouble(Exception):
    """A missing device, a damaged file or bad input. The message is a sentence with the remedy."""
