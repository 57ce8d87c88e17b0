"""The taught examples, and which of them a drawing is."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from assistant.rules.cubes import Face, is_guess, unhedged
from assistant.vision.cubes.likeness import TURNS, Drawing, Likeness, compare, first_view

_ROUGH_FITS, _CLOSE_FITS = 8, 3
_ROUGH_SLACK, _FIT_SLACK = 0.2, 0.08
_PROMISING = 0.97

SURE, LIKELY, RESEMBLES = 0.0, -0.04, -0.12
"""Least scores: to name a face outright, to name it on the only cube left, and to believe someone who names it."""
SAME = 0.1
"""Above this, two pictures can only be of one face, whatever they were called."""
_CLEAR_LEAD = 0.06


@dataclass(frozen=True, eq=False)
class Example:
    face: Face
    picture: bytes
    drawing: Drawing


@dataclass(frozen=True)
class Match:
    example: Example
    likeness: Likeness

    @property
    def score(self) -> float:
        return self.likeness.score


class Gallery:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        if examples:  # by frequency, example and ring, so that one product compares a drawing with them all
            self._spectra = (
                np.stack([example.drawing.spectra[0] for example in examples]).transpose(2, 0, 1).conj().copy()
            )

    def matches(self, drawing: Drawing) -> list[Match]:
        """The few examples worth a close look, best first."""
        if not self.examples:
            return []
        fits: dict[int, tuple[float, np.ndarray]] = {}
        for behind, index, squash, turn in self._peaks(drawing):
            is_promising = any(agreement > _PROMISING for agreement, _ in fits.values())
            if behind > _ROUGH_SLACK / (2.5 if is_promising else 1):
                break
            view, agreement = drawing.fit(self.examples[index].drawing, first_view(squash, turn), 0)
            if index not in fits or agreement > fits[index][0]:
                fits[index] = agreement, view
        best = sorted(fits, key=lambda index: -fits[index][0])[:_CLOSE_FITS]
        matches = [
            Match(self.examples[index], compare(drawing, self.examples[index].drawing, fits[index][1]))
            for index in best
            if fits[index][0] > fits[best[0]][0] - _FIT_SLACK
        ]
        return sorted(matches, key=lambda match: -match.score)

    def _peaks(self, drawing: Drawing) -> Iterator[tuple[float, int, int, int]]:
        """The best correlations: how far each is behind the first, and its example, squash and turn.

        A nearly symmetric example may have up to three.
        """
        by_squash = np.fft.irfft(self._spectra @ drawing.spectra.transpose(2, 1, 0), TURNS, axis=0)
        scores = np.maximum.reduce([by_squash[..., squash] for squash in range(by_squash.shape[2])])
        best, tried = scores.max(), list[int]()
        for _ in range(_ROUGH_FITS):
            turn, index = divmod(int(scores.argmax()), scores.shape[1])
            yield float(best - scores[turn, index]), index, int(by_squash[turn, index].argmax()), turn
            scores[slice(None) if tried.count(index) > 1 else np.arange(turn - 5, turn + 6) % TURNS, index] = -1
            tried.append(index)


def alike(first: Drawing, second: Example) -> float:
    """The score of one drawing against one example."""
    return max((match.score for match in Gallery([second]).matches(first)), default=-1)


def name_throw(matches: Sequence[Sequence[Match]], sets: Collection[str] = ()) -> list[Face | None]:
    """Each cube's face, or None for any doubt that the other cubes don't settle.

    One cube shows one face. But mixed sets may hold the same cube twice, so that never overrules a clear match.
    """
    faces = [_clear_winner(each, SURE, sets) for each in matches]
    showing = [(face.set, face.cube) for face in faces if face and face.cube]
    if len(set(showing)) < len(showing):
        return faces
    for place, each in enumerate(matches):
        if faces[place] is None:
            possible = [match for match in each if (match.example.face.set, match.example.face.cube) not in showing]
            if possible and possible[0].score > each[0].score - _CLEAR_LEAD:
                face = possible[0].example.face
                only_cube_left = face.cube and sum(name == face.set for name, _ in showing) == len(matches) - 1 >= 8
                faces[place] = _clear_winner(possible, LIKELY if only_cube_left else SURE, sets)
    return faces


def _clear_winner(matches: Sequence[Match], least: float, sets: Collection[str]) -> Face | None:
    if not matches or matches[0].score < least:
        return None
    best = matches[0].example
    close = [match.example for match in matches if match.score > matches[0].score - _CLEAR_LEAD]
    for rival in close:
        taught_twice = rival.face.set != best.face.set and alike(rival.drawing, best) >= SURE
        if unhedged(rival.face.name) != unhedged(best.face.name) and not taught_twice:
            return None
    faces = [match.example.face for match in matches if match.example in close and match.score >= least]
    return min(faces, key=lambda face: (is_guess(face.name), face.set not in sets, face.set))


def look_alikes(examples: Sequence[Example]) -> list[tuple[str, str]]:
    """Pairs of names that were given the same picture."""
    gallery = Gallery(examples)
    pairs = {
        (example.face.name, match.example.face.name)
        for example in examples
        for match in gallery.matches(example.drawing)
        if match.score >= SAME and example.face.name < match.example.face.name
    }
    return sorted(pairs)
