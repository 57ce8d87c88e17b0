"""Parts a word into a stem and an ending, so that one vector serves "stomps", "stomped" and "stomping"."""

from collections.abc import Container

ENDINGS = ("", "s", "ed", "ing", "ly")
UNKNOWN = "@unknown"
_SPELLINGS = (
    ("ies", "y", "s"), ("s", "", "s"), ("es", "", "s"), ("ied", "y", "ed"), ("ed", "e", "ed"), ("ed", "", "ed"),
    ("ing", "e", "ing"), ("ing", "", "ing"), ("ily", "y", "ly"), ("ly", "", "ly"),
)  # fmt: skip


def parted(word: str, stems: Container[str]) -> tuple[str, str]:
    if word in stems:
        return word, ""
    for written, restored, ending in _SPELLINGS:
        if word.endswith(written) and len(stem := word.removesuffix(written) + restored) > 2:
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
            if found := next((each for each in (stem, undoubled) if each in stems), ""):
                return found, ending
    return UNKNOWN, next((ending for ending in ENDINGS[1:] if word.endswith(ending)), "")
