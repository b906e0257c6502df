"""A model pack: the folder that the app loads. docs/model-packs.md describes the format."""

from __future__ import annotations

import hashlib
import json
import math
import os
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import numpy as np
import torch

from . import weights
from .model import QuestionModel, Sizes, WordList
from .nodes import stored_as_int8
from .tokens import MAX_SLOTS, PASSAGE_START
from .weights import State

FORMAT, VERSION = "askwright-model", 1
MANIFEST, WEIGHTS, VOCABULARY = "manifest.json", "weights.bin", "vocabulary.txt"

Json = dict[str, Any]


def storage(name: str, shape: tuple[int, ...]) -> str:
    if name == "position.weight":  # small beside a word's embedding, and in every sum
        return "float16"
    return "int8" if stored_as_int8(shape) else "float32"


def encode(state: State, rounded: bool) -> tuple[Json, bytes]:
    """The manifest's `tensors` and the weights file. An int8 tensor is its rows' scales, then its values."""
    tensors, data = {}, bytearray()
    for name in sorted(name for name, tensor in state.items() if tensor.is_floating_point()):
        values = state[name].detach().cpu().numpy().astype("<f4")
        if not np.isfinite(values).all():
            raise ValueError(f"{name} holds a value that is not a finite number")
        kind = storage(name, values.shape) if rounded else "float32"
        tensors[name] = {"shape": list(values.shape), "type": kind, "offset": len(data)}
        if kind == "int8":
            scales = np.abs(values).max(1, keepdims=True) / 127
            data += scales.tobytes()
            values = np.rint(values / np.where(scales > 0, scales, 1))
        data += values.astype(kind).tobytes()
        data += bytes(-len(data) % 4)
    return tensors, bytes(data)


def decode(tensors: Json, data: bytes) -> State:
    state = {}
    for name, entry in tensors.items():
        shape, offset = entry["shape"], entry["offset"]
        rows = shape[0] if entry["type"] == "int8" else 0
        values = np.frombuffer(data, entry["type"], math.prod(shape), offset + 4 * rows).reshape(shape).astype("f4")
        if rows:
            values *= np.frombuffer(data, "<f4", rows, offset)[:, None]
        state[name] = torch.from_numpy(values)
    return state


def described_sizes(sizes: Sizes) -> Json:
    return asdict(sizes) | {"slots": MAX_SLOTS, "passageStart": PASSAGE_START}


def fingerprint(data: bytes) -> Json:
    return {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def write(folder: Path, description: Json, files: dict[str, bytes]) -> None:
    """Each file goes in by rename, and the manifest last. It has a line for each key, to be read and edited."""
    listed = {name: fingerprint(data) for name, data in files.items()}
    manifest = {"format": FORMAT, "version": VERSION, "files": listed} | description
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in manifest.items())
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in (files | {MANIFEST: f"{{\n{lines}\n}}\n".encode()}).items():
        partial = folder / f"{name}.partial"
        partial.write_bytes(data)
        os.replace(partial, folder / name)


def read(folder: Path) -> tuple[Json, State]:
    manifest = json.loads((folder / MANIFEST).read_text())
    if (manifest.get("format"), manifest.get("version")) != (FORMAT, VERSION):
        raise ValueError(f"{folder} is not a model pack of version {VERSION}")
    data = (folder / WEIGHTS).read_bytes()
    if fingerprint(data) != manifest["files"][WEIGHTS]:
        raise ValueError(f"{folder / WEIGHTS} is damaged: it does not match the manifest")
    return manifest, decode(manifest["tensors"], data)


def load(folder: Path) -> QuestionModel:
    """The pack's model, with its weights as they were rounded. Training can go on from it."""
    manifest, state = read(folder)
    if manifest["layout"] != "cached":
        raise ValueError(f"{folder} has the {manifest['layout']} layout, not the cached one")
    sizes = Sizes(**{field.name: manifest["sizes"][field.name] for field in fields(Sizes)})
    return weights.completed(sizes, WordList(manifest["shortlist"], manifest["words"]), state)


def load_any(path: Path) -> QuestionModel:
    """A pack's folder, or a file that training saved."""
    return load(path) if path.is_dir() else weights.load(path)


def first_model(start: Path | None, backbone: str, word_list: WordList) -> QuestionModel:
    """What a run begins with: the weights or pack at `start`, or else the pretrained BERT, with this word list."""
    return weights.relisted(load_any(start), word_list) if start else weights.from_pretrained(backbone, word_list)
