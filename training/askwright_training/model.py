"""A BERT that reads the passage once and fills a question's slots in any order.

The passage does not see the question that is being written, so its keys and values serve every length, order and
beam. Only to answer a question are the two read together.
"""

from __future__ import annotations

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .tokens import CLASSROOM, MASK, MAX_SLOTS, PAD, PASSAGE_START, RATINGS, ROLES, STYLES

KeyValue = tuple[Tensor, Tensor]
NEVER = -1e4  # a logit that no softmax picks, and that float16 still holds


@dataclass(frozen=True)
class Sizes:
    layers: int
    hidden: int
    heads: int
    vocabulary: int = 30522
    positions: int = 512


@dataclass
class WordList:
    """What the model can write without copying it."""

    pieces: list[int]  # one for each output row; PAD marks a row that fine-tuning may fill
    words: list[str]  # the whole words that those pieces may spell


@dataclass
class Passage:
    ids: Tensor  # [batch, tokens]
    mode: int
    cache: list[KeyValue]  # one for each layer, each [batch, heads, tokens, head size]
    copy_keys: Tensor  # [batch, tokens, hidden]
    length_logits: Tensor  # [batch, MAX_SLOTS + 1]

    @property
    def copyable(self) -> Tensor:
        return self.ids > MASK

    def rows(self, index: Tensor) -> Passage:
        """The batch's rows in that order. A row may come many times, to serve many questions."""
        cache = [(keys[index], values[index]) for keys, values in self.cache]
        return Passage(self.ids[index], self.mode, cache, self.copy_keys[index], self.length_logits[index])


@dataclass
class Tokens:
    """Tokens on the question's side. Every tensor is [batch, tokens]."""

    ids: Tensor
    positions: Tensor
    roles: Tensor
    remaining: Tensor  # slots from this one to the end, or 0 where the length is not given
    left: Tensor  # the neighbouring word where it is already filled, else [MASK]
    right: Tensor
    styles: Tensor


def attention(q: Tensor, k: Tensor, v: Tensor, visible: Tensor) -> Tensor:
    if q.is_cpu and q.dtype == torch.bfloat16:  # here PyTorch's fused kernel takes three times as long
        scores: Tensor = (q * q.shape[-1] ** -0.5) @ k.transpose(2, 3)
        return (scores + torch.where(visible, 0, NEVER).to(q.dtype)).softmax(-1) @ v
    return F.scaled_dot_product_attention(q, k, v, visible)


