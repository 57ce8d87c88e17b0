"""Trains the phone network, and resumes if it was stopped: python -m models.phones.train WORK"""

import argparse
import itertools
import time
from pathlib import Path

import soundfile
import torch
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader

from models.phones import network as networks
from models.phones.mixing import Mixer
from models.phones.spans import Speech

_RATE, _RATE_OF_THE_HEADS, _WARMING = 3e-4, 2e-3, 200
_FOR_SHARES = 8.0
_SEEDS_A_LEG = 10**6


class _Plans:
    def __init__(self, speech, frames, leg):
        self._speech, self._frames, self._leg = speech, frames, leg

    def __getitem__(self, step):
        return self._speech.plan(step + _SEEDS_A_LEG * (self._leg - 1), self._frames)


def _losses(network, plan, levels, shares, present):
    """Nats for each phone, and the error in the shares."""
    with torch.autocast(
        levels.device.type, torch.bfloat16, enabled=levels.is_cuda or torch.cpu._is_avx512_bf16_supported()
    ):
        chances, guessed = network(levels)
    counts = [len(phones) for phones in plan.phones]
    phones = torch.tensor(list(itertools.chain(*plan.phones))).to(levels.device)
    frames = [chances.shape[1]] * len(counts)
    said = functional.ctc_loss(chances.transpose(0, 1), phones, frames, counts, reduction="none", zero_infinity=True)
    heard = torch.where(present, said, -chances[..., 0].sum(1)).sum() / sum(counts)
    return heard, ((guessed - shares).square() * (levels + 0.7)).mean()


def _unseen(network, checks):
    with torch.no_grad():
        return (sum(torch.stack(_losses(network, *check)) for check in checks) / len(checks)).tolist()


def main():
    parser = argparse.ArgumentParser("python -m models.phones.train", description=__doc__)
    parser.add_argument("work", type=Path, help="holds corpus/, and measured echoes at 16 kHz in rooms/")
    parser.add_argument("--leg", type=int, default=1, help="the first starts from Whisper, the rest from what ships")
    parser.add_argument("--steps", type=int, default=4750)
    parser.add_argument("--frames", type=int, default=3600, help="in a batch")
    parser.add_argument("--rooms", type=int, default=1600)
    parser.add_argument("--report", type=int, default=250, metavar="STEPS")
    parser.add_argument("--workers", type=int, default=0, help="processes that plan batches, for a GPU")
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    work, device, start = arguments.work, "cuda" if torch.cuda.is_available() else "cpu", time.monotonic()
    network = (networks.from_whisper if arguments.leg == 1 else networks.as_shipped)().to(device)
    checkpoint, done = work / f"checkpoint-{arguments.leg}.pt", 0
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.96)).eval()
    inherited = [values for name, values in network.named_parameters() if not name.startswith("new")]
    groups = [{"params": inherited}, {"params": network.new.parameters()}]
    parts = (network, average, optimiser := torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True))
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    speech = Speech(work)
    mix = Mixer(speech, [soundfile.read(path)[0] for path in sorted(work.glob("rooms/*"))], arguments.rooms, device)
    torch.manual_seed(0)
    checks = [(plan, *mix(plan)) for plan in (speech.plan(-n, arguments.frames, kept_back=True) for n in range(12))]
    torch.manual_seed(done + arguments.leg)
    steps, total = range(done + 1, arguments.steps + 1), 0.0
    batches = _Plans(speech, arguments.frames, arguments.leg)
    plans = DataLoader(batches, None, sampler=steps, num_workers=arguments.workers, collate_fn=_same)
    print("unseen", *(f"{loss:.3f}" for loss in _unseen(network, checks)))
    print(f"{len(speech.sound) / 16_000 / 3600:.1f} hours, ready in {time.monotonic() - start:.0f} s", flush=True)
    for step, plan in zip(steps, plans, strict=True):
        share = min(1, 2 * (1 - step / arguments.steps) + 0.02) / arguments.leg**0.5
        # The heads settle first, or their noise would spoil what Whisper knows.
        optimiser.param_groups[0]["lr"] = _RATE * share * min(1, (step / _WARMING) ** 2)
        optimiser.param_groups[1]["lr"] = (
            _RATE_OF_THE_HEADS * share * min(1, step / _WARMING if arguments.leg > 1 else 1)
        )
        heard, shares = _losses(network, plan, *mix(plan))
        (heard + _FOR_SHARES * shares).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += heard.detach()
        if step % 10 == 0:
            average.update_parameters(network)
        if step % arguments.report == 0 or step == arguments.steps:
            unseen = " ".join(f"{loss:.3f}" for loss in _unseen(average, checks))
            print(
                f"{step}: {total / arguments.report:.3f}, unseen {unseen}, {time.monotonic() - start:.0f} s", flush=True
            )
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            networks.save(average.module, work / "network.pt")
            total = 0.0


def _same(plan):
    return plan


if __name__ == "__main__":
    main()
