"""Trains one network on the rendered scenes, on one core, and writes it as ONNX. A stopped run resumes."""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch

from assistant.vision.dice.views import CLOSE_UP
from models.dice import networks
from models.dice.samples import Scenes

_PLANS = {
    "finder": (networks.Finder, networks.finder_loss, Scenes.for_finder, 32, 12_000),
    "reader": (networks.Reader, networks.reader_loss, Scenes.for_reader, 96, 8_000),
}


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal, which needs far fewer steps than Adam. PyTorch's own takes no convolutions."""

    def __init__(self, weights):
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self):
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.08)
            update = weight.grad.lerp(momentum, 0.92).flatten(1).bfloat16()
            update /= update.norm() + 1e-7
            for _ in range(4):
                square = update @ update.T
                update = 3.4445 * update + (2.0315 * square @ square - 4.775 * square) @ update
            weight.mul_(1 - rate * 0.03).sub_(update.view(weight.shape), alpha=rate)


def _train(name, folder, steps, deadline):
    make, loss_of, batch_of, batch_size, _ = _PLANS[name]
    torch.manual_seed(0)
    network = make().to(memory_format=torch.channels_last)
    inner = [weight for weight in network.parameters() if weight.ndim > 1 and len(weight) >= 16]
    rest = [weight for weight in network.parameters() if weight.ndim == 1 or len(weight) < 16]
    parts = (network, Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.98), foreach=True))
    checkpoint, step, losses = folder / f"{name}.checkpoint", 0, []
    if checkpoint.exists():
        step, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    scenes = Scenes(folder)
    while step < steps and time.monotonic() < deadline:
        rng = np.random.default_rng(step)
        pictures, *wanted = map(torch.from_numpy, batch_of(scenes, rng, batch_size))
        with torch.autocast("cpu", torch.bfloat16):
            output = network(pictures.permute(0, 3, 1, 2))
        loss = loss_of(output, *wanted)
        if name == "reader":
            scenes.note_misses(
                rng, 1 - output[0].detach()[:, :8].float().softmax(1)[range(batch_size), wanted[0]].numpy()
            )
        network.zero_grad()
        loss.backward()
        for optimiser, peak in zip(parts[1:], (0.02, 0.004), strict=True):
            optimiser.param_groups[0]["lr"] = peak * min((step + 1) / 50, 1.01 - step / steps)
            optimiser.step()
        step += 1
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-250:]):.3f}", flush=True)
    torch.save([step, *(part.state_dict() for part in parts)], checkpoint)
    return network.eval().to(memory_format=torch.contiguous_format)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=_PLANS)
    parser.add_argument("folder", type=Path, help="holds the scenes, and takes the checkpoint and the network")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seconds", type=float, default=np.inf, help="stop after this long")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    name, deadline = arguments.network, time.monotonic() + arguments.seconds
    network = _train(name, arguments.folder, arguments.steps or _PLANS[name][-1], deadline)
    torch.onnx.export(
        network,
        torch.zeros(1, 3, CLOSE_UP, CLOSE_UP),
        arguments.folder / f"{name}.onnx",
        input_names=["pictures"],
        output_names=["maps"] if name == "finder" else ["numbers", "pips"],
        dynamic_axes={"pictures": {2: "rows", 3: "columns"} if name == "finder" else {0: "count"}},
        opset_version=13,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
