"""Adam in the eigenbasis of each matrix's gradients (SOAP, Vyas et al. 2024).

A few directions hold most of the size of BERT's activations. They set plain Adam's rate, so the rest learn slowly.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

WIDEST_OUTPUT, WIDEST_INPUT = 512, 2048  # a wider side is left as it is, since turning it costs more than it gains
STEPS_BETWEEN_SAMPLES, STEPS_BETWEEN_BASES = 4, 48
EARLY_BASES = (1, 8)
MEMORY = 0.95  # of the gradients' covariance, for each sample
PLAIN_SCALE = 0.6  # the rate of embeddings, gains and biases, beside that of the matrices


def along(matrix: Tensor, side: int, turn: Tensor) -> Tensor:
    return matrix @ turn if side else turn.T @ matrix


def turned(matrix: Tensor, bases: dict[int, Tensor], back: bool = False) -> Tensor:
    for side, basis in bases.items():
        matrix = along(matrix, side, basis.T if back else basis)
    return matrix


def first_state(weight: Tensor, turns: bool) -> dict[str, Any]:
    widest = (WIDEST_OUTPUT, WIDEST_INPUT)
    sides = {side: size for side, size in enumerate(weight.shape) if turns and size <= widest[side]}
    return {
        "step": 0,
        "mean": torch.zeros_like(weight),
        "square": torch.zeros_like(weight),
        "bases": {side: torch.eye(size, device=weight.device) for side, size in sides.items()},
        "covariances": {side: weight.new_zeros(size, size) for side, size in sides.items()},
    }


def follow(state: dict[str, Any], gradient: Tensor) -> None:
    """Keeps the bases up to date, and carries Adam's moments over to new ones."""
    step = state["step"]
    for side, covariance in state["covariances"].items():
        if step <= EARLY_BASES[-1] or step % STEPS_BETWEEN_SAMPLES == 0:
            columns = gradient if side else gradient.T
            covariance.addmm_(columns.T, columns, beta=MEMORY)
        if step in EARLY_BASES or step % STEPS_BETWEEN_BASES == 0:
            basis = torch.linalg.eigh(covariance / covariance.trace().clamp(min=1e-30)).eigenvectors.contiguous()
            change = state["bases"][side].T @ basis
            state["mean"] = along(state["mean"], side, change)
            state["square"] = along(state["square"], side, change.square())
            state["bases"][side] = basis


class Soap(torch.optim.Optimizer):
    """A group with `turns` holds matrices. The others get plain AdamW."""

    def __init__(self, groups: Iterable[dict[str, Any]], betas: tuple[float, float]) -> None:
        super().__init__(groups, {"lr": 0.0, "betas": betas, "weight_decay": 0.0, "turns": False})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    self.update(weight, weight.grad, group)

    def update(self, weight: Tensor, gradient: Tensor, group: dict[str, Any]) -> None:
        state, (first, second) = self.state[weight], group["betas"]
        if not state:
            state.update(first_state(weight, group["turns"]))
        state["step"] += 1
        follow(state, gradient)
        gradient = turned(gradient, state["bases"])
        state["mean"].lerp_(gradient, 1 - first)
        state["square"].mul_(second).addcmul_(gradient, gradient, value=1 - second)
        size = state["square"].div(1 - second ** state["step"]).sqrt_().add_(1e-8)
        change = turned(state["mean"] / size, state["bases"], back=True)
        weight.mul_(1 - group["lr"] * group["weight_decay"])
        weight.add_(change, alpha=-group["lr"] / (1 - first ** state["step"]))


def of(model: nn.Module, betas: tuple[float, float], decay: float) -> Soap:
    """Each group has a `scale` for its rate."""
    matrices = {module.weight for module in model.modules() if isinstance(module, nn.Linear)}
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [each for each in trained if each in matrices], "scale": 1, "weight_decay": decay, "turns": True},
        {"params": [each for each in trained if each not in matrices], "scale": PLAIN_SCALE},
    ]
    return Soap(groups, betas)
