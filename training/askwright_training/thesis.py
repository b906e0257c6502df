"""The model of Lin (2020): BERT as it is, with its own masked-LM head, and a third segment for the highlight.

Every token sees every other, so nothing can be cached. HLSQG and u-PMLM differ only in their inputs.
"""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .bert import read_bert
from .model import Layer, Sizes
from .tokens import PAD
from .weights import encoder_state

METHODS = ("hlsqg", "upmlm")
SEGMENTS = 3
PASSAGE, QUESTION, HIGHLIGHT = range(SEGMENTS)

HEAD_NAMES = {
    "transform.weight": "cls.predictions.transform.dense.weight",
    "transform.bias": "cls.predictions.transform.dense.bias",
    "transform_norm.weight": "cls.predictions.transform.LayerNorm.weight",
    "transform_norm.bias": "cls.predictions.transform.LayerNorm.bias",
    "word.bias": "cls.predictions.bias",
}


class ThesisModel(nn.Module):
    def __init__(self, sizes: Sizes, method: str, dropout: float = 0.0) -> None:
        super().__init__()
        hidden = sizes.hidden
        self.sizes, self.method = sizes, method
        self.word = nn.Linear(hidden, sizes.vocabulary)  # the output layer, whose rows are also the embeddings
        self.position = nn.Embedding(sizes.positions, hidden)
        self.segment = nn.Embedding(SEGMENTS, hidden)
        self.embed_norm = nn.LayerNorm(hidden, eps=1e-12)
        self.dropout = nn.Dropout()
        self.layers = nn.ModuleList(Layer(sizes) for _ in range(sizes.layers))
        self.transform = nn.Linear(hidden, hidden)
        self.transform_norm = nn.LayerNorm(hidden, eps=1e-12)
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = dropout

    def forward(self, ids: Tensor, segments: Tensor, asked: Tensor) -> Tensor:
        """Logits [asked, vocabulary] at the places in `asked` [batch, most], row by row. A place of 0 is padding."""
        x = F.embedding(ids, self.word.weight) + self.position.weight[: ids.shape[1]] + self.segment(segments)
        x, visible = self.dropout(self.embed_norm(x)), (ids != PAD)[:, None]
        for layer in self.layers[:-1]:
            x, _ = layer(x, visible)
        # Of the last layer, the other tokens need only their keys and values. That saves half of a tiny BERT's time.
        last = self.layers[-1]
        assert isinstance(last, Layer)
        _, keys, values = last.qkv(x).unflatten(-1, (3, last.heads, -1)).permute(2, 0, 3, 1, 4)
        visible = F.pad(visible, (0, asked.shape[1]), value=False)
        x, _ = last(x.take_along_dim(asked[..., None], 1), visible, (keys, values))
        logits: Tensor = self.word(self.transform_norm(F.gelu(self.transform(x[asked > 0]))))
        return logits


def from_pretrained(name: str, method: str, dropout: float = 0.0) -> ThesisModel:
    """A checkpoint that was saved without its masked-LM head gets a new one."""
    sizes, bert = read_bert(name)
    if sizes.vocabulary != Sizes.vocabulary:
        raise ValueError(f"{name} has {sizes.vocabulary} word pieces. Use a BERT with the uncased English vocabulary.")
    model = ThesisModel(sizes, method, dropout)
    segments = bert["embeddings.token_type_embeddings.weight"][[PASSAGE, QUESTION, PASSAGE]].float()
    segments[HIGHLIGHT] += 0.02 * torch.randn(sizes.hidden)
    head = {ours: bert[theirs] for ours, theirs in HEAD_NAMES.items() if theirs in bert}
    model.load_state_dict(model.state_dict() | encoder_state(sizes, bert) | head | {"segment.weight": segments})
    return model


def save(model: ThesisModel, path: Path) -> None:
    partial = path.with_suffix(".partial")
    save_file(model.state_dict(), partial, {"sizes": json.dumps(asdict(model.sizes)), "method": model.method})
    partial.replace(path)


def load(path: Path) -> ThesisModel | None:
    """None where the file holds another layout."""
    with safe_open(path, "pt") as file:
        metadata = file.metadata() or {}
    if "method" not in metadata:
        return None
    model = ThesisModel(Sizes(**json.loads(metadata["sizes"])), metadata["method"])
    model.load_state_dict(load_file(path))
    return model
