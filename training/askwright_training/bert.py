"""Reads a pretrained BERT from a folder or from the Hugging Face hub."""

from __future__ import annotations

import json
from pathlib import Path
from pickle import UnpicklingError

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from safetensors.torch import load_file
from torch import Tensor

from .model import Sizes


def find_file(name: str, file: str) -> Path | None:
    if Path(name).is_dir():
        return Path(name, file) if Path(name, file).is_file() else None
    try:
        return Path(hf_hub_download(name, file))
    except EntryNotFoundError:
        return None


def read_state_dict(path: Path) -> dict[str, Tensor]:
    """A file that `torch.save` wrote, in the zip form or the older one. `weights_only` runs no code from it."""
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except (UnpicklingError, RuntimeError, EOFError, OSError) as error:
        raise ValueError(f"{path} is damaged, or holds something other than tensors") from error
    if not isinstance(state, dict) or not all(isinstance(tensor, Tensor) for tensor in state.values()):
        raise ValueError(f"{path} holds something other than named tensors")
    # A checkpoint that was converted from TensorFlow, as Google's are, keeps its matrices as transposed views.
    return {key: tensor.detach().contiguous() for key, tensor in state.items()}


def read_weights(name: str) -> dict[str, Tensor]:
    if path := find_file(name, "model.safetensors"):
        return load_file(path)
    if path := find_file(name, "pytorch_model.bin"):
        return read_state_dict(path)
    raise FileNotFoundError(f"{name} has no model.safetensors and no pytorch_model.bin, or they cannot be downloaded")


def read_bert(name: str) -> tuple[Sizes, dict[str, Tensor]]:
    """The checkpoint's sizes, and its tensors under Hugging Face's names less `bert.`."""
    path = find_file(name, "config.json")
    if not path:
        raise FileNotFoundError(f"{name} has no config.json, or it cannot be downloaded")
    config = json.loads(path.read_text())
    keys = ("num_hidden_layers", "hidden_size", "num_attention_heads", "vocab_size", "max_position_embeddings")
    state = {
        key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): tensor
        for key, tensor in read_weights(name).items()
    }
    return Sizes(*(config[key] for key in keys)), state
