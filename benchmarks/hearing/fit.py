"""Fits the weights of the two ears on the tuning part, and prints them: python -m benchmarks.hearing.fit DATA KOKORO

Each is a multinomial regression: which candidate was said, or was it none of them?
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.cli.shared import add_shared_options, complete
from assistant.language.tokens import words_of
from assistant.speech.audio import to_samples
from assistant.speech.recognising.choice import choose_recognizer
from assistant.speech.recognising.phones import odds
from benchmarks.hearing.trials import SETS, Trials, readings_of, understanding

_OTHER_GAME = {"fish": "halberds", "halberds": "fish"}
_STEADYING, _PAIRINGS = 0.3, 3
_TALK_COUNTS = 2
"""To act on talk is worse than to ask about a command."""


def tuning_trials(data, kokoro, pairing=0):
    """Some commands are also said to the wrong game, and some words to a game, as near misses to be refused."""
    source = Trials(data, kokoro, "tuning", pairing)
    for name in SETS:
        for number, trial in enumerate(getattr(source, name)()):
            yield trial
            if name == "commands" and number % 9 == 0:
                yield replace(trial, row="Near misses", against=_OTHER_GAME[trial.against])
            if name == "words" and number % 8 == 0:
                yield replace(trial, row="Near misses", against="fish", meant=trial.meant["word"])


def is_right(trial, text):
    """Talk whose words are known teaches when to trust a free sentence. Other talk is anything but a command."""
    if trial.said:
        return words_of(text) == words_of(trial.said)
    if trial.meant is None:
        return not readings_of(trial.against, text)
    return trial.is_meant_by(text) or (isinstance(trial.meant, str) and words_of(text) == words_of(trial.meant))


def fitted(choices):
    """Each choice is its candidates' features, and which of them, with "none" last, are right. By Newton's method."""
    choices = [(np.vstack([features, np.zeros(len(features[0]))]), right) for features, right in choices if features]
    weights = np.zeros(choices[0][0].shape[1])
    for _ in range(40):
        slope, curve = _STEADYING * weights, _STEADYING * np.eye(len(weights))
        for features, right in choices:
            scores = features @ weights
            believed, wanted = _shares(scores), _shares(np.where(right, scores, -np.inf))
            slope += (believed - wanted) @ features
            curve += (centred := features - believed @ features).T * believed @ centred
        weights -= 0.7 * np.linalg.solve(curve, slope)
    return tuple(round(weight, 2) for weight in weights.tolist())


def choice(trial, candidates):
    right = [is_right(trial, text) for text, _ in candidates]
    return [features for _, features in candidates], [*right, not (any(right) and (trial.meant or trial.said))]


def _shares(scores):
    return (each := np.exp(scores - scores.max())) / each.sum()


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.hearing.fit", description=__doc__)
    add_shared_options(parser)
    parser.add_argument("data", type=Path)
    parser.add_argument("kokoro", type=Path)
    arguments = complete(parser.parse_args())
    trials = [each for pairing in range(_PAIRINGS) for each in tuning_trials(arguments.data, arguments.kokoro, pairing)]
    recognizer, _ = choose_recognizer("pocketsphinx", "", arguments.data_dir)

    def choices(candidates, talk_counts=1):
        for trial in trials:
            recognizer.begin(understanding(trial.against)[0])
            recognizer.feed(to_samples(trial.sound))
            recognizer.first.look_harder(recognizer.effort.breadth)
            yield from [choice(trial, candidates())] * (1 if trial.meant else talk_counts)

    odds.WEIGHTS = fitted(choices(recognizer.first.evidence))
    print(f"phones/odds.py: {odds.WEIGHTS}", flush=True)
    print(f"recognizer.py: {fitted(choices(recognizer.opinions, _TALK_COUNTS))}")


if __name__ == "__main__":
    main()
