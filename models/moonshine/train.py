"""Adapts Moonshine, and resumes if it was stopped: python -m models.moonshine.train WORK"""

import argparse
import itertools
import re
import time
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import ClassVar

import soundfile
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from assistant.downloads.fetching import fetch
from assistant.downloads.moonshine import MOONSHINE, recut
from assistant.speech.recognising.moonshine import Moonshine
from models.moonshine.network import Network
from models.phones.mixing import Mixer
from models.phones.spans import Speech, run_of_words

_RATES = {"up": 3.5e-4, "down": 1.5e-4, "vectors": 4e-4, "phones": 2e-3}
_WEIGHTS = (1.0, 0.3, 12.0)
"""Of the words, the phones and the likeness to what the published encoder makes of the speaker alone."""
_WARMING, _MOMENTUM, _AVERAGED = 10, 0.9, 200
_FRAMES, _SAVED_EVERY = 1800, 50
_FIRST_SEED = 10**7


class Sentences(Speech):
    """One run of words that nearly fills its sample, as the box cuts the sound for Moonshine."""

    shares: ClassVar = {"commands": 46, "librispeech": 30, "speechocean": 9, "an4": 5, "american": 7, "british": 3}
    lengths: ClassVar = {110: 1, 150: 3, 200: 4, 255: 4, 355: 3, 450: 1}

    def _sample(self, clips, length, chance):
        while True:
            start, end, said = run_of_words(chance.choice(clips)[1], length * 0.95, chance) or (0, 0, [])
            if end - start > length * 0.6:
                return [(start, end - start, chance.randint(0, (length - end + start) // 2))], said


class Lessons:
    """The losses of a batch. Words are charged as the box charges them, whatever the capitals and the commas."""

    def __init__(self, network, published):
        self._network, self._ear = network, Moonshine(published)
        self._spellings = cache(self._ear.spellings)

    def __call__(self, plan, sounds, dry):
        heard, chances = self._network.encode(sounds)
        counts, phones = [len(each) for each in plan.phones], torch.tensor(list(itertools.chain(*plan.phones)))
        said = functional.ctc_loss(
            chances.transpose(0, 1), phones, [heard.shape[1]] * len(counts), counts, reduction="sum", zero_infinity=True
        )
        words = self._words(heard, plan.texts)
        return torch.stack([words, said / sum(counts), (heard - self._as_published(dry)).abs().mean()])

    def _as_published(self, sounds):
        sounds = sounds / (2 * sounds.abs().amax(1, keepdim=True)) + torch.randn_like(sounds) * 2e-4
        return torch.from_numpy(self._ear.encoder.run(None, {"input_values": sounds.numpy()})[0])

    def _words(self, heard, texts):
        sentences = [self._ear.tokens(re.sub(r"^.|\bi\b", lambda at: at[0].upper(), text)) for text in texts]
        tokens = pad_sequence([torch.tensor([1, *each]) for each in sentences], batch_first=True)
        scores = self._network.decode(heard, tokens, tokens > 0)
        scores[:, self._ear.commas] -= 4
        wanted = [row for each in sentences for row in (*map(self._spellings, each), self._ear.endings)]
        wanted = pad_sequence(list(map(torch.tensor, wanted)), batch_first=True)
        right = scores.gather(1, wanted).masked_fill(wanted == 0, -torch.inf).logsumexp(1)
        return (scores.logsumexp(1) - right).mean()


class Orthogonal(torch.optim.Optimizer):
    """Muon's step, in which every direction of a thin matrix's momentum moves as far as every other."""

    def __init__(self, groups):
        super().__init__(groups, {})

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            for values in group["params"]:
                momentum = self.state[values].setdefault("momentum", torch.zeros_like(values))
                slope = values.grad.lerp(momentum.lerp_(values.grad, 1 - _MOMENTUM), _MOMENTUM)
                thin = slope if len(slope) < slope.shape[1] else slope.T
                powers, axes = torch.linalg.eigh((thin @ thin.T).double())
                step = (axes * (powers + powers[-1] * 1e-4 + 1e-30).rsqrt() @ axes.T).float() @ thin
                values.sub_(step if thin is slope else step.T, alpha=group["lr"] * thin.shape[1] ** 0.5)


def _optimisers(network):
    def group(rate, values):
        return {"params": list(values), "lr": _RATES[rate], "peak": _RATES[rate]}

    changes = network.changes
    thin = [group(end, (changes[name] for name in changes if name.endswith(end))) for end in ("up", "down")]
    rest = [
        group("vectors", (each for each in changes.values() if each.ndim == 1)),
        group("phones", network.phones.parameters()),
    ]
    return Orthogonal(thin), torch.optim.Adam(rest, betas=(0.9, 0.98))


def main():
    parser = argparse.ArgumentParser("python -m models.moonshine.train", description=__doc__)
    parser.add_argument("work", type=Path, help="as for models.phones.train")
    parser.add_argument("--steps", type=int, default=400)
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    published = fetch(replace(MOONSHINE, install=recut, is_whole=Path.exists), work := arguments.work)
    network, speech = Network(published), Sentences(work)
    mix = Mixer(speech, [soundfile.read(path)[0] for path in sorted(work.glob("rooms/*"))], 1600, "cpu")
    lessons, optimisers = Lessons(network, published), _optimisers(network)
    parts, checkpoint, done, losses = (network, *optimisers), work / "moonshine.pt", 0, []
    average = {name: values.detach().clone() for name, values in network.changes.items()}
    if checkpoint.exists():
        done, average, changes, *states = torch.load(checkpoint)
        for name, values in changes.items():
            network.changes[name].data = values.data
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(done + 1, arguments.steps + 1):
        torch.manual_seed(step)
        plan = speech.plan(_FIRST_SEED + step, _FRAMES)
        sounds, dry, *_ = mix.sounds(plan, amid_talk=0.5, speaking=1, dried=0.9, amid_noise=0.45)
        losses.append((loss := lessons(plan, sounds, dry)).detach())
        (loss @ torch.tensor(_WEIGHTS)).backward()
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(1, step / _WARMING, 1.5 * (1 - step / arguments.steps) + 0.1)
            optimiser.step()
            optimiser.zero_grad()
        for name, values in network.changes.items():
            average[name].lerp_(values.detach(), max(3 / (step + 2), 1 / _AVERAGED))
        if step % _SAVED_EVERY == 0 or step == arguments.steps:
            means = torch.stack(losses[-_SAVED_EVERY:]).mean(0)
            print(f"{step}:", *(f"{mean:.3f}" for mean in means), f"{time.process_time():.0f} s", flush=True)
            states = (part.state_dict() for part in parts)
            torch.save([step, average, network.changes, *states], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)


if __name__ == "__main__":
    main()
