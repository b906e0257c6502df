"""The model's uses as losses: writing a question, answering one, judging one, and telling two kinds apart."""

from __future__ import annotations

from dataclasses import replace

import torch
from torch import Tensor

from .model import NEVER, Passage, QuestionModel, Tokens
from .tokens import ASKED, CLS, END, MARKER, MASK, ONE_SENTENCE, PAD, SEP, START, UNK, VERDICT, WORD
from .views import View, pad, stack
from .windows import Window


def read(model: QuestionModel, windows: list[Window], mode: int) -> Passage:
    device = model.shortlist.device
    return model.read(pad([w.ids for w in windows], device), pad([w.roles for w in windows], device), mode)


def log_probs_of(targets: Tensor, choices: Tensor, offered: Tensor) -> Tensor:
    """Sums the choices that offer each target. A word out of reach counts as [UNK]."""
    right = offered == targets[..., None]
    right = right | (~right.any(-1, keepdim=True) & (offered == UNK))
    return choices.masked_fill(~right, NEVER).logsumexp(-1)


def slot_losses(model: QuestionModel, passage: Passage, views: list[View], smoothing: float = 0) -> Tensor:
    """Negative log-likelihood of each slot, given those filled before it, in one flat list."""
    losses, filled = padded_losses(model, passage, views, smoothing)
    return losses[filled]


def padded_losses(
    model: QuestionModel, passage: Passage, views: list[View], smoothing: float = 0
) -> tuple[Tensor, Tensor]:
    """The losses [batch, slots], and which slots are not padding."""
    targets, tokens, visible = stack(views, passage.ids.device)
    choices = model.choices(model.attend(passage, tokens, visible)[:, targets.shape[1] :], passage)
    offered = model.offered(passage)[:, None]
    losses = -log_probs_of(targets, choices, offered)
    if smoothing:
        real = offered != PAD
        losses = (1 - smoothing) * losses - smoothing * (choices * real).sum(-1) / real.sum(-1)
    return losses * (targets != PAD), targets != PAD


def unsized(ids: Tensor, positions: Tensor, roles: Tensor, left: Tensor) -> Tokens:
    return Tokens(ids, positions, roles, torch.zeros_like(ids), left, torch.full_like(ids, MASK), torch.zeros_like(ids))


def span_log_probs(model: QuestionModel, windows: list[Window], questions: list[list[int]]) -> tuple[Tensor, Tensor]:
    """Where each question's answer starts and ends in its window, as two [batch, window tokens].

    The window, START, END and the question's words all see each other. A piece that is in the question too has
    the marker's role, which spares the model learning to match words. The empty question asks for the spans
    that are worth asking about.
    """
    device = model.shortlist.device
    tokens = unsized(
        ids=pad([[MASK, MASK, *q] for q in questions], device),
        positions=pad([[0, 0, *range(1, len(q) + 1)] for q in questions], device),
        roles=pad([[START, END, *[ASKED] * len(q)] for q in questions], device),
        left=pad([[MASK, MASK, *[CLS, *q][:-1]] for q in questions], device),
    )
    ids, roles = pad([w.ids for w in windows], device), pad([w.roles for w in windows], device)
    roles = torch.where((ids[..., None] == tokens.ids[:, None]).any(-1), MARKER, roles)
    passage, x = model.read_together(ids, roles, ONE_SENTENCE, tokens)
    log_probs = model.copies(x[:, :2], passage).log_softmax(-1)
    return log_probs[:, 0], log_probs[:, 1]


def verdicts(model: QuestionModel, passage: Passage, questions: list[list[int]], far: list[list[int]]) -> Tensor:
    """The classifier's logit for each question: above zero, it needs two sentences.

    It reads left to right with no length given, and words that the model cannot write are masked. Otherwise
    they would give a person's question away. The `far` pieces, which only the second sentence has, are flagged.
    """
    device = passage.ids.device
    ids = pad([[*q, MASK] for q in questions], device)
    marked = [[MARKER if token in pieces else WORD for token in q] for q, pieces in zip(questions, far, strict=True)]
    roles = pad([[*row, VERDICT] for row in marked], device)
    ids = torch.where((ids[..., None] == model.offered(passage)[:, None]).any(-1), ids, MASK)
    left = torch.cat([torch.full_like(ids[:, :1], CLS), ids[:, :-1]], 1)
    slots = torch.arange(ids.shape[1], device=device)
    positions = torch.where(roles == VERDICT, 0, slots + 1)
    visible = (slots[None, :] <= slots[:, None]).expand(len(ids), -1, -1)
    x = model.attend(passage, unsized(ids, positions, roles, left), visible)
    logits: Tensor = model.classifier(x[roles == VERDICT])
    return logits[:, 0].float()


def rating_logits(model: QuestionModel, passage: Passage, questions: list[list[int]]) -> Tensor:
    """The judge's logits [batch, RATINGS]. A question's words all see each other, and the passage's cache."""
    device = passage.ids.device
    ids = pad([[MASK, *q] for q in questions], device)
    tokens = unsized(
        ids=ids,
        positions=torch.arange(ids.shape[1], device=device).expand_as(ids),
        roles=pad([[VERDICT, *[ASKED] * len(q)] for q in questions], device),
        left=pad([[MASK, CLS, *q[:-1]] for q in questions], device),
    )
    tokens = replace(tokens, right=pad([[MASK, *q[1:], SEP] for q in questions], device))
    x = model.attend(passage, tokens, (ids != PAD)[:, None].expand(-1, ids.shape[1], -1))
    logits: Tensor = model.judge(x[:, 0])
    return logits.float()
