"""The thesis layout as an ONNX graph and a model pack."""

from __future__ import annotations

import copy
from pathlib import Path

import torch
from onnx import ModelProto

from . import pack
from .graph import WIDEST_SORT, likeliest
from .model import Sizes
from .nodes import FUSED, INT32, Nodes, Target
from .pack import Json
from .thesis import ThesisModel
from .thesis_samples import MAX_QUESTION, MAX_TOKENS, SPECIAL, Example, hlsqg, upmlm
from .thesis_train import sample_losses
from .tokens import MASK

WINDOW = MAX_TOKENS - MAX_QUESTION - SPECIAL
LIMITS = {"window": WINDOW, "longestWindow": WINDOW, "scan": WINDOW, "question": MAX_QUESTION}


def graph(sizes: Sizes, target: Target) -> ModelProto:
    """Whole inputs of one length in, with no padding and so no mask. `asked` counts tokens through the batch."""
    g, hidden = Nodes(sizes, target), sizes.hidden
    summed = g.input("summed", ["batch", "tokens", hidden])
    asked, shape = g.input("asked", ["asked"], INT32), g.op("Shape", summed)
    x = g.norm("embed_norm", g.reshape(summed, -1, hidden))
    for index in range(sizes.layers):
        parts = g.many(3, "Split", g.queries_keys_values(f"layers.{index}", x), axis=1)
        batched = [g.op("Reshape", part, shape) for part in parts]
        mixed = g.reshape(g.op("MultiHeadAttention", *batched, num_heads=sizes.heads, domain=FUSED), -1, hidden)
        if index == sizes.layers - 1:
            x, mixed = g.op("Gather", x, asked), g.op("Gather", mixed, asked)
        x = g.after_attention(f"layers.{index}", x, mixed)
    x = g.norm("transform_norm", g.activated("transform", x, hidden, hidden))
    probabilities = g.op("Softmax", g.quick_linear("word", x, hidden, sizes.vocabulary), axis=1)
    wanted = g.op("Gather", probabilities, g.input("wanted", ["wanted"], INT32), axis=1)
    spare = -sizes.vocabulary % WIDEST_SORT  # so that the row splits into a few equal parts
    padded = g.op("Pad", probabilities, g.constant([0, 0, 0, spare]))
    choices = g.op("Concat", wanted, *likeliest(g, padded, sizes.vocabulary + spare), axis=1)
    g.output("choices", choices, ["asked", "choices"])
    return g.finish()


def graph_files(sizes: Sizes, rounded: bool) -> dict[str, bytes]:
    targets = [target for target in Target if rounded or target is not Target.WASM_INT8]
    return {target.value: graph(sizes, target).SerializeToString() for target in targets}


def listing(sizes: Sizes) -> Json:
    return {"layout": "thesis", "sizes": pack.described_sizes(sizes) | {"slots": MAX_QUESTION, "passageStart": 1}}


@torch.no_grad()
def left_to_right(model: ThesisModel, example: Example) -> list[float]:
    """The log-probability of each of the question's tokens, given those before it."""
    length = len(example.question)
    if model.method == "hlsqg":
        samples = [hlsqg(example, slot) for slot in range(length)]
    else:
        samples = [upmlm(example, list(range(slot, length))) for slot in range(length)]
    for sample in samples:
        del sample.asked[1:], sample.targets[1:]
    return [-loss for loss in sample_losses(model, samples).tolist()]


def probe(model: ThesisModel) -> Json:
    pieces = list(range(MASK + 1, MASK + 13))
    expected = left_to_right(model, Example(pieces, (4, 6), pieces[-3:]))
    return {"pieces": pieces, "question": pieces[-3:], "expected": [round(value, 3) for value in expected]}


def export(model: ThesisModel, folder: Path, description: Json, vocabulary: list[str], rounded: bool = True) -> None:
    """The layout decides the limits and abilities, whatever `description` says of them."""
    tensors, data = pack.encode(model.state_dict(), rounded)
    stored = copy.deepcopy(model).eval()
    stored.load_state_dict(pack.decode(tensors, data))
    sized = model.method == "upmlm"
    contents = {
        "limits": LIMITS,
        "abilities": {"free": not sized, "sized": sized, "answers": False, "twoSentences": False},
        "probe": probe(stored),
        "tensors": tensors,
        "shortlist": [],
    }
    files = {pack.WEIGHTS: data, pack.VOCABULARY: "".join(f"{text}\n" for text in vocabulary).encode()}
    pack.write(folder, description | listing(model.sizes) | contents, files | graph_files(model.sizes, rounded))
