"""Left-to-right beam search for many passages at once. It makes training data; the product's search is in src/decode.

A passage's beams share one row of the batch and one cache. A beam is only the words that its mask lets it see.
"""

from __future__ import annotations

from dataclasses import replace

import torch
from torch import Tensor

from .corpus import LONGEST, SHORTEST
from .model import Passage, QuestionModel, Tokens
from .tokens import BLANK, CLASSROOM, CLS, MASK, QUESTION_MARK, WORD

Scored = tuple[list[int], float]  # a question and its mean log-probability
RULED_OUT = -1e9


def first_columns(model: QuestionModel, offered: Tensor) -> Tensor:
    """For each column of the model's choices, the first that offers the same piece."""
    columns = torch.arange(offered.shape[1], device=offered.device).expand_as(offered)
    first = offered.new_zeros(len(offered), model.sizes.vocabulary)
    return first.scatter_reduce_(1, offered, columns, "amin", include_self=False).gather(1, offered)


def without_repeats(log_probs: Tensor, written: Tensor) -> Tensor:
    """No piece twice running, and no pair twice. `written` [batch, beams, slots] holds columns."""
    if not written.shape[2]:
        return log_probs
    last = written[..., -1:]
    banned = torch.cat([torch.where(written[..., :-1] == last, written[..., 1:], last), last], 2)
    return log_probs.scatter(2, banned, RULED_OUT)


@torch.no_grad()
def search(
    model: QuestionModel, passage: Passage, lengths: list[int], styles: list[int], width: int
) -> list[list[Scored]]:
    """Each passage's questions, best first. A length of 0 is not given."""
    device, cache, offered = passage.ids.device, list(passage.cache), model.offered(passage)
    batch, size = offered.shape
    merged = first_columns(model, offered)[:, None].expand(-1, width, -1)
    mark = model.word_list.pieces.index(QUESTION_MARK)
    told, style = (torch.tensor(column, device=device)[:, None].expand(-1, width) for column in (lengths, styles))
    last_slot = torch.where(told > 0, told, LONGEST) - 1
    seen = (passage.ids > 0)[:, None].expand(-1, width, -1)
    own = torch.eye(width, dtype=torch.bool, device=device).expand(batch, -1, -1)
    written = offered.new_zeros(batch, width, 0)
    tails = [torch.full_like(told, CLS)] * 2
    masks = torch.full_like(told, MASK)
    scores = torch.full((batch, width), RULED_OUT, device=device).index_fill(1, told.new_zeros(1), 0)
    count, best = told.new_zeros(batch), scores.new_full((batch,), RULED_OUT)
    rows = torch.arange(batch, device=device)  # the passages that are still being searched
    endings = offered.new_zeros(batch, LONGEST, width, LONGEST)
    ending_scores = scores.new_full((batch, LONGEST, width), RULED_OUT)

    def column(piece: Tensor, slot: int, role: int, left: Tensor) -> Tensor:
        places, roles = torch.full_like(told, slot + 1), torch.full_like(told, role)
        return model.embed(Tokens(piece, places, roles, (told - slot).clamp(min=0), left, masks, style), passage.mode)

    for slot in range(LONGEST):
        # The word just written, then this slot's blank. Only the word stays in the cache.
        x = column(masks, slot, BLANK, tails[1])
        visible = torch.cat([seen, own], 2)
        if slot:
            x, seen = torch.cat([column(tails[1], slot - 1, WORD, tails[0]), x], 1), visible
            visible = torch.cat([seen.repeat(1, 2, 1), torch.cat([torch.zeros_like(own), own], 1)], 2)
        for i, layer in enumerate(model.layers):
            x, (keys, values) = layer(x, visible, cache[i])
            cache[i] = keys[:, :, :-width], values[:, :, :-width]
        choices = model.choices(x[:, -width:], passage).exp()
        summed = torch.zeros_like(choices).scatter_add_(2, merged, choices) * (offered > MASK)[:, None]
        totals = scores[..., None] + without_repeats(summed.log().clamp(min=RULED_OUT), written)

        forced = last_slot == slot
        ended = torch.where(forced, scores + summed[..., mark].clamp(min=1e-9).log(), totals[..., mark])
        totals[..., mark] = RULED_OUT
        scores, picks = totals.flatten(1).topk(width)
        may_end = forced | ((told == 0) & (slot + 1 >= SHORTEST) & (ended >= scores[:, -1:]))
        ends = may_end & (ended > RULED_OUT / 2)
        pieces = offered.gather(1, written.flatten(1)).view_as(written)
        means = torch.where(ends, ended / (slot + 1), RULED_OUT)
        endings[rows, slot, :, :slot], ending_scores[rows, slot] = pieces, means
        count, best = count + ends.sum(1), best.maximum(means.amax(1))
        hopeless = (scores[:, 0] / (slot + 1) <= best) | (count >= 2 * width) | (width == 1)
        going = ~(forced[:, 0] | ((count >= width) & hopeless))
        if not going.any():
            break

        parents, columns = picks // size, picks % size
        written = torch.cat([written.take_along_dim(parents[..., None], 1), columns[..., None]], 2)
        seen = seen.take_along_dim(parents[..., None], 1)
        tails = [tails[1].gather(1, parents), offered.gather(1, columns)]
        if not going.all():
            passage = replace(passage, cache=cache).rows(going)
            cache, tails = passage.cache, [tail[going] for tail in tails]
            rows, offered, merged, told, style, last_slot, seen, own, written, masks, scores, count, best = (
                state[going]
                for state in (
                    rows, offered, merged, told, style, last_slot, seen, own, written, masks, scores, count, best
                )
            )  # fmt: skip

    means, places = ending_scores.flatten(1).topk(width)
    questions = endings.flatten(1, 2).take_along_dim(places[..., None], 1)
    return [
        [([*row[: row.index(0)], QUESTION_MARK], mean) for row, mean in zip(*found, strict=True) if mean > RULED_OUT]
        for found in zip(questions.tolist(), means.tolist(), strict=True)
    ]


def greedy(
    model: QuestionModel, passage: Passage, lengths: list[int], styles: list[int] | None = None
) -> list[list[int]]:
    """The likeliest word at each step, without dropout."""
    training = model.training
    found = search(model.eval(), passage, lengths, styles or [CLASSROOM] * len(lengths), 1)
    model.train(training)
    return [questions[0][0] for questions in found]
