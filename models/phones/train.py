"""Trains the phone network, and resumes if it was stopped: python -m models.phones.train WORK"""

import argparse
import itertools
import time
from pathlib import Path

import torch
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, IterableDataset

from models.phones.network import export, from_whisper
from models.phones.samples import Samples

_RATE, _RATE_OF_THE_NEW_LAYER = 2.2e-4, 2e-3
_WARMING = 200
_REPORT_EVERY = 250


class _Batches(IterableDataset):
    def __init__(self, samples):
        self._samples = samples

    def __iter__(self):
        return map(_tensors, self._samples)


def _tensors(batch):
    levels, phones = batch
    flat = torch.tensor(list(itertools.chain(*phones)), dtype=torch.long)
    return torch.from_numpy(levels), flat, torch.tensor(list(map(len, phones)))


def _loss(network, levels, phones, counts):
    """In nats for each phone."""
    chances = network(levels).transpose(0, 1)
    frames = torch.full_like(counts, len(chances))
    return functional.ctc_loss(chances, phones, frames, counts, reduction="sum", zero_infinity=True) / counts.sum()


def main():
    parser = argparse.ArgumentParser("python -m models.phones.train", description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=5250)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network, checkpoint, done = from_whisper(), arguments.work / "checkpoint.pt", 0
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97))
    inherited = [values for name, values in network.named_parameters() if not name.startswith("phones")]
    optimiser = torch.optim.AdamW(
        [{"params": inherited}, {"params": network.phones.parameters()}], betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    parts = (network, average, optimiser)
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    checks = list(itertools.islice(_Batches(Samples(arguments.work, 0, kept_back=True)), 12))
    batches = DataLoader(_Batches(Samples(arguments.work, done)), batch_size=None, num_workers=1, prefetch_factor=16)
    total, start = 0.0, time.monotonic()
    for step, batch in zip(range(done + 1, arguments.steps + 1), batches, strict=False):
        share = min(1, 2 * (1 - step / arguments.steps) + 0.02)
        # The new layer settles first, or its noise would spoil what Whisper knows.
        optimiser.param_groups[0]["lr"] = _RATE * share * min(1, (step / _WARMING) ** 2)
        optimiser.param_groups[1]["lr"] = _RATE_OF_THE_NEW_LAYER * share
        (loss := _loss(network, *batch)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        total += loss.item()
        if step % 10 == 0:
            average.update_parameters(network)
        if step % _REPORT_EVERY == 0 or step == arguments.steps:
            with torch.no_grad():
                unseen = sum(_loss(average, *check).item() for check in checks) / len(checks)
            seconds = time.monotonic() - start
            print(f"{step}: {total / _REPORT_EVERY:.3f}, unseen {unseen:.3f}, {seconds:.0f} s", flush=True)
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            export(average.module, arguments.work / "network.npz")
            total = 0.0


if __name__ == "__main__":
    main()
