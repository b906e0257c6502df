"""The cached layout as one ONNX graph: new tokens, a cache and a mask in; choices out.

Reading a passage, a step of writing, answering and classifying are all calls of this graph. The caller looks up
and sums the embeddings, from the table as it is stored.
"""

from __future__ import annotations

from onnx import ModelProto

from .model import Sizes
from .nodes import FUSED, INT32, INT64, Nodes, Target
from .tokens import MAX_SLOTS, RATINGS

LIKELIEST = 24
WIDEST_SORT = 2048  # WebGPU sorts up to this many in one dispatch, and twice as many in 80


def attention(g: Nodes, index: int, x: str, mask: str) -> str:
    """On wasm the caller keeps the cache and is handed the new rows. On WebGPU the cache never leaves the GPU."""
    hidden, heads = g.sizes.hidden, g.sizes.heads
    packed = g.reshape(g.queries_keys_values(f"layers.{index}", x), 1, -1, 3 * hidden)
    query, *new = g.many(3, "Split", packed, axis=2)
    names = [f"{kind}.{index}" for kind in ("keys", "values")]
    past = [g.input(f"past.{name}", [1, heads, "cached", hidden // heads]) for name in names]
    mixed, *present = g.many(3, "MultiHeadAttention", query, *new, "", "", mask, *past, num_heads=heads, domain=FUSED)
    for name, rows, whole in zip(names, new, present, strict=True):
        if g.target is Target.WEBGPU:
            kept = g.op("Slice", whole, g.constant([0]), "keep", g.constant([2]))
            g.output(name, kept, [1, heads, "kept", hidden // heads])
        else:
            g.output(name, rows, [1, "new", hidden])
    return g.reshape(mixed, -1, hidden)


def likeliest(g: Nodes, probabilities: str, columns: int) -> list[str]:
    """The highest probabilities in each part of a row, and their columns as floats."""
    parts = next(n for n in range(1, columns + 1) if columns % n == 0 and columns // n <= WIDEST_SORT)
    width = columns // parts
    count = min(LIKELIEST, width)
    values, places = g.many(2, "TopK", g.reshape(probabilities, -1, parts, width), g.constant([count]), axis=2)
    # A Cast from int64 would run on the CPU, at the cost of a second read-back.
    floats = g.op("Gather", g.op("Range", *(g.constant(float(n), "float32") for n in (0, width, 1))), places)
    found = g.op("Add", floats, g.constant([[part * width] for part in range(parts)], "float32"))
    return [g.reshape(tensor, -1, parts * count) for tensor in (values, found)]


def embedding(g: Nodes) -> str:
    hidden = g.sizes.hidden
    sides = g.op("Concat", *(g.matrix(f"{side}.weight", (hidden, hidden)) for side in ("left", "right")), axis=1)
    neighbours, summed = g.input("neighbours", ["new", 2 * hidden]), g.input("summed", ["new", hidden])
    return g.norm("embed_norm", g.op("Gemm", neighbours, sides, summed, transB=1))


def heads(g: Nodes, x: str, listed: int, judges: bool) -> None:
    hidden = g.sizes.hidden
    g.output("copy_keys", g.linear("copy_key", x, hidden, hidden), ["finished", hidden])
    x = g.op("Gather", x, g.input("asked", ["asked"], INT32))
    g.output("lengths", g.linear("length", x, hidden, MAX_SLOTS + 1), ["asked", MAX_SLOTS + 1])
    g.output("verdicts", g.linear("classifier", x, hidden, 1), ["asked", 1])
    if judges:
        g.output("ratings", g.linear("judge", x, hidden, len(RATINGS)), ["asked", len(RATINGS)])

    keys, uncopyable = g.input("passage_keys", ["passage", hidden]), g.input("uncopyable", ["passage"])
    queries = g.linear("copy_query", x, hidden, hidden)
    g.output("copy_queries", queries, ["asked", hidden])
    copies = g.op("Gemm", queries, keys, uncopyable, alpha=hidden**-0.5, transB=1)

    transformed = g.norm("transform_norm", g.activated("transform", x, hidden, hidden))
    logits = g.op("Concat", g.quick_linear("vocab", transformed, hidden, listed), copies, axis=1)
    probabilities = g.op("Softmax", logits, axis=1)
    wanted = g.op("Gather", probabilities, g.input("wanted", ["wanted"], INT32), axis=1)
    words = g.op("Slice", probabilities, g.constant([0]), g.constant([listed]), g.constant([1]))
    # One tensor, so that a step costs one read-back.
    g.output("choices", g.op("Concat", wanted, *likeliest(g, words, listed), axis=1), ["asked", "choices"])


def cached(sizes: Sizes, listed: int, target: Target, judges: bool) -> ModelProto:
    """`finished` picks the tokens whose last hidden state is needed, and `asked` those of them that meet the heads."""
    g = Nodes(sizes, target)
    x = embedding(g)
    mask = g.input("mask", [1, 1, "new", "seen"])
    finished = g.input("finished", ["finished"], INT32)
    if target is Target.WEBGPU:
        g.input("keep", [1], INT64)
    for index in range(sizes.layers):
        mixed = attention(g, index, x, mask)
        if index == sizes.layers - 1:
            x, mixed = g.op("Gather", x, finished), g.op("Gather", mixed, finished)
        x = g.after_attention(f"layers.{index}", x, mixed)
    heads(g, x, listed, judges)
    return g.finish()
