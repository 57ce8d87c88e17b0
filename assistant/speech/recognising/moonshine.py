"""The second ear. Moonshine knows English but not the cast: it writes down what it hears, and rates other sentences."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.downloads.moonshine import CONTEXT, ENCODER, STEP, TOKENIZER
from assistant.networks import open_network
from assistant.speech.audio import LISTENING_RATE

Floats = NDArray[np.float32]
Tokens = tuple[int, ...]
_START, _END = 1, 2
_TOKENS_A_SECOND = 8
_WORST_WORD = 25.0
"""In nats. An invented name is always a surprise, and must not outweigh the rest of its sentence."""


class Moonshine:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self.encoder, self.context, self.step = (open_network(folder / part) for part in (ENCODER, CONTEXT, STEP))
        self.commas, self.endings = self._numbers(",;:"), [_END, *self._numbers(".?!")]

    def listen(self, sound: Floats) -> "Listening":
        return Listening(self, sound)

    def tokens(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def spellings(self, token: int) -> list[int]:
        """The token with and without a capital."""
        piece = self.tokenizer.id_to_token(token) or ""
        return self._numbers({piece, piece.lower(), piece.title()})

    def begins_a_word(self, token: int) -> bool:
        return (self.tokenizer.id_to_token(token) or "").startswith("\u2581")

    def _numbers(self, pieces: Iterable[str]) -> list[int]:
        return [number for number in map(self.tokenizer.token_to_id, pieces) if number is not None]


class _Place(NamedTuple):
    """After some tokens: the chance of each next one, and the decoder's memory."""

    chances: Floats
    memory: list[Floats]


class Listening:
    """One utterance. Sentences that begin alike share the work, and all advance together."""

    def __init__(self, model: Moonshine, sound: Floats) -> None:
        self._model, self._seconds = model, len(sound) / LISTENING_RATE
        [heard] = model.encoder.run(None, {"input_values": sound[None] / (2 * np.abs(sound).max() + 1e-9)})
        names = [each.name.replace("present", "past_key_values") for each in model.context.get_outputs()]
        self._sound = dict(zip(names, model.context.run(None, {"encoder_hidden_states": heard}), strict=True))
        self._memory_names = [name.replace("encoder", "decoder") for name in names]
        nothing = [values[0, :, :0] for values in self._sound.values()]
        self._places: dict[Tokens, _Place] = {(): self._step([_START], [nothing])[0]}
        self._places[()].chances[_END] = 0  # it often writes nothing for a lone word

    def transcript(self) -> str:
        """Empty if it runs on past what could have been said."""
        tokens: Tokens = ()
        while (token := int(self._places[tokens].chances.argmax())) != _END:
            tokens += (token,)
            if len(tokens) > 3 + self._seconds * _TOKENS_A_SECOND:
                return ""
            self._reach([tokens])
        written = str(self._model.tokenizer.decode(list(tokens))).strip()
        return written.replace("!", ".")  # typed after dice, it explodes them

    def costs(self, sentences: Sequence[str]) -> list[float]:
        """In nats, whatever the capitals and the commas."""
        tokens = [self._model.tokens(sentence) for sentence in sentences]
        self._reach(tokens)
        return [self._cost(each) for each in tokens]

    def cost_of_ending(self, sentence: str) -> float:
        """The part of its cost that is for stopping there. It is high if more was said."""
        self._reach([tokens := self._model.tokens(sentence)])
        return max(self._cost_after(tokens, self._model.endings), 0)

    def _cost(self, tokens: Tokens) -> float:
        words: list[float] = []
        for place, wanted in enumerate([*map(self._model.spellings, tokens), self._model.endings]):
            if place in (0, len(tokens)) or self._model.begins_a_word(tokens[place]):
                words.append(0.0)
            words[-1] += self._cost_after(tokens[:place], wanted)
        return sum(min(cost, _WORST_WORD) for cost in words)

    def _cost_after(self, tokens: Tokens, wanted: list[int]) -> float:
        chances = self._places[tokens].chances
        chance = chances[wanted].sum() / (chances.sum() - 0.98 * chances[self._model.commas].sum())
        return -float(np.log(chance + 1e-12))

    def _reach(self, sentences: Iterable[Tokens]) -> None:
        wanted = {tokens[: length + 1] for tokens in sentences for length in range(len(tokens))} - self._places.keys()
        for length in sorted(set(map(len, wanted))):
            row = sorted(tokens for tokens in wanted if len(tokens) == length)
            places = self._step([each[-1] for each in row], [self._places[each[:-1]].memory for each in row])
            self._places.update(zip(row, places, strict=True))

    def _step(self, tokens: list[int], memories: list[list[Floats]]) -> list[_Place]:
        memory = dict(zip(self._memory_names, map(np.stack, zip(*memories, strict=True)), strict=True))
        scores, *after = self._model.step.run(None, {"input_ids": np.array(tokens)[:, None], **memory, **self._sound})
        chances = np.exp(np.maximum(scores[:, 0] - scores.max(axis=2), -40))
        return [_Place(chances[row], [each[row] for each in after]) for row in range(len(tokens))]
