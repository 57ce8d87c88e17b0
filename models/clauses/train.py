"""Trains the clause network on one core, and writes `assistant/data/clauses.npz`."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from assistant.language.stems import ENDINGS, UNKNOWN, parted
from models.clauses import vectors
from models.clauses.lines import Lines
from models.clauses.wordings import MARKS, Wordings
from models.training import Muon

_ROLES = ("", "who", "other", "amount", "thing", "keep")
_MASKS = (UNKNOWN, "@hero", "@foe", "@new", "@num", "@thing", "@cube", "@way", "'s", ",", ".", "?")
_WIDTH, _HIDDEN, _SIGNS, _BATCH = 64, 80, 256, 64
_FROM_PATTERNS = 0.35
_FORGOTTEN, _MISTAKEN = 0.02, 0.08
"""How often a word is hidden, and how often one of its nearest neighbours stands in for it."""


class Network(nn.Module):
    """A word's own vector is often withheld, so that the network learns to go by what it knew beforehand."""

    def __init__(self, known, acts):
        super().__init__()
        self.known, self.project = known, nn.Linear(known.shape[1], _WIDTH, bias=False)
        self.own, self.ending = nn.Embedding(len(known), _WIDTH, sparse=True), nn.Embedding(len(ENDINGS), _WIDTH)
        nn.init.zeros_(self.own.weight.data[len(_MASKS) :])
        self.layers = nn.LSTM(_WIDTH, _HIDDEN, 2, batch_first=True, bidirectional=True)
        self.marks = nn.Linear(2 * _HIDDEN, len(_ROLES) + 1)
        self.signs, self.act = nn.Linear(2 * _HIDDEN + _WIDTH, _SIGNS), nn.Linear(_SIGNS, acts)

    def forward(self, stems, endings, begins):
        """The act of each clause, from the strongest signs among its words; and each word's role and edge."""
        is_given = (stems < len(_MASKS)) | (torch.rand(stems.shape) > 0.25)
        words = self.project(self.known[stems]) + self.own(stems) * is_given[..., None] + self.ending(endings)
        states = self.layers(nn.functional.dropout(words, 0.1))[0]
        signs, clause = self.signs(torch.cat([states, words], 2)).flatten(0, 1), begins.flatten().cumsum(0) - 1
        strongest = torch.zeros(clause[-1] + 1, _SIGNS).scatter_reduce(
            0, clause[:, None].expand_as(signs), signs, "amax"
        )
        return self.act(nn.functional.dropout(strongest, 0.15)), *self.marks(states).flatten(0, 1).split(len(_ROLES), 1)


def _known(work, lines):
    if not (file := work / "vectors.npz").exists():
        wordings = Wordings(0)
        texts = [*(wordings.line() for _ in range(30000)), *lines.written]
        stems, meanings = vectors.make({word.text for line in texts for word in line})
        np.savez(file, stems=stems, meanings=meanings)
    saved, classes = np.load(file), vectors.word_classes().values()
    stems = [*_MASKS, *saved["stems"].tolist()]
    meanings = torch.cat([torch.zeros(len(_MASKS), saved["meanings"].shape[1]), torch.tensor(saved["meanings"])])
    return stems, meanings, torch.tensor([[3.0 * (stem in words) for words in classes] for stem in stems])


def _batches(wordings, lines, count, stems, meanings, acts):
    """Lines of one length go together, so that nothing is padded."""
    row_of, chance, waiting = {stem: row for row, stem in enumerate(stems)}, wordings.chance, defaultdict(list)
    directions, seen = nn.functional.normalize(meanings), {}

    def coded(word):
        if word.text not in seen:
            stem, ending = parted(word.text, row_of)
            is_small = len(stem) < 4 or stem in _MASKS
            near = [] if is_small else (directions @ directions[row_of[stem]]).topk(6).indices.tolist()
            seen[word.text] = row_of[stem], ENDINGS.index(ending), near
        row, ending, near = seen[word.text]
        if near and (luck := chance.random()) < _MISTAKEN:
            row = row_of[UNKNOWN] if luck < _FORGOTTEN else chance.choice(near)
        return row, ending, acts.index(word.act) if word.act else 0, _ROLES.index(word.role), word.begins

    while count:
        words = (wordings if chance.random() < _FROM_PATTERNS else lines).line()
        is_unmarked = chance.random() < 0.25  # as a recogniser gives it
        line = [coded(word) for word in words if not (is_unmarked and word.text in MARKS)]
        waiting[len(line)].append(line)
        if len(waiting[len(line)]) == _BATCH:
            count -= 1
            yield torch.tensor(waiting.pop(len(line))).unbind(-1)


def _export(network, stems, wordings, lines, file):
    acts, listed = list(wordings.weights), set(stems)
    seen = (wordings.words_of(act) | lines.words_of(act) for act in acts)
    taught = [" ".join(sorted({parted(word, listed)[0] for word in words} - {UNKNOWN})) for words in seen]
    table = (network.project(network.known) + network.own.weight).detach()
    scales = table.abs().amax(1, keepdim=True) / 127
    weights = {
        name: each.half().numpy()
        for name, each in network.state_dict().items()
        if name.startswith(("layers", "marks", "signs", "act", "ending"))
    }
    names = {"stems": stems, "acts": acts, "roles": _ROLES, "taught": taught}
    texts = {name: np.frombuffer("|".join(each).encode(), np.uint8) for name, each in names.items()}
    np.savez_compressed(
        file, table=(table / scales).round().char().numpy(), scales=scales.half().numpy(), **texts, **weights
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the word vectors, which are made once")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("assistant/data/clauses.npz"))
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    arguments.work.mkdir(exist_ok=True)
    wordings, lines = Wordings(arguments.seed), Lines(arguments.seed)
    stems, meanings, classes = _known(arguments.work, lines)
    acts = list(wordings.weights)
    network = Network(torch.cat([meanings, classes], 1), len(acts))
    matrices = [each for each in (*network.layers.parameters(), network.signs.weight) if each.dim() == 2]
    turned = [each.data.T for each in matrices]  # Muon is quick on a matrix with few rows
    others = [each for each in network.parameters() if not any(each is m for m in (*matrices, network.own.weight))]
    rates = {
        Muon(turned): 0.04,
        torch.optim.AdamW(others, weight_decay=0.05, fused=True): 5e-3,
        torch.optim.SparseAdam([network.own.weight]): 2e-2,
    }
    batches = _batches(wordings, lines, arguments.steps, stems, meanings, acts)
    for step, (rows, endings, act, role, begins) in enumerate(batches):
        network.zero_grad()
        of_acts, of_roles, of_edges = network(rows, endings, begins)
        losses = (
            cross_entropy(of_acts, act[begins > 0]),
            cross_entropy(of_roles, role.flatten()),
            2 * binary_cross_entropy_with_logits(of_edges.flatten(), begins.flatten().float()),
        )
        sum(losses).backward()
        nn.utils.clip_grad_norm_([*matrices, *others], 1)
        for view, matrix in zip(turned, matrices, strict=True):
            view.grad = matrix.grad.T
        for optimizer, rate in rates.items():
            optimizer.param_groups[0]["lr"] = rate * min((step + 1) / 30, 1, 1.6 * (1 - step / arguments.steps))
            optimizer.step()
        if step % 100 == 0:
            print(step, *(f"{loss.item():.3f}" for loss in losses), flush=True)
    _export(network, stems, wordings, lines, arguments.out)


if __name__ == "__main__":
    main()
