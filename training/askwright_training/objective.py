"""The model's three uses as losses: writing a question, answering one, and telling two kinds apart."""

from __future__ import annotations

import torch
from torch import Tensor

from .model import NEVER, Passage, QuestionModel, Tokens
from .tokens import ASKED, CLS, END, MASK, PAD, START, UNK, VERDICT, WORD
from .views import View, pad, stack
from .windows import Window


def read(model: QuestionModel, windows: list[Window], mode: int) -> Passage:
    device = model.shortlist.device
    return model.read(pad([w.ids for w in windows], device), pad([w.roles for w in windows], device), mode)


def slot_losses(model: QuestionModel, passage: Passage, views: list[View], smoothing: float = 0) -> Tensor:
    """Negative log-likelihood of each slot, given those filled before it. A word out of reach counts as [UNK]."""
    targets, tokens, visible = stack(views, passage.ids.device)
    choices = model.choices(model.attend(passage, tokens, visible)[:, targets.shape[1] :], passage)
    offered = model.offered(passage)[:, None]
    right = offered == targets[..., None]
    right = right | (~right.any(-1, keepdim=True) & (offered == UNK))
    losses = -choices.masked_fill(~right, NEVER).logsumexp(-1)
    if smoothing:
        real = offered != PAD
        losses = (1 - smoothing) * losses - smoothing * (choices * real).sum(-1) / real.sum(-1)
    return losses[targets != PAD]


def unsized(ids: Tensor, positions: Tensor, roles: Tensor, left: Tensor) -> Tokens:
    return Tokens(ids, positions, roles, torch.zeros_like(ids), left, torch.full_like(ids, MASK))


def span_log_probs(model: QuestionModel, passage: Passage, questions: list[list[list[int]]]) -> tuple[Tensor, Tensor]:
    """Where each answer starts and ends, as two [questions, passage tokens], from one reading of each paragraph.

    A question is a block of tokens that see each other: START, END and its words. The empty question asks
    for the spans that are worth asking about.
    """
    device = passage.ids.device
    ids = pad([[t for q in row for t in (MASK, MASK, *q)] for row in questions], device)
    positions = pad([[p for q in row for p in (0, 0, *range(1, len(q) + 1))] for row in questions], device)
    roles = pad([[r for q in row for r in (START, END, *[ASKED] * len(q))] for row in questions], device)
    left = pad([[t for q in row for t in (MASK, MASK, *[CLS, *q][:-1])] for row in questions], device)
    block = (roles == START).cumsum(1) * (ids != PAD)
    x = model.attend(passage, unsized(ids, positions, roles, left), block[:, :, None] == block[:, None, :])
    log_probs = model.copies(x, passage).log_softmax(-1)
    return log_probs[roles == START], log_probs[roles == END]


def verdicts(model: QuestionModel, passage: Passage, questions: list[list[int]]) -> Tensor:
    """The classifier's logit for each question: above zero, it needs two sentences.

    It reads left to right with no length given, and words that the model cannot write are masked. Otherwise
    they would give a person's question away.
    """
    device = passage.ids.device
    ids = pad([[*q, MASK] for q in questions], device)
    roles = pad([[*[WORD] * len(q), VERDICT] for q in questions], device)
    ids = torch.where((ids[..., None] == model.offered(passage)[:, None]).any(-1), ids, MASK)
    left = torch.cat([torch.full_like(ids[:, :1], CLS), ids[:, :-1]], 1)
    slots = torch.arange(ids.shape[1], device=device)
    positions = torch.where(roles == VERDICT, 0, slots + 1)
    visible = (slots[None, :] <= slots[:, None]).expand(len(ids), -1, -1)
    x = model.attend(passage, unsized(ids, positions, roles, left), visible)
    logits: Tensor = model.classifier(x[roles == VERDICT])
    return logits[:, 0]
