"""Where a model's weights come from: a pretrained BERT, or a file that training saved."""

from __future__ import annotations

import json
import os
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from .bert import read_bert
from .model import NEVER, QuestionModel, Sizes, WordList
from .tokens import ANSWER, BACKBONE, BLANK, END, MARKER, PAD, START, WORD

State = dict[str, Tensor]

LAYER_NAMES = {
    "out": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "norm2": "output.LayerNorm",
}


def encoder_state(sizes: Sizes, bert: State) -> State:
    """BERT's embeddings and layers under our names."""
    state = {
        "word.weight": bert["embeddings.word_embeddings.weight"],
        "position.weight": bert["embeddings.position_embeddings.weight"],
    }
    for kind in ("weight", "bias"):
        state[f"embed_norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
        for i in range(sizes.layers):
            source = f"encoder.layer.{i}"
            parts = [bert[f"{source}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            state[f"layers.{i}.qkv.{kind}"] = torch.cat(parts)
            for ours, theirs in LAYER_NAMES.items():
                state[f"layers.{i}.{ours}.{kind}"] = bert[f"{source}.{theirs}.{kind}"]
    return state


def completed(sizes: Sizes, word_list: WordList, state: State) -> QuestionModel:
    """A model from the tensors at hand. What they lack starts out changing nothing."""
    model = QuestionModel(sizes, word_list)
    silent = ("right.weight", "mode.weight", "style.weight", "classifier.weight", "classifier.bias")
    fresh = model.state_dict()
    state = fresh | {name: torch.zeros_like(fresh[name]) for name in silent} | state
    if len(roles := state["role.weight"]) == BLANK + 1:
        roles = torch.cat([roles, roles[[WORD, BLANK, BLANK, BLANK]]])
        roles[[START, END]] += 0.03 * torch.randn(2, sizes.hidden)
        state["role.weight"] = roles
    model.load_state_dict(state)
    return model


def from_pretrained(name: str, word_list: WordList) -> QuestionModel:
    sizes, bert = read_bert(name)
    state = encoder_state(sizes, bert)
    # A cross-encoder was trained with the query first, so its two segments are the other way round.
    segments = [1, 1, 1, 0, 0] if "cross-encoder" in name else [0, 0, 0, 1, 1]
    state["role.weight"] = bert["embeddings.token_type_embeddings.weight"][segments].clone()
    state["role.weight"][[ANSWER, MARKER]] += 0.02 * torch.randn(2, sizes.hidden)
    state["remaining.weight"] = 0.005 * torch.randn(QuestionModel(sizes, word_list).remaining.weight.shape)
    state["left.weight"] = 0.5 * torch.eye(sizes.hidden)
    pieces = torch.tensor(word_list.pieces)
    state["vocab.weight"] = state["word.weight"][pieces] - state["word.weight"][pieces].mean(0)
    zipf = 2 - torch.arange(1, len(pieces) + 1).log().clamp(max=6)
    state["vocab.bias"] = zipf.masked_fill(pieces == PAD, NEVER)
    return completed(sizes, word_list, state)


def relisted(model: QuestionModel, word_list: WordList) -> QuestionModel:
    """The model with another word list. Trained rows stay; a new one starts from its word's embedding."""
    state, pieces = model.state_dict(), torch.tensor(word_list.pieces)
    old = {piece: row for row, piece in enumerate(model.word_list.pieces) if piece != PAD}
    embeddings, used = state["word.weight"], model.shortlist != PAD
    # The rarer half of the old list shows what training makes of the row of a word that it seldom meets.
    rare = used & (state["vocab.bias"] <= state["vocab.bias"][used].median())
    drift = (state["vocab.weight"][rare] - embeddings[model.shortlist[rare]]).mean(0)
    weight = embeddings[pieces] + drift
    bias = torch.full(pieces.shape, float(state["vocab.bias"][rare].mean())).masked_fill(pieces == PAD, NEVER)
    for row, piece in enumerate(word_list.pieces):
        if piece in old:
            weight[row], bias[row] = state["vocab.weight"][old[piece]], state["vocab.bias"][old[piece]]
    changed = {"shortlist": pieces, "vocab.weight": weight, "vocab.bias": bias}
    return completed(model.sizes, word_list, state | changed)


def save(model: QuestionModel, path: Path) -> None:
    metadata = {"sizes": json.dumps(asdict(model.sizes)), "words": json.dumps(model.word_list.words)}
    partial = path.with_suffix(".partial")
    save_file(model.state_dict(), partial, metadata)
    os.replace(partial, path)


def load(path: Path) -> QuestionModel:
    """Saved weights. A file with no sizes and no word embeddings takes both from the backbone."""
    state = {name: t.float() if t.is_floating_point() else t for name, t in load_file(path).items()}
    with safe_open(path, "pt") as file:
        metadata = file.metadata() or {}
    if "sizes" in metadata:
        sizes = Sizes(**json.loads(metadata["sizes"]))
    else:
        sizes, bert = read_bert(BACKBONE)
        state.setdefault("word.weight", bert["embeddings.word_embeddings.weight"])
    return completed(sizes, WordList(state["shortlist"].tolist(), json.loads(metadata.get("words", "[]"))), state)
