"""What rated questions teach the small model: to judge them, and to write the usable ones first."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import ratings, tree, views
from .batches import Batches
from .model import QuestionModel
from .ratings import NO_STYLE, Group
from .tasks import TYPICAL_LENGTH

SHARPNESS = 6  # turns a difference in mean log-probability, by which the search ranks, into a logit
# The first two bring their gradients down to the size of imitation's, which their noise would otherwise drown.
JUDGE_WEIGHT, RANKING_WEIGHT, SOUND_WEIGHT, USABLE_WEIGHT = 0.4, 0.12, 0.9, 0.4


def is_rated(groups: list[Group], device: torch.device) -> Tensor:
    """Which of the groups' ways are rated questions."""
    return views.pad([[i < len(g.questions) for g in groups for i in range(len(g.ways()))]], device)[0] > 0


def mean_per_token(log_probs: Tensor, groups: list[Group]) -> Tensor:
    """For each rated question."""
    lengths = views.pad([[len(question) for group in groups for question in group.questions]], log_probs.device)[0]
    return log_probs[is_rated(groups, log_probs.device)].sum(1) / lengths


def preference_loss(log_probs: Tensor, groups: list[Group]) -> Tensor:
    """Of two questions in one style, the more usable should be the likelier. Usable and sound ones are imitated."""
    rated, means = is_rated(groups, log_probs.device), mean_per_token(log_probs, groups)
    owners, wanted = ratings.columns(groups, means.device)
    style, usable = views.pad([[style for group in groups for style in group.styles]], means.device)[0], wanted[:, 0]
    rivals = (owners[:, None] == owners) & (style[:, None] == style) & (style != NO_STYLE)
    margins = (usable[:, None] - usable).clamp(min=0) * rivals
    ranking = (margins * F.softplus(SHARPNESS * (means - means[:, None]))).sum() / margins.sum().clamp(min=1)
    good = (usable > 0.7).float()
    shares = good / (rivals * good).sum(1).clamp(min=1)
    imitation = USABLE_WEIGHT * log_probs[rated].sum(1) @ shares + SOUND_WEIGHT * log_probs[~rated].sum()
    return RANKING_WEIGHT * ranking - imitation / (TYPICAL_LENGTH * len(groups))


class Judging:
    """For groups of one mode. Those whose questions have styles also train the writer."""

    def __init__(self, groups: list[Group], size: int, seed: int) -> None:
        self.batches = Batches(lambda _: groups, lambda group: (tree.size(group), 0), size, f"judging {seed}")

    def losses(self, model: QuestionModel, step: int, random: Random) -> Iterator[Tensor]:
        groups = self.batches[step]
        found, log_probs = tree.run(model, groups)
        yield JUDGE_WEIGHT * ratings.loss(found, groups) + preference_loss(log_probs, groups)


@torch.no_grad()
def scores(model: QuestionModel, groups: list[Group], size: int = 16) -> tuple[Tensor, Tensor]:
    """For each rated question of groups of one mode, the judge's logits and the writer's mean log-probability."""
    batches = [groups[at : at + size] for at in range(0, len(groups), size)]
    parts = [(*tree.run(model, batch), batch) for batch in batches]
    return torch.cat([part[0] for part in parts]), torch.cat([mean_per_token(*part[1:]) for part in parts])


def logistic_weights(columns: list[Tensor], wanted: Tensor) -> list[float]:
    """A weight for each column and last a bias, by Newton's method. A slight penalty keeps them finite."""
    x = torch.stack([*columns, torch.ones_like(wanted)], 1).cpu().double()
    weights, penalty = x.new_zeros(x.shape[1]), 0.01 * torch.eye(x.shape[1])
    for _ in range(25):
        found = (x @ weights).sigmoid()
        slope = x.T @ (wanted.cpu() - found) - penalty.diag() * weights
        weights += torch.linalg.solve(x.T * found * (1 - found) @ x + penalty, slope)
    return weights.tolist()


def calibrate(model: QuestionModel, groups: list[Group], found: Tensor, means: Tensor) -> dict[str, float]:
    """Fits the judge to its `scores` on ratings that it has not seen, and returns the manifest's `calibration`.

    The head is scaled and shifted in place, since it stands alone for a question that a teacher typed.
    """
    usable = ratings.columns(groups, found.device)[1][:, 0]
    scale, _ = logistic_weights([ratings.usable_logits(found)], usable)
    scaled = ratings.usable_logits(scale * found)
    shift = scaled.new_zeros(1)
    for _ in range(50):
        shift += 4 * (usable - (scaled + shift).sigmoid()).mean()
    with torch.no_grad():
        model.judge.weight.mul_(scale)
        model.judge.bias.mul_(scale)
        model.judge.bias[0] += shift[0]
    lengths = means.new_tensor([len(question) for group in groups for question in group.questions])
    styled = means != 0  # the writer is not run on the others
    columns = [column[styled] for column in (scaled + shift, means, means * lengths)]
    weights = logistic_weights(columns, usable[styled])
    return {name: round(weight, 3) for name, weight in zip(("rating", "mean", "total", "bias"), weights, strict=True)}
