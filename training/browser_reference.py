"""Writes the loss, gradients and updated weights that the browser's trainer must reproduce, on a tiny model.

python training/browser_reference.py tests/fixtures/train
"""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from random import Random

import torch
import torch.nn.functional as F
from safetensors.torch import save_file
from torch import Tensor

from askwright_training import objective, views, windows
from askwright_training.model import NEVER, QuestionModel, Sizes, WordList
from askwright_training.tasks import TYPICAL_LENGTH
from askwright_training.tokens import ONE_SENTENCE, PAD, SEP, UNK

SIZES = Sizes(layers=2, hidden=16, heads=2, vocabulary=140, positions=80)
SHORTLIST = [UNK, SEP, *range(104, 116), PAD, PAD]
UPDATE = {"steps": 2, "learningRate": 0.01, "weightDecay": 0.1, "clip": 0.5}
FURTHER_VIEW = 0.7

# The questions hold pieces that are listed (104), copied (120), both (110), copied from two places (121) and out of
# reach (139). One passage holds [UNK], which cannot be copied.
EXAMPLES = [
    ([120, 121, 110], [122, 123], [121, UNK, 124], [104, 120, 110, 121, 139, 105]),
    ([], [125], [126, 127], [106, 127, 105]),
    ([128, 129, 130, 131, 132, 111, 133, 134], [135, 136, 137], [], [107, 111, 129, 130, 108, 138, 105]),
]


def tiny_model() -> QuestionModel:
    torch.manual_seed(0)
    model = QuestionModel(SIZES, WordList(SHORTLIST, []))
    with torch.no_grad():
        for parameter in model.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
        model.vocab.bias[model.shortlist == PAD] = NEVER
    return model


def loss_of(model: QuestionModel, first: list[views.View], further: list[views.View]) -> Tensor:
    """`tasks.writing_loss`, with the views given and not drawn."""
    passage = objective.read(model, [windows.marked(*example[:3]) for example in EXAMPLES], ONE_SENTENCE)
    lengths = torch.tensor([len(example[3]) for example in EXAMPLES])
    total = objective.slot_losses(model, passage, first).sum()
    total = total + FURTHER_VIEW * objective.slot_losses(model, passage, further).sum()
    total = total + F.cross_entropy(passage.length_logits, lengths, reduction="sum")
    return total / (TYPICAL_LENGTH * len(EXAMPLES))


def write(folder: Path) -> None:
    model, random = tiny_model(), Random(0)
    first = [views.left_to_right(example[3], sized=i == 1) for i, example in enumerate(EXAMPLES)]
    further = [views.shuffled(example[3], random) for example in EXAMPLES]
    tensors = {f"weight/{name}": p.detach().clone() for name, p in model.named_parameters()}

    loss = loss_of(model, first, further)
    torch.autograd.backward(loss)
    trained = {name: p for name, p in model.named_parameters() if p.grad is not None}
    tensors |= {f"gradient/{name}": p.grad.clone() for name, p in trained.items() if p.grad is not None}

    groups = [{"params": [p], "weight_decay": UPDATE["weightDecay"] * (p.ndim > 1)} for p in trained.values()]
    optimizer = torch.optim.AdamW(groups, lr=UPDATE["learningRate"], betas=(0.9, 0.98), eps=1e-6)
    for _ in range(int(UPDATE["steps"])):
        optimizer.zero_grad()
        torch.autograd.backward(loss_of(model, first, further))
        torch.nn.utils.clip_grad_norm_(trained.values(), UPDATE["clip"])
        optimizer.step()
    tensors |= {f"updated/{name}": p.detach() for name, p in trained.items()}

    entries = [
        {
            "example": {
                "pieces": before + answer + after,
                "answer": {"start": len(before), "end": len(before + answer)},
                "question": question,
            },
            "views": [asdict(view) for view in pair],
        }
        for (before, answer, after, question), *pair in zip(EXAMPLES, first, further, strict=True)
    ]
    facts = {"sizes": asdict(SIZES), "shortlist": SHORTLIST, "entries": entries, "loss": loss.item(), "update": UPDATE}
    folder.mkdir(parents=True, exist_ok=True)
    save_file(tensors, folder / "reference.safetensors")
    (folder / "reference.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
