"""Every limit on play, each well above real use."""

MAX_DICE = 100
MAX_SIDES = 1000
MAX_BONUS = 1000
MAX_TERMS = 20
MAX_REPEATS = 20
MAX_DICE_IN_ALL = 300
MAX_EXPLOSIONS = 10
MAX_REROLLS = 20
MAX_TOTAL = 10**9
MAX_LINE = 500
MAX_NAME = 40
MAX_CHARACTERS = 200
MAX_TRAITS = 60
MAX_HITS = 1000


def size_in_words(size: int) -> str:
    """A limit in bytes, as every message and page states it."""
    return f"{size / 10**6:g} MB" if size >= 10**6 else f"{size / 1000:g} kB"
