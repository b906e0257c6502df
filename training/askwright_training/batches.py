"""An endless run of batches in which batch N depends on N alone, so that resuming needs only the step."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Generic, TypeVar

Row = TypeVar("Row")


class Batches(Generic[Row]):
    """`rows` makes one epoch. Rows with a like `shape` share a batch, so that little is padding."""

    def __init__(
        self, rows: Callable[[Random], list[Row]], shape: Callable[[Row], tuple[int, int]], size: int, seed: str
    ) -> None:
        self.rows, self.shape, self.size, self.seed = rows, shape, size, seed
        self.epoch, self.groups = 0, self.grouped(0)

    def grouped(self, epoch: int) -> list[list[Row]]:
        random = Random(f"{self.seed} {epoch}")
        rows = list(self.rows(random))
        random.shuffle(rows)

        def snake(row: Row) -> tuple[int, int]:
            passage, question = self.shape(row)
            return passage // 8, question // 3 * (-1 if passage // 8 % 2 else 1)

        rows.sort(key=snake)
        groups = [rows[at : at + self.size] for at in range(0, len(rows), self.size)]
        random.shuffle(groups)
        return groups

    def __getitem__(self, index: int) -> list[Row]:
        epoch, at = divmod(index, len(self.groups))
        if epoch != self.epoch:
            self.epoch, self.groups = epoch, self.grouped(epoch)
        return self.groups[at]
