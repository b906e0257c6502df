"""Rated questions, grouped by highlight, and the loss and figures that every judge shares."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import classroom, windows
from .corpus import Paragraph
from .tokens import RATINGS, piece
from .views import pad
from .windows import Window

NO_STYLE = -1


@dataclass(slots=True)
class Group:
    window: Window
    mode: int
    questions: list[list[int]] = field(default_factory=list)
    styles: list[int] = field(default_factory=list)  # NO_STYLE for a question that only the judge should learn from
    ratings: list[list[float]] = field(default_factory=list)  # each question's probability of each of RATINGS

    def add(self, question: list[int], style: int = NO_STYLE, rating: str | None = None) -> None:
        self.questions.append(question)
        self.styles.append(style)
        if rating:
            self.ratings.append([float(rating == letter) for letter in RATINGS])

    def shape(self) -> tuple[int, int]:
        return len(self.window.ids), max(map(len, self.questions))


def read(paths: Iterable[Path], passages: Mapping[str, Paragraph]) -> tuple[list[Group], list[Group]]:
    """The groups to train on, and those of one passage in twelve, to measure and calibrate on."""
    groups: dict[tuple[object, ...], Group] = {}
    rows = [row for path in paths for row in classroom.read_rows(path)]
    for paragraph, q, row in classroom.questions_of(rows, passages):
        key = paragraph.id, q.answer, q.second
        if key not in groups:
            groups[key] = Group(windows.in_use(paragraph, q), int(bool(q.second)))
        groups[key].add(q.tokens, rating=row["rating"])
    parts: tuple[list[Group], list[Group]] = [], []
    for (passage, *_), group in groups.items():
        parts[zlib.crc32(str(passage).encode()) % 12 == 0].append(group)
    return parts


def damaged(question: list[int], window: list[int], random: Random) -> list[int]:
    """Cut short, or with a stretch of the passage spliced in: the two commonest ways to garble a question."""

    def word_starts(tokens: list[int]) -> list[int]:
        return [i for i in range(2, len(tokens) - 1) if not piece(tokens[i]).startswith("##")] or [len(tokens) - 1]

    head = question[: random.choice(word_starts(question))]
    starts = word_starts(window)
    first = random.randrange(len(starts))
    stretch = window[starts[first] : starts[min(first + random.choice([0, 0, 2, 4]), len(starts) - 1)]]
    return [*head[:28], *[token for token in stretch[:10] if not piece(token).startswith("[")], question[-1]]


def usable_logits(logits: Tensor) -> Tensor:
    return logits[:, 0] - logits[:, 1:].logsumexp(1)


def columns(groups: list[Group], device: torch.device) -> tuple[Tensor, Tensor]:
    """For each question, its group's number and its ratings."""
    owners = pad([[i for i, group in enumerate(groups) for _ in group.questions]], device)[0]
    return owners, torch.tensor([row for group in groups for row in group.ratings]).to(device, non_blocking=True)


def loss(logits: Tensor, groups: list[Group], faults: float = 0.5) -> Tensor:
    """Whether each is usable, which of two for one highlight is, and with the weight `faults` what is wrong."""
    owners, wanted = columns(groups, logits.device)
    found, usable = usable_logits(logits), wanted[:, 0]
    better = (owners[:, None] == owners) * usable[:, None] * (1 - usable)
    pairwise = (better * F.softplus(found - found[:, None])).sum() / better.sum().clamp(min=1)
    kinds = -(wanted[:, 1:] * logits[:, 1:].log_softmax(1)).sum(1).mean()
    return F.binary_cross_entropy_with_logits(found, usable) + 0.5 * pairwise + faults * kinds


def figures(logits: Tensor, groups: list[Group]) -> dict[str, float]:
    """`auc` is over all pairs of a usable question and another, and `within` over the pairs of one highlight."""
    owners, wanted = columns(groups, logits.device)
    found, usable = usable_logits(logits), wanted[:, 0] > 0.5
    wins, alike = found[usable, None] > found[~usable], owners[usable, None] == owners[~usable]
    sizes = [len(group.questions) for group in groups]
    picked = [good[own.argmax()] for own, good in zip(found.split(sizes), usable.split(sizes), strict=True)]
    shares = {"auc": wins, "within": wins[alike], "picked": torch.stack(picked), "usable": usable}
    return {name: round(float(share.float().mean()), 3) for name, share in shares.items()}
