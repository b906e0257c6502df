"""A run on several cores, a process to each. On a model this small, threads spend much of their time waiting.

Each worker computes a whole step's gradients from the shared weights, and the run applies them as they arrive. So a
gradient is a few steps stale, and the order of steps depends on timing.
"""

from __future__ import annotations

import gc
import multiprocessing
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path

import torch
from torch import Tensor

from .loop import Model, Run, Schedule, Task


class SharedRun(Run[Model]):
    def __init__(self, model: Model, tasks: Sequence[Task[Model]], schedule: Schedule, folder: Path, workers: int):
        super().__init__(model, tasks, schedule, folder)
        self.workers = workers
        self.trained = [parameter for parameter in model.share_memory().parameters() if parameter.requires_grad]

    def lend(self, gradients: list[Tensor]) -> None:
        for parameter, gradient in zip(self.trained, gradients, strict=True):
            parameter.grad = gradient

    def work(self, pipe: Connection, gradients: list[Tensor], inherited: list[Connection]) -> None:
        """Until the run closes its end of the pipe, or dies."""
        for end in inherited:
            end.close()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        gc.freeze()  # or the collector would copy the parent's memory, page by page
        self.lend(gradients)
        with suppress(EOFError, ConnectionError):
            while True:
                step, began = pipe.recv(), time.process_time()
                self.model.zero_grad(set_to_none=False)
                pipe.send((self.add_gradients(step), time.process_time() - began))

    def updates(self) -> Iterator[list[float]]:
        torch.set_num_threads(1)
        context = multiprocessing.get_context("fork")
        busy: dict[Connection, list[Tensor]] = {}
        steps = iter(range(self.step, self.schedule.steps))

        def hand_out(pipe: Connection) -> None:
            if self.finished or self.stopping or (step := next(steps, None)) is None:
                del busy[pipe]
                pipe.close()
            else:
                pipe.send(step)

        try:
            for _ in range(self.workers):
                ours, theirs = context.Pipe()
                busy[ours] = [torch.zeros_like(parameter).share_memory_() for parameter in self.trained]
                context.Process(target=self.work, args=(theirs, busy[ours], list(busy))).start()
                theirs.close()
                hand_out(ours)
            while busy:
                ready = wait(list(busy))
                pipe = next(pipe for pipe in busy if pipe in ready)
                try:
                    totals, seconds = pipe.recv()
                except (EOFError, ConnectionError):
                    raise ValueError("A worker died. Run the same command again to resume.") from None
                self.lend(busy[pipe])
                self.apply_gradients(time.process_time() - seconds)
                hand_out(pipe)
                yield totals
        finally:
            for pipe in busy:
                pipe.close()
