"""Adapts Moonshine's encoder, and resumes if it was stopped: python -m models.moonshine.train WORK"""

import argparse
import itertools
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

import soundfile
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from assistant.downloads.fetching import fetch
from assistant.downloads.moonshine import MOONSHINE, recut
from assistant.speech.recognising.moonshine import Moonshine
from models.moonshine.network import Network
from models.phones.mixing import Mixer
from models.phones.spans import Speech

_RATES = {"up": 6e-4, "down": 2e-4, "vectors": 1e-3, "phones": 3e-3}
_WEIGHTS = (1.0, 0.3, 15.0)
"""Of the words, the phones and the likeness to what the published encoder makes of the speaker alone."""
_WARMING, _MOMENTUM = 10, 0.9
_FRAMES, _SAVED_EVERY = 1800, 25
_FIRST_SEED = 10**7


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
        sentences = [self._ear.tokens(text.capitalize().replace(" i ", " I ").replace(" i'", " I'")) for text in texts]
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
    parser.add_argument("--steps", type=int, default=350)
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    published = fetch(replace(MOONSHINE, install=recut, is_whole=Path.exists), work := arguments.work)
    network, speech = Network(published), Speech(work)
    mix = Mixer(speech, [soundfile.read(path)[0] for path in sorted(work.glob("rooms/*"))], 1600, "cpu")
    lessons, optimisers = Lessons(network, published), _optimisers(network)
    parts, checkpoint, done, losses = (network, *optimisers), work / "moonshine.pt", 0, []
    if checkpoint.exists():
        done, changes, *states = torch.load(checkpoint)
        for name, values in changes.items():
            network.changes[name].data = values.data
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(done + 1, arguments.steps + 1):
        torch.manual_seed(step)
        plan = speech.plan(_FIRST_SEED + step, _FRAMES)
        sounds, dry, *_ = mix.sounds(plan, amid_talk=0.55, speaking=1, dried=0.9)
        losses.append((loss := lessons(plan, sounds, dry)).detach())
        (loss @ torch.tensor(_WEIGHTS)).backward()
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(1, step / _WARMING, 2.5 * (1 - step / arguments.steps) + 0.02)
            optimiser.step()
            optimiser.zero_grad()
        if step % _SAVED_EVERY == 0 or step == arguments.steps:
            means = torch.stack(losses[-_SAVED_EVERY:]).mean(0)
            print(f"{step}:", *(f"{mean:.3f}" for mean in means), f"{time.process_time():.0f} s", flush=True)
            torch.save([step, network.changes, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)


if __name__ == "__main__":
    main()
