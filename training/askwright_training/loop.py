"""The training loop: warm up, hold the rate, cool down, with a running average of the weights.

Every random choice is seeded by the step, so a checkpoint needs only the weights, the optimiser and the step,
and a run that was stopped and resumed equals an unbroken one. The rate holds until the last `cooling` steps:
a run can be made longer, or brought to an end, by resuming it with other `steps`.
"""

from __future__ import annotations

import copy
import json
import math
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Generic, Protocol, TypeVar

import torch
from torch import Tensor, nn

from . import soap

Model = TypeVar("Model", bound=nn.Module)
Taught = TypeVar("Taught", bound=nn.Module, contravariant=True)


class Task(Protocol[Taught]):
    def losses(self, model: Taught, step: int, random: Random) -> Iterator[Tensor]: ...


@dataclass(frozen=True)
class Every(Generic[Model]):
    """A task on one step in `period`, with its losses times `weight`. On a GPU, few large batches cost the least."""

    period: int
    task: Task[Model]
    weight: float = 1

    def losses(self, model: Model, step: int, random: Random) -> Iterator[Tensor]:
        if step % self.period == 0:
            yield from (self.weight * loss for loss in self.task.losses(model, step // self.period, random))


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float = 2e-4
    warmup: int = 40
    cooling: int = 0
    head_scale: float = 3.0  # layers that BERT did not have learn faster
    averaging: float = 0.99
    seed: int = 0
    minutes: float = (
        math.inf
    )  # of one core's time, or the GPU's; where these run out faster than the steps, the rate follows them
    betas: tuple[float, float] = (0.9, 0.98)
    decay: float = 0.01
    bfloat16: bool = False  # for the matrix products; the weights, their average and the optimiser stay float32
    soap: bool = False  # in place of AdamW

    def steps_left(self, step: int, core_seconds: float) -> float:
        return min(self.steps - step, self.steps * (1 - core_seconds / 60 / self.minutes))

    def rate_at(self, step: int, core_seconds: float = 0) -> float:
        cooled = max(0, self.steps_left(step, core_seconds)) / max(1, self.cooling)
        return self.rate * min(1, (step + 1) / max(1, self.warmup), cooled)


def adamw(model: nn.Module, schedule: Schedule) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            scale = 1 if name.startswith(("layers", "position")) else schedule.head_scale
            groups.setdefault((scale, schedule.decay * (parameter.ndim > 1)), []).append(parameter)
    settings = [{"params": ps, "scale": scale, "weight_decay": decay} for (scale, decay), ps in groups.items()]
    return torch.optim.AdamW(settings, betas=schedule.betas, fused=True)


def trained(model: nn.Module) -> list[Tensor]:
    return [parameter for parameter in model.parameters() if parameter.requires_grad]


class Run(Generic[Model]):
    """Resumes from the checkpoint in `folder`, where there is one."""

    def __init__(self, model: Model, tasks: Sequence[Task[Model]], schedule: Schedule, folder: Path) -> None:
        self.model, self.tasks, self.schedule = model, tasks, schedule
        self.average = copy.deepcopy(model).eval()
        self.optimizer = soap.of(model, schedule.betas, schedule.decay) if schedule.soap else adamw(model, schedule)
        self.checkpoint, self.curve = folder / "checkpoint.pt", folder / "curve.jsonl"
        self.step, self.core_seconds, self.stopping = 0, 0.0, False
        self.clock = time.monotonic if next(model.parameters()).is_cuda else time.process_time
        if self.checkpoint.exists():
            saved = torch.load(self.checkpoint, map_location="cpu")
            for name in ("model", "average", "optimizer"):
                getattr(self, name).load_state_dict(saved[name])
            self.step, self.core_seconds = saved["step"], saved["core_seconds"]

    @property
    def finished(self) -> bool:
        return self.schedule.steps_left(self.step, self.core_seconds) <= 0

    def save(self) -> None:
        state = {name: getattr(self, name).state_dict() for name in ("model", "average", "optimizer")}
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state | {"step": self.step, "core_seconds": self.core_seconds}, partial)
        partial.replace(self.checkpoint)

    def update(self) -> list[float]:
        """One step over every task. Returns each task's loss."""
        began = self.clock()
        totals = self.add_gradients(self.step)
        self.apply_gradients(began)
        return totals

    def add_gradients(self, step: int) -> list[float]:
        seed = self.schedule.seed * 1_000_003 + step
        torch.manual_seed(seed)
        device = next(self.model.parameters()).device.type
        random, totals = Random(seed), torch.zeros(len(self.tasks), device=device)
        self.model.train()
        for i, task in enumerate(self.tasks):
            with torch.autocast(device, torch.bfloat16, enabled=self.schedule.bfloat16):
                for loss in task.losses(self.model, step, random):
                    with torch.autocast(device, enabled=False):
                        loss.backward()
                    totals[i] += loss.detach()
        return totals.tolist()

    def apply_gradients(self, began: float) -> None:
        """Ends the step that began at that time on the clock."""
        for group in self.optimizer.param_groups:
            group["lr"] = self.schedule.rate_at(self.step, self.core_seconds) * group["scale"]
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, error_if_nonfinite=True)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.step += 1
        share = max(1 - self.schedule.averaging, 9 / (self.step + 8))
        with torch.no_grad():
            torch._foreach_lerp_(trained(self.average), trained(self.model), share)
        self.core_seconds += self.clock() - began

    def updates(self) -> Iterator[list[float]]:
        """The losses of each step. The weights stand still until the next is asked for."""
        while not self.finished and not self.stopping:
            yield self.update()

    def publish(self, figures: Callable[[Model], dict[str, float]]) -> None:
        self.save()
        point = {"step": self.step, "core_minutes": round(self.core_seconds / 60, 1)} | figures(self.average)
        print(json.dumps(point), flush=True)
        with self.curve.open("a") as file:
            print(json.dumps(point), file=file)

    def train(self, figures: Callable[[Model], dict[str, float]], every_seconds: float = 600) -> None:
        """Runs to its end, or to Ctrl-C or SIGTERM. `figures` saves the averaged model and scores it."""

        def stop(*_: object) -> None:
            self.stopping = True

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        saved_at, saved_step, recent = time.monotonic(), self.step, []
        for totals in self.updates():
            recent.append(totals)
            if self.step % 20 == 0:
                losses = " ".join(f"{loss:.3f}" for loss in torch.tensor(recent).mean(0))
                print(f"step {self.step}, {self.core_seconds / 60:.1f} core-minutes, losses {losses}", flush=True)
                recent.clear()
            if time.monotonic() - saved_at > every_seconds:
                saved_at, saved_step = time.monotonic(), self.step
                self.publish(figures)
        if self.step != saved_step:
            self.publish(figures)
