"""Pronunciations from espeak-ng, for words that PocketSphinx's dictionary lacks."""
# ruff: noqa: RUF001

import re
import subprocess

_PHONES = {
    "tʃ": "CH", "dʒ": "JH", "aɪ": "AY", "aʊ": "AW", "eɪ": "EY", "oʊ": "OW", "ɔɪ": "OY", "ɑ": "AA", "æ": "AE",
    "a": "AE", "ʌ": "AH", "ə": "AH", "ɐ": "AH", "ɔ": "AO", "o": "AO", "ɛ": "EH", "e": "EH", "ɜ": "ER",
    "ɚ": "ER", "ɪ": "IH", "ᵻ": "IH", "i": "IY", "ʊ": "UH", "u": "UW", "b": "B", "d": "D", "ð": "DH",
    "f": "F", "ɡ": "G", "h": "HH", "j": "Y", "k": "K", "x": "K", "l": "L", "m": "M", "n": "N", "ŋ": "NG",
    "p": "P", "ɹ": "R", "r": "R", "s": "S", "ʃ": "SH", "t": "T", "ɾ": "T", "ʔ": "T", "θ": "TH", "v": "V",
    "w": "W", "z": "Z", "ʒ": "ZH",
}  # fmt: skip
_SOUND = re.compile("|".join(_PHONES))


def pronounce(words: list[str]) -> dict[str, str]:
    """ARPAbet phones for each word; nothing if espeak-ng is missing."""
    try:
        spoken = subprocess.run(
            ["espeak-ng", "-q", "--ipa", "-v", "en-us"],
            input="".join(f"{word}.\n\n" for word in words),
            capture_output=True, encoding="utf-8", timeout=10, check=True,
        ).stdout.split("\n")  # fmt: skip
    except (OSError, subprocess.SubprocessError):
        return {}
    phones = [" ".join(_PHONES[sound] for sound in _SOUND.findall(line)) for line in spoken if line.strip()]
    return dict(zip(words, phones, strict=True)) if len(phones) == len(words) else {}
