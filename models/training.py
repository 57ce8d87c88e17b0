"""Trains one of the dice's networks on rendered scenes, on one core, and writes it as ONNX. A stopped run resumes."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import nn

_PACE_IF_GOING_ON = 0.4
_WARMING_STEPS, _COOLING_SHARE, _STEPS_A_REPORT = 30, 0.5, 100


@dataclass(frozen=True)
class Plan:
    """`batch` gives the network's inputs, and what `loss` wants after its output. `review` is shown each result.

    `inputs` has the shape of each, whose `free` axes may have any length. `start` is a network to go on from.
    A network that is `halved` has its weights stored in 16 bits, and nothing can go on from it.
    """

    network: Callable
    loss: Callable
    batch: Callable
    batch_size: int
    steps: int
    inputs: dict[str, tuple[int, ...]]
    free: dict[int, str]
    start: Path | None = None
    review: Callable = lambda scenes, rng, output, wanted: None
    halved: bool = False


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal, which needs far fewer steps than Adam. PyTorch's own takes no convolutions."""

    def __init__(self, weights):
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self):
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.08)
            update = weight.grad.lerp(momentum, 0.92).flatten(1)
            update /= update.norm() + 1e-7
            for _ in range(4):
                square = update @ update.T
                update = (2.0315 * square @ square - 4.775 * square + 3.4445 * torch.eye(len(square))) @ update
            weight.mul_(1 - rate * 0.03).sub_(update.view(weight.shape), alpha=rate)


def _with_weights(network, path):
    """Exporting has folded each normalisation into its convolution, so the network goes on without them.

    Any layers beyond the saved ones start from nothing.
    """
    graph = onnx.load(path).graph
    saved = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    for block in list(network.modules()):
        if isinstance(block, nn.Sequential) and isinstance(block[1], nn.BatchNorm2d):
            block[1] = nn.Identity()
    layers = [each for each in network.modules() if isinstance(each, nn.Conv2d | nn.Linear)]
    for layer, node in zip(layers, (node for node in graph.node if node.op_type in ("Conv", "Gemm")), strict=False):
        layer.weight, layer.bias = (nn.Parameter(saved[name]) for name in node.input[1:])
    return network


def _halve(path):
    model = onnx.load(path)
    for each in model.graph.initializer:
        if each.data_type == onnx.TensorProto.FLOAT:
            name = each.name
            each.CopyFrom(
                onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(each).astype(np.float16), f"{name}16")
            )
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [each.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)


def _train(plan, scenes, checkpoint, steps, deadline):
    torch.manual_seed(0)
    network, pace = (
        (_with_weights(plan.network(), plan.start), _PACE_IF_GOING_ON) if plan.start else (plan.network(), 1)
    )
    network = network.to(memory_format=torch.channels_last)
    inner = [weight for weight in network.parameters() if weight.ndim > 1 and len(weight) >= 32 and weight.shape[1] > 4]
    rest = [weight for weight in network.parameters() if not any(weight is each for each in inner)]
    parts = (network, Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.98), foreach=True))
    step, losses = 0, []
    if checkpoint.exists():
        step, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    while step < steps and time.monotonic() < deadline:
        rng = np.random.default_rng(step)
        given, wanted = plan.batch(scenes, rng, plan.batch_size)
        output = network(*given)
        loss = plan.loss(output, *wanted)
        plan.review(scenes, rng, output, wanted)
        network.zero_grad()
        loss.backward()
        heat = min((step + 1) / _WARMING_STEPS, 1, (1.005 - step / steps) / _COOLING_SHARE)
        for optimiser, peak in zip(parts[1:], (0.014, 0.003), strict=True):
            optimiser.param_groups[0]["lr"] = pace * peak * heat
            optimiser.step()
        step += 1
        losses.append(loss.item())
        if step % _STEPS_A_REPORT == 0 or step == steps or time.monotonic() >= deadline:
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            recent = np.mean(losses[-_STEPS_A_REPORT:])
            print(
                f"{checkpoint.stem}: step {step} of {steps}, loss {recent:.3f}, {time.process_time():.0f} s", flush=True
            )
    return network.eval().to(memory_format=torch.contiguous_format)


def main(family, plans, load_scenes):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=plans)
    parser.add_argument("folder", type=Path, help="holds the scenes, and takes the checkpoint and the network")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--start", type=Path, help="go on from this network, such as the one that ships")
    parser.add_argument("--seconds", type=float, default=np.inf, help="stop after this long")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    plan, path = plans[arguments.network], arguments.folder / f"{family}-{arguments.network}.onnx"
    plan = replace(plan, start=arguments.start or plan.start)
    steps, deadline = arguments.steps or plan.steps, time.monotonic() + arguments.seconds
    torch.onnx.export(
        _train(plan, load_scenes(arguments.folder), path.with_suffix(".checkpoint"), steps, deadline),
        tuple(torch.zeros(shape) for shape in plan.inputs.values()),
        path,
        input_names=list(plan.inputs),
        dynamic_axes=dict.fromkeys(plan.inputs, plan.free),
        opset_version=13,
        dynamo=False,
    )
    if plan.halved:
        _halve(path)
