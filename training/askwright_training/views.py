"""The ways to write a question: which slots are filled first, and whether the length is given."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import Tensor

from .model import Tokens
from .tokens import BLANK, CLASSROOM, CLS, LONG, MASK, PAD, SEP, SHORT, WORD, piece


def pad(rows: list[list[int]], device: torch.device, value: int = PAD) -> Tensor:
    padded = np.full((len(rows), max(map(len, rows))), value)
    for i, row in enumerate(rows):
        padded[i, : len(row)] = row
    return torch.from_numpy(padded).to(device, non_blocking=True)


@dataclass
class View:
    targets: list[int]
    order: list[int]  # slots, in the order in which they are filled
    sized: bool
    style: int = CLASSROOM


def style_when_sized(style: int) -> int:
    """A question that is told its length needs no nudge to be short or long."""
    return CLASSROOM if style in (SHORT, LONG) else style


def left_to_right(question: list[int], sized: bool, style: int = CLASSROOM) -> View:
    """With no length given, the model also learns to stop."""
    targets = question if sized else [*question, SEP]
    return View(targets, list(range(len(targets))), sized, style_when_sized(style) if sized else style)


def shuffled(question: list[int], random: Random, style: int = CLASSROOM) -> View:
    return View(question, random.sample(range(len(question)), len(question)), True, style_when_sized(style))


def kept_words(question: list[int], random: Random, style: int = CLASSROOM) -> View:
    """A few runs of whole words first, as a teacher's kept words are, then the rest from the left."""
    starts = [i for i, token in enumerate(question) if i == 0 or not piece(token).startswith("##")]
    kept: set[int] = set()
    for _ in range(random.choice([1, 2, 2, 3]) * (len(starts) > 1)):
        first = random.randrange(len(starts) - 1)
        last = min(first + random.choice([1, 1, 1, 2, 3]), len(starts) - 1)
        kept.update(range(starts[first], starts[last]))
    return View(
        question, sorted(range(len(question)), key=lambda slot: slot not in kept), True, style_when_sized(style)
    )


def stack(views: list[View], device: torch.device) -> tuple[Tensor, Tokens, Tensor]:
    """Targets [batch, n], the tokens [batch, 2n] and what each of them sees [batch, 2n, 2n].

    Each slot appears twice: as its word, for later slots to read, and as the [MASK] that predicts it.
    """
    targets = pad([view.targets for view in views], device)
    batch, size = targets.shape
    slots = torch.arange(size, device=device).expand(batch, size)
    rank = pad([[*view.order, *range(len(view.order), size)] for view in views], device).argsort()
    lengths = pad([[len(view.targets) * view.sized] for view in views], device)
    left = torch.where(rank.roll(1, 1) < rank, targets.roll(1, 1), MASK)
    right = torch.where(rank.roll(-1, 1) < rank, targets.roll(-1, 1), MASK)
    left[:, 0], right[:, -1] = CLS, MASK
    tokens = Tokens(
        ids=torch.cat([targets, torch.full_like(targets, MASK)], 1),
        positions=slots.repeat(1, 2) + 1,
        roles=torch.cat([torch.full_like(targets, WORD), torch.full_like(targets, BLANK)], 1),
        remaining=(lengths - slots).clamp(min=0).repeat(1, 2),
        left=left.repeat(1, 2),
        right=right.repeat(1, 2),
        styles=pad([[view.style] for view in views], device).expand(-1, 2 * size),
    )
    earlier = (rank[:, None, :] < rank[:, :, None]).repeat(1, 2, 1)
    itself = torch.eye(2 * size, dtype=torch.bool, device=device)
    return targets, tokens, torch.cat([earlier, torch.zeros_like(earlier)], 2) | itself
