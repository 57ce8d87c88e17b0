"""Trains one network on the rendered scenes, on one core, and writes it as ONNX. A stopped run resumes."""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch

from assistant.vision.dice.views import FACE, PORTRAIT
from models.dice.networks import finder_loss
from models.dice.train import Muon
from models.numerals import networks
from models.numerals.samples import Scenes

_PIP_FINDER = Path(__file__).parents[2] / "assistant" / "data" / "dice-finder.onnx"
_PLANS = {
    "finder": (lambda: networks.finder_from(_PIP_FINDER), finder_loss, Scenes.for_finder, 24, 1200, 0.3),
    "pose": (networks.Pose, networks.pose_loss, Scenes.for_pose, 200, 5000, 1),
    "face": (networks.Face, networks.face_loss, Scenes.for_face, 256, 4000, 1),
}
_INPUTS = {
    "finder": ({"pictures": (1, 3, 64, 64)}, {2: "rows", 3: "columns"}),
    "pose": ({"pictures": (1, 3, PORTRAIT, PORTRAIT), "bearings": (1, 4)}, {0: "count"}),
    "face": ({"pictures": (1, 3, FACE, FACE)}, {0: "count"}),
}


def _train(name, folder, steps, deadline):
    make, loss_of, batch_of, batch_size, _, pace = _PLANS[name]
    torch.manual_seed(0)
    network = make().to(memory_format=torch.channels_last)
    inner = [weight for weight in network.parameters() if weight.ndim > 1 and len(weight) >= 32 and weight.shape[1] > 4]
    rest = [weight for weight in network.parameters() if not any(weight is each for each in inner)]
    parts = (network, Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.98), foreach=True))
    checkpoint, step, losses = folder / f"{name}.checkpoint", 0, []
    if checkpoint.exists():
        step, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    scenes = Scenes(folder)
    while step < steps and time.monotonic() < deadline:
        given, wanted = batch_of(scenes, np.random.default_rng(step), batch_size)
        with torch.autocast("cpu", torch.bfloat16):
            output = network(*given)
        loss = loss_of(output, *wanted)
        network.zero_grad()
        loss.backward()
        for optimiser, peak in zip(parts[1:], (0.02, 0.004), strict=True):
            optimiser.param_groups[0]["lr"] = pace * peak * min((step + 1) / 30, 1.01 - step / steps)
            optimiser.step()
        step += 1
        losses.append(loss.item())
        if step % 100 == 0:
            print(
                f"{name}: step {step} of {steps}, loss {np.mean(losses[-100:]):.3f}, {time.process_time():.0f} s",
                flush=True,
            )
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
    inputs, free = _INPUTS[name]
    torch.onnx.export(
        _train(name, arguments.folder, arguments.steps or _PLANS[name][-2], deadline),
        tuple(torch.zeros(shape) for shape in inputs.values()),
        arguments.folder / f"numeral-{name}.onnx",
        input_names=list(inputs),
        dynamic_axes=dict.fromkeys(inputs, free),
        opset_version=13,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
