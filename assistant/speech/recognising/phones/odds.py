"""How likely a sentence of the search is to be what was said. `python -m benchmarks.hearing.fit` sets the weights."""

from typing import NamedTuple

from assistant.speech.recognising.phones.search import Token

_EARLY_PHONES = 8
_ALLOWANCE = 1.0


class Evidence(NamedTuple):
    """Some short command fits almost any word, so the first few phones are counted apart.

    `murk` is how unsure the network is of the whole sound, in which a wrong sentence can hide.
    """

    constant: float
    misfit: float
    root_of_misfit: float
    murk: float
    lapse: float
    surprise: float
    early_phones: float
    later_phones: float
    filler_phones: float
    names: float


WEIGHTS = (4.26, 0.15, -2.32, -0.28, -0.25, -0.7, 1.2, 0.48, 0.97, 2.15)


def evidence_for(sentence: Token, surprise: float, murk: float, names: int) -> Evidence:
    steps = sentence.step.trail()
    filler = sum(step.phones - step.previous.phones for step in steps if step.filler and step.previous)
    early = min(phones := sentence.phones - filler, _EARLY_PHONES)
    misfits = sentence.misfit, sentence.misfit**0.5
    return Evidence(1, *misfits, murk, _worst_lapse(sentence), surprise, early, phones - early, filler, names)


def odds_of(evidence: Evidence) -> float:
    return sum(weight * amount for weight, amount in zip(WEIGHTS, evidence, strict=True))


def _worst_lapse(sentence: Token) -> float:
    """The most that any run of words loses beyond an allowance for each phone."""
    lowest = worst = 0.0
    for misfit, phones in [*((s.misfit, s.phones) for s in sentence.step.trail()), (sentence.misfit, sentence.phones)]:
        lost = misfit - _ALLOWANCE * phones
        lowest, worst = min(lowest, lost), max(worst, lost - lowest)
    return worst
