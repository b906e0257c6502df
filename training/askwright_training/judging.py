"""What rated questions teach the small model: to judge them, and to write the usable ones first."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import objective, ratings, views
from .batches import Batches
from .model import Passage, QuestionModel
from .ratings import NO_STYLE, Group
from .tasks import TYPICAL_LENGTH

SHARPNESS = 6  # turns a difference in mean log-probability, by which the search ranks, into a logit
PREFERENCE_WEIGHT, BEST_WEIGHT = 0.5, 0.5


def read(model: QuestionModel, groups: list[Group]) -> tuple[Passage, list[list[int]]]:
    """Each window is read once, and given a row for each of its questions. The groups are of one mode."""
    passage = objective.read(model, [group.window for group in groups], groups[0].mode)
    owners = views.pad([[i for i, group in enumerate(groups) for _ in group.questions]], passage.ids.device)[0]
    return passage.rows(owners), [question for group in groups for question in group.questions]


def preference_loss(model: QuestionModel, passage: Passage, groups: list[Group]) -> Tensor:
    """Of two questions in one style, the more usable should be the likelier. The best is also imitated."""
    styles = [style for group in groups for style in group.styles]
    questions = [question for group in groups for question in group.questions]
    ways = [views.View(q, list(range(len(q))), False, max(0, s)) for q, s in zip(questions, styles, strict=True)]
    losses, filled = objective.padded_losses(model, passage, ways)
    totals = losses.sum(1)
    means = -totals / filled.sum(1)
    owners, wanted = ratings.columns(groups, totals.device)
    style, usable = views.pad([styles], totals.device)[0], wanted[:, 0]
    rivals = (owners[:, None] == owners) & (style[:, None] == style) & (style != NO_STYLE)
    margins = (usable[:, None] - usable).clamp(min=0) * rivals
    ranking = (margins * F.softplus(SHARPNESS * (means - means[:, None]))).sum() / margins.sum().clamp(min=1)
    best = (usable > 0.7) & (style != NO_STYLE) & (margins.amax(0) == 0)
    return PREFERENCE_WEIGHT * ranking + BEST_WEIGHT * (totals * best).sum() / (TYPICAL_LENGTH * len(groups))


class Judging:
    """For groups of one mode. Those whose questions have styles also train the writer."""

    def __init__(self, groups: list[Group], size: int, seed: int) -> None:
        self.batches = Batches(lambda _: groups, Group.shape, size, f"judging {seed}")

    def losses(self, model: QuestionModel, step: int, random: Random) -> Iterator[Tensor]:
        groups = self.batches[step]
        passage, questions = read(model, groups)
        total = ratings.loss(objective.rating_logits(model, passage, questions), groups)
        if any(style != NO_STYLE for group in groups for style in group.styles):
            total = total + preference_loss(model, passage, groups)
        yield total


@torch.no_grad()
def logits(model: QuestionModel, groups: list[Group], size: int = 64) -> Tensor:
    """For groups of one mode."""
    parts = (read(model, groups[at : at + size]) for at in range(0, len(groups), size))
    return torch.cat([objective.rating_logits(model, *part) for part in parts])


def calibrate(model: QuestionModel, groups: list[Group]) -> None:
    """Scales the judge's logits and shifts "usable", so that its probabilities match ratings that it has not seen."""
    found = logits(model, groups)
    usable = ratings.columns(groups, found.device)[1][:, 0]
    scale, shift = found.new_ones(1, requires_grad=True), found.new_zeros(1, requires_grad=True)
    optimizer = torch.optim.Adam([scale, shift], 0.02)
    for _ in range(200):
        optimizer.zero_grad()
        F.binary_cross_entropy_with_logits(ratings.usable_logits(scale * found) + shift, usable).backward()
        optimizer.step()
    with torch.no_grad():
        model.judge.weight.mul_(scale)
        model.judge.bias.mul_(scale)
        model.judge.bias[0] += shift[0]
