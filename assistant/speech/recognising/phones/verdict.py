"""Whether the best sentence is a command, a doubt or other talk. benchmarks/hearing measures the thresholds."""

import math

from assistant.language.parser import Parse, parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.speech.recognising.phones.search import Search, Token
from assistant.speech.recognising.readings import is_complete

REFUSED = Heard("", 0.0)
# All in nats.
_EARLY_PHONE, _LATER_PHONE, _FILLER_PHONE = 1.2, 2.0, 0.5
"""What each phone says for a sentence. Some short command fits almost any word, so the first few say less."""
_EARLY_PHONES = 10
_FOR_LAGGING = 0.8
_LEAST_EVIDENCE = -3.0
_ALLOWANCE = 1.5
_DOUBTFUL_LAPSE, _WORST_LAPSE = 14.0, 22.0
_DOUBTFUL_LEAD, _CLEAR_LEAD = 3.0, 8.0
_MOST_RIVALS = 8


def best_sentence(search: Search) -> Token | None:
    """None if the speaker has plainly stopped in the middle of one."""
    sentences = _sentences(search)
    return sentences[0] if sentences and sentences[0].cost < search.tokens[0].cost + _CLEAR_LEAD else None


def verdict(search: Search, vocabulary: Vocabulary) -> Heard:
    if not (sentences := _sentences(search)):
        return REFUSED
    best, text = sentences[0], _text(sentences[0])
    lag = best.cost - search.tokens[0].cost  # behind a sentence that is not finished
    evidence, lapse = _evidence(best) - _FOR_LAGGING * lag, _worst_lapse(best)
    if evidence < _LEAST_EVIDENCE or lapse > _WORST_LAPSE or not (meaning := parse(text, vocabulary)):
        return REFUSED
    lead = _lead(sentences, meaning, vocabulary)
    margin = min(evidence, _CLEAR_LEAD - lag, _DOUBTFUL_LAPSE - lapse, lead - _DOUBTFUL_LEAD)
    return Heard(text, 1 / (1 + math.exp(-margin / 2)))


def _sentences(search: Search) -> list[Token]:
    return [token for token in search.endings() if is_complete(search.lexicon.graph, token.place)]


def _evidence(sentence: Token) -> float:
    steps = sentence.step.trail()
    filler = sum(step.phones - step.previous.phones for step in steps if step.filler and step.previous)
    early = min(phones := sentence.phones - filler, _EARLY_PHONES)
    return _EARLY_PHONE * early + _LATER_PHONE * (phones - early) + _FILLER_PHONE * filler - sentence.misfit


def _worst_lapse(sentence: Token) -> float:
    """The most that any run of words loses beyond an allowance for each phone."""
    lowest = worst = 0.0
    for misfit, phones in [*((s.misfit, s.phones) for s in sentence.step.trail()), (sentence.misfit, sentence.phones)]:
        lost = misfit - _ALLOWANCE * phones
        lowest, worst = min(lowest, lost), max(worst, lost - lowest)
    return worst


def _lead(sentences: list[Token], meaning: list[Parse], vocabulary: Vocabulary) -> float:
    """How far the best sentence is ahead of the best that means something else."""
    best, *rivals = sentences
    for rival in rivals[:_MOST_RIVALS]:
        if (lead := rival.cost - best.cost) >= _CLEAR_LEAD:
            break
        if parse(_text(rival), vocabulary) not in ([], meaning):
            return lead
    return _CLEAR_LEAD


def _text(sentence: Token) -> str:
    return " ".join(step.word for step in sentence.step.trail())
