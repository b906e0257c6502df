"""Trains a small network over named features, and writes the weights that src/model/feed-forward.ts reads.

A row of the input is `{"features": {name: value}, "targets": {output: 0 to 1}, "heldOut": bool}`. It may lack any
output, and then says nothing of it. Held-out rows choose the epoch, and are what the printed figures are measured on.
"""

from __future__ import annotations

import base64
import copy
import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

Row = dict[str, Any]


@dataclass
class Table:
    """Rows padded to one width with values of 0. A target that a row lacks is NaN."""

    features: Tensor  # rows, width
    values: Tensor  # rows, width
    targets: Tensor  # rows, outputs

    @staticmethod
    def of(rows: list[Row], features: list[str], outputs: list[str]) -> Table:
        number = {name: i for i, name in enumerate(features)}
        shape = (len(rows), max(len(row["features"]) for row in rows))
        numbers, values = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
        for i, row in enumerate(rows):
            known = [name for name in row["features"] if name in number]
            numbers[i, : len(known)] = [number[name] for name in known]
            values[i, : len(known)] = [row["features"][name] for name in known]
        targets = [[row["targets"].get(name, float("nan")) for name in outputs] for row in rows]
        return Table(torch.from_numpy(numbers), torch.from_numpy(values), torch.tensor(targets, dtype=torch.float32))


class FeedForward(nn.Module):
    def __init__(self, features: int, hidden: list[int], outputs: int, dropout: float) -> None:
        super().__init__()
        self.first = nn.EmbeddingBag(features, hidden[0], mode="sum")
        nn.init.normal_(self.first.weight, std=0.05)
        self.bias = nn.Parameter(torch.zeros(hidden[0]))
        self.later = nn.ModuleList(nn.Linear(*sizes) for sizes in pairwise([*hidden, outputs]))
        self.dropout = nn.Dropout(dropout)

    def forward(self, features: Tensor, values: Tensor) -> Tensor:
        sums: Tensor = self.first(features, per_sample_weights=self.dropout(values)) + self.bias
        for layer in self.later:
            sums = layer(sums.relu())
        return sums

    def layers(self) -> list[dict[str, Any]]:
        later = [(layer.weight.T, layer.bias) for layer in self.later.modules() if isinstance(layer, nn.Linear)]
        return [rounded(weight, bias) for weight, bias in [(self.first.weight, self.bias), *later]]


def rounded(weight: Tensor, bias: Tensor) -> dict[str, Any]:
    scale = float(f"{weight.detach().abs().max() / 127:.4g}")
    rows = (weight.detach() / scale).round().clamp(-127, 127).to(torch.int8).numpy().tobytes()
    return {"rows": base64.b64encode(rows).decode(), "scale": scale, "bias": [round(x, 4) for x in bias.tolist()]}


def loss_of(logits: Tensor, targets: Tensor) -> Tensor:
    known = ~targets.isnan()
    return nn.functional.binary_cross_entropy_with_logits(logits[known], targets[known], reduction="sum") / len(logits)


def area_under_curve(scores: Tensor, targets: Tensor) -> float:
    """The chance that a yes outranks a no. A target between 0 and 1 counts in part as each."""
    yes = targets[scores.argsort()].double()
    return float((yes * ((1 - yes).cumsum(0) - (1 - yes) / 2)).sum() / (yes.sum() * (1 - yes).sum()))


def fit(train: Table, held: Table, model: FeedForward, args: Namespace) -> FeedForward:
    optimiser = torch.optim.AdamW(model.parameters(), lr=args.rate, weight_decay=args.decay, fused=True)
    steps = args.epochs * -(-len(train.targets) // args.batch)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.02, steps)
    best, least = model, float("inf")
    for _ in range(args.epochs):
        model.train()
        for batch in torch.randperm(len(train.targets)).split(args.batch):
            optimiser.zero_grad()
            loss_of(model(train.features[batch], train.values[batch]), train.targets[batch]).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            loss = float(loss_of(model.eval()(held.features, held.values), held.targets))
        print(f"held-out loss {loss:.4f}")
        if loss < least:
            best, least = copy.deepcopy(model), loss
    return best


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rows", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--hidden", type=int, nargs="+", default=[32], help="the width of each hidden layer")
    parser.add_argument("--min-count", type=int, default=5, help="a feature in fewer training rows is left out")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--batch", type=int, default=256)
    parser.add_argument("--rate", type=float, default=0.005)
    parser.add_argument("--decay", type=float, default=0.1)
    parser.add_argument("--dropout", type=float, default=0.0, help="of the features")


def run(args: Namespace) -> None:
    with args.rows.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    train, held = ([row for row in rows if bool(row.get("heldOut")) == out] for out in (False, True))
    if not train or not held:
        raise ValueError(f"{args.rows} needs some rows with heldOut and some without.")
    counts = Counter(name for row in train for name in row["features"])
    features = sorted(name for name, count in counts.items() if count >= args.min_count)
    outputs = sorted({name for row in train for name in row["targets"]})
    torch.manual_seed(0)
    table = Table.of(held, features, outputs)
    model = FeedForward(len(features), args.hidden, len(outputs), args.dropout)
    model = fit(Table.of(train, features, outputs), table, model, args)
    with torch.no_grad():
        logits = model(table.features, table.values)
    for name, scores, targets in zip(outputs, logits.T, table.targets.T, strict=True):
        known = ~targets.isnan()
        print(f"{name}: AUC {area_under_curve(scores[known], targets[known]):.3f} on {int(known.sum())} held-out rows")
    weights = {"features": features, "outputs": outputs, "layers": model.layers()}
    args.weights.write_text(json.dumps(weights, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
