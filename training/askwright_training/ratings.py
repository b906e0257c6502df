"""Rated questions, grouped by highlight, and the loss and figures that every judge shares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import classroom, parallel, windows
from .corpus import Paragraph, Question, Span
from .tokens import CLASSROOM, LONG, RATINGS, SHORTEST_LONG, piece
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
    sound: list[list[int]] = field(default_factory=list)  # written or corrected questions, for the writer to imitate

    def add(self, question: list[int], style: int = NO_STYLE, rating: str | None = None) -> None:
        self.questions.append(question)
        self.styles.append(style)
        if rating:
            self.ratings.append([float(rating == letter) for letter in RATINGS])

    def ways(self) -> list[tuple[list[int], int]]:
        """Each question with the style to write it in: the rated ones, then the sound ones."""
        return [*zip(self.questions, self.styles, strict=True), *((question, CLASSROOM) for question in self.sound)]

    def shape(self) -> tuple[int, int]:
        return len(self.window.ids), max(map(len, self.questions))


def dodges(paragraph: Paragraph, question: Question) -> bool:
    """Whether it is short in the long style, or leaves its second sentence out."""
    if not question.second:
        return question.style == LONG and len(question.tokens) < SHORTEST_LONG - 2
    return not parallel.reaches(question.tokens, parallel.far_pieces(paragraph, question))


def style_of(paragraph: Paragraph, question: Question, row: classroom.Row) -> int:
    """A question that dodges its task is the likeliest to be usable, and the writer would learn to dodge from it."""
    return NO_STYLE if row.get("sized") or (row["rating"] == "U" and dodges(paragraph, question)) else question.style


def groups_of(
    rows: list[classroom.Row],
    passages: Mapping[str, Paragraph],
    written: Iterable[Paragraph] = (),
    budget: int = windows.BUDGET_IN_USE,
) -> list[Group]:
    """One for each highlight, with the question that was `written` for it. A smaller `budget` saves a window's ends."""
    sound = {(p.id, q.answer, q.second): q.tokens for p in written for q in p.questions}
    rated: dict[tuple[str, Span, Span | None], list[tuple[Question, classroom.Row]]] = {}
    for paragraph, question, row in classroom.questions_of(rows, passages):
        rated.setdefault((paragraph.id, question.answer, question.second), []).append((question, row))
    groups = []
    for key, found in rated.items():
        imitated = [q.tokens for q, row in found if row.get("corrected")] + ([sound[key]] if key in sound else [])
        pieces = [token for tokens in (*imitated, *(q.tokens for q, _ in found)) for token in tokens]
        window = windows.to_learn_from(passages[key[0]], replace(found[0][0], tokens=pieces), budget)
        groups.append(Group(window, int(bool(key[2])), sound=imitated))
        for question, row in found:
            groups[-1].add(question.tokens, style_of(passages[key[0]], question, row), row["rating"])
    return groups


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