class Layer(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.heads = sizes.heads
        self.qkv = nn.Linear(sizes.hidden, 3 * sizes.hidden)
        self.out = nn.Linear(sizes.hidden, sizes.hidden)
        self.norm1 = nn.LayerNorm(sizes.hidden, eps=1e-12)
        self.up = nn.Linear(sizes.hidden, 4 * sizes.hidden)
        self.down = nn.Linear(4 * sizes.hidden, sizes.hidden)
        self.norm2 = nn.LayerNorm(sizes.hidden, eps=1e-12)
        self.dropout = nn.Dropout(0.0)

    def forward(self, x: Tensor, visible: Tensor, past: KeyValue | None = None) -> tuple[Tensor, KeyValue]:
        q, k, v = self.qkv(x).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        if past is not None:
            k, v = torch.cat([past[0], k], 2), torch.cat([past[1], v], 2)
        mixed = attention(q, k, v, visible[:, None])
        x = self.norm1(x + self.dropout(self.out(mixed.transpose(1, 2).flatten(2))))
        return self.norm2(x + self.dropout(self.down(F.gelu(self.up(x))))), (k, v)


class QuestionModel(nn.Module):
    shortlist: Tensor

    def __init__(self, sizes: Sizes, word_list: WordList) -> None:
        super().__init__()
        hidden = sizes.hidden
        self.sizes, self.word_list = sizes, word_list
        self.word_dropout = 0.0
        self.register_buffer("shortlist", torch.tensor(word_list.pieces))
        self.word = nn.Embedding(sizes.vocabulary, hidden).requires_grad_(False)
        self.position = nn.Embedding(sizes.positions, hidden)
        self.role = nn.Embedding(ROLES, hidden)
        self.mode = nn.Embedding(2, hidden)
        self.remaining = nn.Embedding(MAX_SLOTS + 1, hidden)
        self.left = nn.Linear(hidden, hidden, bias=False)
        self.right = nn.Linear(hidden, hidden, bias=False)
        self.embed_norm = nn.LayerNorm(hidden, eps=1e-12)
        self.layers = nn.ModuleList(Layer(sizes) for _ in range(sizes.layers))
        self.transform = nn.Linear(hidden, hidden)
        self.transform_norm = nn.LayerNorm(hidden, eps=1e-12)
        self.vocab = nn.Linear(hidden, len(word_list.pieces))
        self.copy_query = nn.Linear(hidden, hidden)
        self.copy_key = nn.Linear(hidden, hidden)
        self.length = nn.Linear(hidden, MAX_SLOTS + 1)
        self.classifier = nn.Linear(hidden, 1)
        # The default style adds nothing, so code that knows no styles writes and fine-tunes in it.
        self.style = nn.Embedding(len(STYLES), hidden, padding_idx=CLASSROOM)
        self.judge = nn.Linear(hidden, len(RATINGS))

    def dropped(self, *columns: Tensor) -> list[Tensor]:
        """In training, a share of each row's pieces read as [MASK], the same ones in every column."""
        if not (self.training and self.word_dropout):
            return list(columns)
        hidden = torch.rand(len(columns[0]), self.sizes.vocabulary, device=columns[0].device) < self.word_dropout
        return [ids.masked_fill(hidden.gather(1, ids) & (ids > MASK), MASK) for ids in columns]

    def embed_passage(self, ids: Tensor, roles: Tensor, mode: int) -> Tensor:
        (ids,) = self.dropped(ids)
        positions = torch.arange(ids.shape[1], device=ids.device) + PASSAGE_START - 1
        positions[0] = 0
        x = self.word(ids) + self.position(positions) + self.role(roles) + self.mode.weight[mode]
        normed: Tensor = self.embed_norm(x)
        return normed

    def read(self, ids: Tensor, roles: Tensor, mode: int) -> Passage:
        x, cache = self.embed_passage(ids, roles, mode), []
        for layer in self.layers:
            x, keys_and_values = layer(x, (ids != PAD)[:, None])
            cache.append(keys_and_values)
        return Passage(ids, mode, cache, self.copy_key(x), self.length(x[:, 0]))

    def embed(self, tokens: Tokens, mode: int) -> Tensor:
        ids, left, right = self.dropped(tokens.ids, tokens.left, tokens.right)
        x = self.word(ids) + self.position(tokens.positions) + self.role(tokens.roles) + self.mode.weight[mode]
        neighbours = self.left(self.word(left)) + self.right(self.word(right))
        normed: Tensor = self.embed_norm(x + self.remaining(tokens.remaining) + self.style(tokens.styles) + neighbours)
        return normed

    def attend(self, passage: Passage, tokens: Tokens, visible: Tensor) -> Tensor:
        """Last hidden states. Each token sees the passage, and the others that `visible` [batch, n, n] allows."""
        x = self.embed(tokens, passage.mode)
        visible = torch.cat([(passage.ids != PAD)[:, None].expand(-1, x.shape[1], -1), visible], 2)
        for layer, past in zip(self.layers, passage.cache, strict=True):
            x, _ = layer(x, visible, past)
        return x

    def read_together(self, ids: Tensor, roles: Tensor, mode: int, tokens: Tokens) -> tuple[Passage, Tensor]:
        """A passage that does see the question, and the question's last hidden states. It leaves no cache."""
        x = torch.cat([self.embed_passage(ids, roles, mode), self.embed(tokens, mode)], 1)
        visible = torch.cat([ids, tokens.ids], 1) != PAD
        for layer in self.layers:
            x, _ = layer(x, visible[:, None])
        size = ids.shape[1]
        return Passage(ids, mode, [], self.copy_key(x[:, :size]), self.length(x[:, 0])), x[:, size:]

    def copies(self, x: Tensor, passage: Passage) -> Tensor:
        """Logits over the passage's positions."""
        logits: Tensor = self.copy_query(x) @ passage.copy_keys.transpose(1, 2) * x.shape[-1] ** -0.5
        return logits.float().masked_fill(~passage.copyable[:, None], NEVER)

    def choices(self, x: Tensor, passage: Passage) -> Tensor:
        """Log-probabilities over the shortlist followed by the passage's positions."""
        listed = self.vocab(self.transform_norm(F.gelu(self.transform(x))))
        return torch.cat([listed, self.copies(x, passage)], -1).log_softmax(-1)

    def offered(self, passage: Passage) -> Tensor:
        """The piece behind each of `choices`, with PAD where nothing can be written."""
        return torch.cat([self.shortlist.expand(len(passage.ids), -1), passage.ids * passage.copyable], 1)
