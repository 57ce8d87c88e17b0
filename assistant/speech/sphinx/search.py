"""A Viterbi beam search that follows the word graph exactly, opening it only where the sound leads.

PocketSphinx's own searches don't fit a game: its grammar search needs seconds and 80 MB for each change of cast or
question, and its n-gram search loses the thread in noise. docs/measurements/hearing.md has the figures.

A token is a sound being spoken on a branch: a place in the graph, with the word that led there. Its node in the tree
is the phone that comes next, so both neighbours of a sound are known even across words, and a word is taken just
before its last phone.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from assistant.speech.readings import Place, is_complete
from assistant.speech.sphinx.acoustics import ALONE, FIRST, INSIDE, LAST, acoustics
from assistant.speech.sphinx.lexicon import CLOSED, PAUSE, Lexicon
from assistant.speech.sphinx.spectrum import Frames
from assistant.speech.sphinx.trail import Ending, Step

Ints = NDArray[np.int64]
_Tokens = tuple[Ints, Frames, Ints]
"""Keys, scores and trails."""

# Scores are in nats.
_BEAM = 140.0
_MOST_TOKENS, _MOST_WORDS = 1200, 36
_OPENING_FRAMES, _WIDER = 60, 3
"""Any command at all may be starting, so the opening keeps this many times the tokens and words."""
_SKIP_FAINT, _SKIP_NEAR = 3.8, 9.0
"""A pause may cover any sound, at this cost a frame. That is how other voices and other words are passed over."""
_FREE_CHANGE = 8.0
_FRAMES_AT_ONCE = 32
_BITS = 20
_LOW = 2**_BITS - 1
"""A key packs a branch, a node and a sound. A trail packs the near speech skipped so far and the last step."""


@dataclass
class _Branches:
    numbers: dict[tuple[Place, str], int] = field(default_factory=dict)
    places: list[tuple[Place, str]] = field(default_factory=list)
    rows: Ints = field(default_factory=lambda: np.zeros(256, np.int64))

    def number(self, lexicon: Lexicon, place: Place, word: str) -> int:
        if (place, word) not in self.numbers:
            if len(self.places) == len(self.rows):
                self.rows = np.concatenate([self.rows, self.rows])
            self.rows[len(self.places)] = lexicon.row(place)
            self.numbers[place, word] = len(self.places)
            self.places.append((place, word))
        return self.numbers[place, word]


class Search:
    """`free` is the yardstick: at each frame, the score of the best run of any states at all."""

    def __init__(self, lexicon: Lexicon) -> None:
        lexicon.tidy()
        self._lexicon, self._model, self._branches = lexicon, acoustics(), _Branches()
        self._pause = int(self._model.sounds[ALONE, self._model.silence, 0, 0])
        self._steps = [Step(None, PAUSE, False, 0, 0.0)]
        self._keys = np.zeros(0, np.int64)
        self._scores, self._trails = np.zeros((3, 0), np.float32), np.zeros((3, 0), np.int64)
        self._bar = -_BEAM
        in_silence = self._model.silence * len(self._model.phones)
        self._entering = self._open_words([(self._branches.number(lexicon, Place(), PAUSE), in_silence, 0.0, 0)])
        self._anything = np.zeros(1, np.float32)
        self.free = [0.0]
        self.nearness: list[float] = []

    def advance(self, vectors: Frames, nearness: Frames) -> None:
        pause, skipping = self._model.states[:, self._pause], -(_SKIP_FAINT + (_SKIP_NEAR - _SKIP_FAINT) * nearness)
        for start in range(0, len(nearness), _FRAMES_AT_ONCE):
            frames = slice(start, start + _FRAMES_AT_ONCE)
            fits = self._model.fits(vectors[:, frames])
            fits[:, pause] = np.maximum(fits[:, pause], skipping[frames, None])
            for fit, near in zip(fits, nearness[frames].tolist(), strict=True):
                self._anything = np.maximum(self._anything, self.free[-1] - _FREE_CHANGE) + fit
                self.free.append(float(self._anything.max()))
                self.nearness.append(near)
                self._sound_out(fit, near)
                self._entering = self._move_on()

    def endings(self) -> list[Ending]:
        """The best way to have stopped on each branch, best first. The last phone may still be sounding."""
        sounds, nodes = self._keys & _LOW, self._keys >> _BITS & _LOW
        stopped = np.flatnonzero((sounds == self._pause) | (self._lexicon.phone[nodes] == self._model.silence))
        scores = np.where(sounds[stopped] == self._pause, self._scores[:, stopped], -np.inf)
        scores[2] = self._scores[2, stopped]
        endings: dict[int, Ending] = {}
        for index in np.argsort(-scores.max(axis=0), kind="stable").tolist():
            state, token = scores[:, index].argmax(), stopped[index]
            if (branch := int(self._keys[token] >> 2 * _BITS)) not in endings and scores[state, index] > -np.inf:
                trail, complete = (
                    int(self._trails[state, token]),
                    is_complete(self._lexicon.graph, self._branches.places[branch][0]),
                )
                endings[branch] = Ending(
                    self._steps[trail & _LOW], float(scores[state, index]), (trail >> _BITS) / 16, complete
                )
        return list(endings.values())

    @property
    def _width(self) -> int:
        return _WIDER if len(self.nearness) < _OPENING_FRAMES else 1

    def _sound_out(self, fit: Frames, near: float) -> None:
        """Lets in the entering tokens, moves every token on by a frame, and drops the worst."""
        new_keys, new_scores, new_trails = self._entering
        order, held = np.argsort(new_scores), len(self._keys)
        keys, slots = np.unique(np.concatenate([self._keys, new_keys[order]]), return_inverse=True)
        scores, trails = np.full((4, len(keys)), -np.inf, np.float32), np.zeros((4, len(keys)), np.int64)
        scores[1:, slots[:held]], trails[1:, slots[:held]] = self._scores, self._trails
        scores[0, slots[held:]], trails[0, slots[held:]] = new_scores[order], new_trails[order]  # the best lands last
        sounds = keys & _LOW
        trails = np.where(scores[:-1] > scores[1:], trails[:-1], trails[1:])
        trails += (sounds == self._pause) * (round(near * 16) << _BITS)
        scores = np.maximum(scores[:-1], scores[1:]) + fit.take(self._model.states.take(sounds, axis=1))
        best = scores.max(axis=0)
        self._bar = float(best.max()) - _BEAM
        if len(best) > (most := _MOST_TOKENS * self._width):
            self._bar = max(self._bar, float(np.partition(best, -most)[-most]))
        kept = np.flatnonzero(best >= self._bar)
        self._keys, self._scores, self._trails = keys[kept], scores.take(kept, axis=1), trails.take(kept, axis=1)

    def _move_on(self) -> _Tokens:
        """The tokens that follow those whose sound may end here."""
        lexicon, model = self._lexicon, self._model
        leaving = np.flatnonzero(self._scores[2] >= self._bar)
        keys, scores, trails = self._keys[leaving], self._scores[2, leaving], self._trails[2, leaving]
        branches, nodes, before = keys >> 2 * _BITS, keys >> _BITS & _LOW, model.phone_of[keys & _LOW]
        opening, phones, counts = nodes <= lexicon.children[0], lexicon.phone[nodes], lexicon.children[nodes]
        parents = np.repeat(np.arange(len(nodes)), counts)
        children = np.arange(len(parents)) + (lexicon.first_child[nodes] - np.cumsum(counts) + counts)[parents]
        rows = self._branches.rows[branches]
        scores += lexicon.costs[rows, nodes]  # paid in advance; what is owed is now known better
        costs = lexicon.costs[rows[parents], children]
        onward = scores[parents] - costs
        going = np.flatnonzero((costs != CLOSED) & (onward >= self._bar))
        parents, children = parents[going], children[going]
        places = np.where(opening, FIRST, INSIDE)[parents]
        sounds = model.sounds[places, phones[parents], before[parents], lexicon.phone[children]]
        within = (branches[parents] << 2 * _BITS | children << _BITS | sounds, onward[going], trails[parents])
        ending = np.flatnonzero(lexicon.ends_a_word[nodes])
        ending = ending[np.argsort(-self._scores[2, leaving[ending]])[: 2 * _MOST_WORDS * self._width]]
        contexts = (np.where(opening, ALONE, LAST) * len(model.phones) + phones) * len(model.phones) + before
        taken = self._take_words(*(each[ending].tolist() for each in (branches, nodes, contexts, scores, trails)))
        if not taken:
            return within
        across = self._open_words(taken)
        return np.append(within[0], across[0]), np.append(within[1], across[1]), np.append(within[2], across[2])

    def _take_words(self, *tokens: list[int]) -> list[tuple[int, int, float, int]]:
        """Best first. Where two trails meet, the loser is kept as a rival of the winner."""
        lexicon, steps = self._lexicon, dict[tuple[int, int], tuple[Step, int]]()
        for branch, node, context, score, trail in zip(*tokens, strict=True):
            (place, last_word), previous = self._branches.places[branch], self._steps[trail & _LOW]
            for word in lexicon.words_ending[node]:
                for after, filler, cost in lexicon.onward(place, word):
                    if score - cost < self._bar:
                        continue
                    meeting = self._branches.number(lexicon, after, last_word if filler else word), context
                    step = Step(previous, word, filler, len(self.nearness), score - cost)
                    if meeting not in steps:
                        steps[meeting] = step, trail
                    elif (other := steps[meeting][0]).score >= step.score:
                        other.rivals.append(step)
                    else:
                        step.rivals, steps[meeting] = [other, *other.rivals], (step, trail)
            if len(steps) >= _MOST_WORDS * self._width:
                break
        first = len(self._steps)
        self._steps += [step for step, _ in steps.values()]
        return [
            (branch, context, step.score, trail & ~_LOW | number)
            for number, ((branch, context), (step, trail)) in enumerate(steps.items(), first)
        ]

    def _open_words(self, taken: list[tuple[int, int, float, int]]) -> _Tokens:
        """A word's last phone, once for each phone that can begin the next word."""
        lexicon, model = self._lexicon, self._model
        branches, contexts, scores, trails = map(np.array, zip(*taken, strict=True))
        costs = lexicon.costs[self._branches.rows[branches], : lexicon.children[0] + 1]
        scores = scores.astype(np.float32)[:, None] - costs
        parents, children = np.nonzero((costs != CLOSED) & (scores >= self._bar))
        sounds = model.sounds.reshape(-1, len(model.phones))[contexts[parents], lexicon.phone[children]]
        return branches[parents] << 2 * _BITS | children << _BITS | sounds, scores[parents, children], trails[parents]
