"""`python -m models.cubes.train finder|ink FOLDER STEPS`: trains on rendered shards, and writes the ONNX file.

It keeps a checkpoint in the folder, so a run that is cut short goes on where it stopped.
"""

import pickle
import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from models.cubes.networks import Finder, Inker

_CROP, _CELL, _USUAL_HALF_SIDE = 160, 8, 18
_CELLS = np.stack(np.meshgrid(*[np.arange(_CROP // _CELL) * _CELL + (_CELL - 1) / 2] * 2))


def _ellipse(stretch):
    """The matrix logarithm of the face's ellipse: its size, two numbers for how it is squashed, and their length."""
    values, vectors = np.linalg.eigh(stretch @ stretch.T)
    log = vectors * np.log(values) / 2 @ vectors.T
    along, across = (log[0, 0] - log[1, 1]) / 2, log[0, 1]
    return np.trace(log) / 2 - np.log(_USUAL_HALF_SIDE), along, across, np.hypot(along, across)


def _crop(rng, scene):
    picture, side, lean, tops, are_dice = scene
    wanted = np.exp(rng.uniform(*np.log(rng.choice([(21, 60), (60, 130), (4, 12)], p=(0.84, 0.12, 0.04)))))
    size = round(len(picture) * wanted / side)
    span = min(len(picture), round(_CROP * len(picture) / size))
    corner, shown = rng.integers(0, len(picture) - span + 1, 2), min(size, _CROP)
    part = picture[corner[1] : corner[1] + span, corner[0] : corner[0] + span]
    part = cv2.resize(part, (shown, shown), interpolation=cv2.INTER_AREA if shown < span else cv2.INTER_LINEAR)
    part = cv2.copyMakeBorder(part, 0, _CROP - shown, 0, _CROP - shown, cv2.BORDER_CONSTANT)
    target = np.zeros((10, *_CELLS.shape[1:]), np.float32)  # two heats, six to regress, and a weight for each kind
    target[8] = 1
    mirror, transpose = rng.random() < 0.5, lean < 25 and rng.random() < 0.5
    for top, is_die in zip(tops, are_dice, strict=True):
        top = np.column_stack([top[:, :2], top[:, 2] - corner + 0.5]) * shown / span - [0, 0, 0.5]
        half = np.sqrt(abs(np.linalg.det(top[:, :2])))
        inset = min(top[:, 2].min(), shown - top[:, 2].max())
        if inset < -half or wanted < 15:
            continue
        top = np.array([[0, 0, _CROP - 1] - top[0], top[1]]) if mirror else top
        top = top[::-1] if transpose else top
        way = top[:, 2, None, None] - _CELLS
        heat = np.exp(-(way**2).sum(0) / (2 * max(4.5, 0.36 * half) ** 2))
        if inset < 0.3 * half or half > 34:
            target[8][heat > 0.02] = 0
        if inset > 0:
            heat /= heat.max()
            target[int(is_die)] = np.maximum(target[int(is_die)], heat)
            near = heat > np.maximum(target[9], 0.15)
            target[2:4, near], target[9, near] = way[:, near] / _USUAL_HALF_SIDE, heat[near]
            target[4:8, near] = np.array(_ellipse(top[:, :2]))[:, None]
    part = part[:, ::-1] if mirror else part
    return part.transpose(1, 0, 2) if transpose else part, target


def _tensor(pictures):
    """With each picture's exposure and colour nudged, and now and then taken away."""
    x = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()
    count = len(x)
    gain = torch.empty(count, 1, 1, 1).uniform_(0.7, 1.25) * torch.empty(count, 3, 1, 1).uniform_(0.93, 1.07) / 255
    x[: count // 8] = x[: count // 8].mean(1, keepdim=True)
    return (x * gain).clamp_(0, 1)


def finder_loss(network, rng, scenes):
    pictures, targets = zip(*(_crop(rng, scenes[at]) for at in rng.integers(len(scenes), size=16)), strict=True)
    target, out = torch.from_numpy(np.stack(targets)), network(_tensor(pictures)).float()
    heat, near = target[:, :2], target[:, 9:]
    wrong = entropy(out[:, :2], heat, reduction="none") * ((out[:, :2].sigmoid() - heat).abs() + 0.02)
    off = (out[:, 2:] - target[:, 2:8]).abs() * torch.tensor([1, 1, 2, 2, 2, 2]).view(6, 1, 1)
    return torch.stack([3 * (wrong * target[:, 8:9]).sum(), (off * near).sum()]) / (near.sum() + 10)


def ink_loss(network, rng, patches):
    batch, blank = [patches[at] for at in rng.integers(len(patches), size=32)], np.zeros((80, 80), np.uint8)
    is_cube = torch.tensor([ink is not None for _, ink in batch]).float()
    turns = int(rng.integers(4))
    inks = torch.from_numpy(np.stack([np.rot90(blank if ink is None else ink, turns) for _, ink in batch])) / 255
    ink, verdict = network(_tensor([np.rot90(patch, turns) for patch, _ in batch]))
    wrong = entropy(ink[:, 0].float(), inks, reduction="none").mean((1, 2))
    return torch.stack([8 * (wrong * is_cube).mean(), 0.3 * entropy(verdict.flatten().float(), is_cube)])


def train(kind, folder, steps):
    network, loss_of, size = (Finder(), finder_loss, _CROP) if kind == "finder" else (Inker(), ink_loss, 80)
    network = network.to(memory_format=torch.channels_last)
    samples = [sample for shard in sorted(folder.glob(f"*.{kind}")) for sample in pickle.loads(shard.read_bytes())]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    checkpoint, start, recent = folder / f"{kind}.pt", 0, []
    if checkpoint.exists():
        start, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    rng = np.random.default_rng(start)
    for step in range(start + 1, steps + 1):
        optimizer.param_groups[0]["lr"] = 5e-3 * min(step / 100, 1, 0.01 + 1.6 * (1 - step / steps))
        with torch.autocast("cpu", torch.bfloat16):
            losses = loss_of(network, rng, samples)
        optimizer.zero_grad()
        losses.sum().backward()
        optimizer.step()
        recent.append(losses.detach())
        if step % 250 == 0:
            print(step, torch.stack(recent[-250:]).mean(0).tolist(), flush=True)
            torch.save((step, network.state_dict(), optimizer.state_dict()), checkpoint)
    outputs = ["cells"] if kind == "finder" else ["ink", "verdict"]
    torch.onnx.export(
        network.eval().to(memory_format=torch.contiguous_format),
        (torch.zeros(1, 3, size, size),),
        Path(__file__).parents[2] / "assistant" / "data" / f"cube-{kind}.onnx",
        input_names=["picture"],
        output_names=outputs,
        dynamic_axes={"picture": {2: "height", 3: "width"} if kind == "finder" else {0: "count"}},
        opset_version=13,
        dynamo=False,
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    train(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
