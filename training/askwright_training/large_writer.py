"""BART-large as a question writer. It is far too large to ship, so it writes the data that the small model learns from.

It reads a window with one sentence marked, and writes `kind answer | style question`. Since it picks its own answers,
any sentence gives training examples, and one pass of the encoder serves several.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import torch
import torch.nn.functional as F
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor

from . import windows
from .batches import Batches
from .classroom import Row, code_points, row_of
from .corpus import Paragraph, Span, token_span
from .tokens import SQUAD, STYLES
from .views import pad

NAME = "facebook/bart-large-cnn"
BEGIN, PAD, END, MARK, BAR = 0, 1, 2, 50263, 1721  # MARK is a spare piece, and BAR is " |"
MOST_STEPS = 64
ANSWER_TEMPERATURE = 1.15  # a little above 1, so that a sentence's answers differ


def pretrained() -> Any:
    from transformers import BartForConditionalGeneration  # slow to import, and only `rebuild` needs it

    return BartForConditionalGeneration.from_pretrained(NAME)


@cache
def tokenizer() -> Tokenizer:
    loaded: Tokenizer = Tokenizer.from_file(hf_hub_download(NAME, "tokenizer.json"))
    return loaded


def encode(text: str) -> list[int]:
    return list(tokenizer().encode(f" {text}", add_special_tokens=False).ids) if text else []


@cache
def word(text: str) -> int:
    return encode(text)[0]


@dataclass
class Source:
    """What the encoder reads for one sentence, or for a sentence and its `second`."""

    paragraph: Paragraph
    second: Span | None
    ids: list[int]
    first: int  # where the marked sentence starts in `ids`
    offsets: list[Span]  # of the marked sentence's tokens, in the paragraph's text

    def opening(self, style: int) -> list[int]:
        kind = "two" if self.second else "one"
        return [END, BEGIN, word(kind), word("crowd" if style == SQUAD else "school")]


def source_of(paragraph: Paragraph, answer: Span, second: Span | None) -> Source:
    def text(lo: int, hi: int) -> str:
        return paragraph.text[slice(*code_points(paragraph, (lo, hi)))] if lo < hi else ""

    lo, hi = windows.answer_sentences(paragraph, answer)
    if second:
        before, after = (text(*second), "") if second[0] < lo else ("", text(*second))
    else:
        start, end = windows.bounds(paragraph, answer, windows.BUDGET_IN_USE)
        lo, hi = max(lo, start), min(hi, end)
        before, after = text(start, lo), text(hi, end)
    own, shift = tokenizer().encode(f" {text(lo, hi)}", add_special_tokens=False), paragraph.offsets[lo][0] - 1
    head = [BEGIN, *encode(before), MARK]
    offsets = [(a + shift, b + shift) for a, b in own.offsets]
    return Source(paragraph, second, [*head, *own.ids, MARK, *encode(after), END], len(head), offsets)


def examples(paragraphs: list[Paragraph]) -> Iterator[tuple[list[int], list[int]]]:
    for paragraph in paragraphs:
        for q in paragraph.questions:
            source = source_of(paragraph, q.answer, q.second)
            if (span := token_span(source.offsets, *code_points(paragraph, q.answer))) and len(source.ids) <= 160:
                answer = source.ids[source.first + span[0] : source.first + span[1]]
                question = [word(STYLES[q.style]), *encode(q.text.strip()), END]
                yield source.ids, [*source.opening(q.style), *answer, BAR, *question]


class Imitating:
    def __init__(self, paragraphs: list[Paragraph], size: int, seed: int) -> None:
        rows = list(examples(paragraphs))
        self.batches = Batches(lambda _: rows, lambda row: (len(row[0]) // 2, len(row[1])), size, f"large {seed}")

    def losses(self, model: Any, step: int, random: Random) -> Iterator[Tensor]:
        sources, targets = (pad(list(rows), model.device, PAD) for rows in zip(*self.batches[step], strict=True))
        logits = model(sources, sources != PAD, decoder_input_ids=targets[:, :-1], use_cache=False).logits
        # The opening and the style are given, so they are not predicted.
        wanted = targets[:, 1:].masked_fill(targets[:, :-1] == BAR, PAD)
        wanted[:, :3] = PAD
        summed = F.cross_entropy(logits.flatten(0, 1), wanted.flatten(), ignore_index=PAD, reduction="sum")
        yield summed / (24 * len(sources))


class Decoder:
    """BART's decoder for `width` rows of each source. They share a cache, and only unfinished rows are computed."""

    def __init__(self, model: Any, sources: Tensor, width: int) -> None:
        self.model, self.decoder, self.width = model, model.model.decoder, width
        self.heads, self.batch = model.config.decoder_attention_heads, len(sources)
        read = model.model.encoder(sources, sources != PAD).last_hidden_state
        crossings = [layer.encoder_attn for layer in self.decoder.layers]
        self.read = [(self.split(each.k_proj(read)), self.split(each.v_proj(read))) for each in crossings]
        self.cache = read.new_empty(len(crossings), 2, self.batch, MOST_STEPS * width, read.shape[2])
        self.readable = (sources != PAD)[:, None, None]
        self.own = torch.eye(width, dtype=torch.bool, device=sources.device).repeat(1, MOST_STEPS)

    def split(self, x: Tensor) -> Tensor:
        return x.view(*x.shape[:2], self.heads, -1).transpose(1, 2)

    def logits(self, tokens: Tensor, live: Tensor, step: int) -> Tensor:
        def spread(rows: Tensor) -> Tensor:
            every = rows.new_zeros(self.batch * self.width, rows.shape[1]).index_copy_(0, live, rows)
            return every.view(self.batch, self.width, -1)

        def attended(block: Any, x: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> Tensor:
            mixed = F.scaled_dot_product_attention(self.split(spread(block.q_proj(x))), keys, values, visible)
            added: Tensor = block.out_proj(mixed.transpose(1, 2).reshape(-1, x.shape[1])[live])
            return x + added

        size, position = (step + 1) * self.width, self.decoder.embed_positions.weight[step + 2]
        x = self.decoder.layernorm_embedding(self.decoder.embed_tokens(tokens) + position)
        for layer, past, read in zip(self.decoder.layers, self.cache, self.read, strict=True):
            block = layer.self_attn
            for kept, projection in zip(past, (block.k_proj, block.v_proj), strict=True):
                kept[:, size - self.width : size] = spread(projection(x))
            keys, values = (self.split(kept[:, :size]) for kept in past)
            x = layer.self_attn_layer_norm(attended(block, x, keys, values, self.own[:, :size]))
            x = layer.encoder_attn_layer_norm(attended(layer.encoder_attn, x, *read, self.readable))
            x = layer.final_layer_norm(x + layer.fc2(F.gelu(layer.fc1(x))))
        return F.linear(x, self.model.lm_head.weight)


@torch.no_grad()
def write(model: Any, sources: list[Source], styles: list[int]) -> list[Row]:
    """For each source and style, a sampled answer from the marked sentence and the likeliest question for it."""
    device, width = model.device, len(styles)
    ids = pad([source.ids for source in sources], device, PAD)
    decoder = Decoder(model, ids, width)
    own = pad([[*s.ids[s.first : s.first + len(s.offsets)], PAD] for s in sources], device, PAD)
    own = own.repeat_interleave(width, 0)
    written = F.pad(pad([s.opening(style) for s in sources for style in styles], device), (0, MOST_STEPS), value=PAD)
    asked_as = torch.tensor([word(STYLES[style]) for style in styles] * len(sources), device=device)
    # `ahead` marks the tokens that could go on with the answer so far, and `bar` is the step at which it ended.
    ahead, live = own != PAD, torch.arange(len(own), device=device)
    bar, scores = torch.zeros_like(live), torch.zeros(len(own), device=device)
    for step in range(MOST_STEPS):
        logits = decoder.logits(written[live, step], live, step)
        if step < 3:
            continue
        offered, may_follow, answering = own[live], ahead[live], bar[live] == 0
        twins = ((offered[:, :, None] == offered[:, None]) & may_follow[:, None]).sum(2).clamp(min=1)
        copies = (logits.gather(1, offered).float() / ANSWER_TEMPERATURE - twins.log()).masked_fill(~may_follow, -1e9)
        stop = logits[:, BAR, None].float() / ANSWER_TEMPERATURE - (2e9 if step == 3 else 0)
        drawn = torch.cat([copies, stop], 1).softmax(1).multinomial(1)
        copied = F.pad(offered, (0, 1), value=BAR).gather(1, drawn)[:, 0]
        sureness, likeliest = logits.log_softmax(1).max(1)
        asking = ~answering & (bar[live] < step)
        chosen = torch.where(answering, copied, torch.where(asking, likeliest, asked_as[live]))
        matched = (may_follow & (offered == chosen[:, None])).roll(1, 1)
        ahead[live] = torch.where((answering & (chosen != BAR))[:, None], matched & (offered != PAD), may_follow)
        bar[live] += (step + 1) * (answering & (chosen == BAR))
        scores[live] += sureness * asking
        written[live, step + 1] = chosen
        live = live[chosen != END]
        if len(live) <= len(own) // 200:
            break
    return rows_of(sources, styles, written.tolist(), bar.tolist(), scores.tolist())


def rows_of(
    sources: list[Source], styles: list[int], written: list[list[int]], bars: list[int], scores: list[float]
) -> list[Row]:
    found: dict[tuple[int, int, Span], tuple[list[int], float]] = {}
    for i, (row, bar, score) in enumerate(zip(written, bars, scores, strict=True)):
        if bar > 4 and END in row[bar:]:
            source, answer = sources[i // len(styles)], row[4:bar]
            own = source.ids[source.first :]
            first = next(at for at, token in enumerate(own) if token == answer[0] and own[at : at + bar - 4] == answer)
            place = source.offsets[first][0], source.offsets[first + len(answer) - 1][1]
            if span := token_span(source.paragraph.offsets, *place):
                question = row[bar + 2 : row.index(END, bar)]
                found[i // len(styles), styles[i % len(styles)], span] = question, score / (len(question) + 1)
    texts = tokenizer().decode_batch([question for question, _ in found.values()])
    return [
        row_of(sources[i].paragraph, span, sources[i].second)
        | {"style": STYLES[style], "question": text.strip(), "score": round(score, 2)}
        for ((i, style, span), (_, score)), text in zip(found.items(), texts, strict=True)
    ]
