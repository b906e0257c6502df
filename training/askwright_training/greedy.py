"""Left-to-right writing for many passages at once. It makes training data; the product's search is in src/decode."""

from __future__ import annotations

from itertools import pairwise

import torch

from .corpus import LONGEST, SHORTEST
from .model import Passage, QuestionModel, Tokens
from .tokens import BLANK, CLS, MASK, PAD, QUESTION_MARK, SEP, UNK, WORD


def best_piece(probabilities: torch.Tensor, written: list[int], length: int) -> int:
    if len(written) + 1 == (length or LONGEST):
        return QUESTION_MARK
    repeats = [second for first, second in pairwise(written) if first == written[-1]]
    too_soon = [QUESTION_MARK] if length or len(written) + 1 < SHORTEST else []
    probabilities[[PAD, UNK, SEP, *written[-1:], *repeats, *too_soon]] = -1
    return int(probabilities.argmax())


def write(model: QuestionModel, passage: Passage, lengths: list[int]) -> list[list[int]]:
    """The likeliest word at each step, with no repeated bigram and no dropout. A length of 0 is not given."""
    training = model.training
    questions = slot_by_slot(model.eval(), passage, lengths)
    model.train(training)
    return questions


@torch.no_grad()
def slot_by_slot(model: QuestionModel, passage: Passage, lengths: list[int]) -> list[list[int]]:
    device, cache, offered = passage.ids.device, list(passage.cache), model.offered(passage)
    seen = passage.ids != PAD
    questions: list[list[int]] = [[] for _ in lengths]
    for slot in range(LONGEST):
        # The word just written, then this slot's blank. Only the word stays in the cache.
        fed = slice(0 if slot else 1, 2)
        tails = torch.tensor([[CLS, CLS, *q][-2:] for q in questions], device=device)
        masks = torch.full_like(tails, MASK)
        slots = torch.tensor([slot - 1, slot], device=device).expand_as(tails)
        remaining = (torch.tensor(lengths, device=device)[:, None] - slots).clamp(min=0)
        roles = torch.tensor([WORD, BLANK], device=device).expand_as(tails)
        columns = (torch.stack([tails[:, 1], masks[:, 0]], 1), slots + 1, roles, remaining, tails, masks)
        x = model.embed(Tokens(*(column[:, fed] for column in columns)), passage.mode)
        own = torch.ones(len(x), x.shape[1], x.shape[1], dtype=torch.bool, device=device).tril()
        visible = torch.cat([seen[:, None].expand(-1, x.shape[1], -1), own], 2)
        for i, layer in enumerate(model.layers):
            x, (keys, values) = layer(x, visible, cache[i])
            cache[i] = keys[:, :, :-1], values[:, :, :-1]
        seen = visible[:, -1, :-1]
        choices = model.choices(x[:, -1:], passage)[:, 0].exp()
        summed = choices.new_zeros(len(x), model.sizes.vocabulary).scatter_add_(1, offered, choices)
        for question, row, length in zip(questions, summed, lengths, strict=True):
            if question[-1:] != [QUESTION_MARK]:
                question.append(best_piece(row, question, length))
        if all(question[-1] == QUESTION_MARK for question in questions):
            break
    return questions
