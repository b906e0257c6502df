"""Turn trained weights into a model pack. The same weights always give the same files."""

from __future__ import annotations

import copy
from argparse import ArgumentParser, Namespace
from pathlib import Path

import torch

from . import graph, pack, thesis, thesis_export
from .model import QuestionModel, Sizes
from .nodes import Target
from .objective import read, slot_losses
from .pack import Json
from .tokens import MASK, ONE_SENTENCE, UNK, piece
from .views import left_to_right
from .windows import MAX_WINDOW, marked

ABILITIES = ("free", "sized", "answers", "twoSentences", "styles", "judges")
LIMITS = {"window": 96, "longestWindow": MAX_WINDOW, "scan": 320, "question": 40}
THRESHOLDS = {"check": 0.5, "twoSentences": 0.0, "usable": 0.8}


def describe(name: str, **changes: Json) -> Json:
    """The part of a manifest that the weights do not decide."""
    abilities = dict.fromkeys(ABILITIES, True)
    defaults = {"provenance": {}, "abilities": abilities, "thresholds": THRESHOLDS, "limits": LIMITS}
    return {"name": name} | defaults | changes


@torch.no_grad()
def probe(model: QuestionModel) -> Json:
    """A short question's log-probabilities, slot by slot. The app trusts a GPU only if it finds the same."""
    listed = [token for token in model.word_list.pieces if token > MASK and token != UNK]
    pieces, question = listed[:32], listed[30:33]  # WebGPU has another attention kernel from 32 tokens up
    passage = read(model, [marked(pieces[:4], pieces[4:6], pieces[6:])], ONE_SENTENCE)
    losses = slot_losses(model, passage, [left_to_right(question, sized=True)])
    return {"pieces": pieces, "question": question, "expected": [round(-loss, 3) for loss in losses.tolist()]}


def graph_files(sizes: Sizes, listed: int, rounded: bool, judges: bool = False) -> dict[str, bytes]:
    targets = [target for target in Target if rounded or target is not Target.WASM_INT8]
    return {target.value: graph.cached(sizes, listed, target, judges).SerializeToString() for target in targets}


def export(model: QuestionModel, folder: Path, description: Json, vocabulary: list[str], rounded: bool = True) -> None:
    tensors, data = pack.encode(model.state_dict(), rounded)
    stored = copy.deepcopy(model).eval()
    stored.load_state_dict(pack.decode(tensors, data), strict=False)
    files = {pack.WEIGHTS: data, pack.VOCABULARY: "".join(f"{text}\n" for text in vocabulary).encode()}
    contents = {
        "layout": "cached",
        "sizes": pack.described_sizes(model.sizes),
        "probe": probe(stored),
        "tensors": tensors,
        "shortlist": model.word_list.pieces,
        "words": model.word_list.words,
    }
    graphs = graph_files(model.sizes, len(model.word_list.pieces), rounded, description["abilities"]["judges"])
    pack.write(folder, description | contents, files | graphs)


def pairs(texts: list[str]) -> dict[str, str]:
    if wrong := [text for text in texts if "=" not in text]:
        raise ValueError(f"expected KEY=VALUE, got {wrong[0]!r}")
    return dict(text.split("=", 1) for text in texts)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("weights", type=Path, help="a file that training saved, or another pack's folder")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--float", action="store_true", help="store float32 weights, at four times the size")
    parser.add_argument("--name", default="Askwright")
    parser.add_argument("--abilities", nargs="+", choices=ABILITIES, default=ABILITIES, help="what it was trained for")
    parser.add_argument("--thresholds", nargs="+", default=[], metavar="KEY=NUMBER", help=", ".join(THRESHOLDS))
    parser.add_argument("--provenance", nargs="+", default=[], metavar="KEY=TEXT")


def run(args: Namespace) -> None:
    thresholds = {key: float(value) for key, value in pairs(args.thresholds).items()}
    if unknown := thresholds.keys() - THRESHOLDS.keys():
        raise ValueError(f"there is no threshold named {min(unknown)}")
    description = describe(
        args.name,
        provenance=pairs(args.provenance),
        abilities={ability: ability in args.abilities for ability in ABILITIES},
        thresholds=THRESHOLDS | thresholds,
    )
    if args.weights.is_dir() and (calibration := pack.read(args.weights)[0].get("calibration")):
        description["calibration"] = calibration
    if not args.weights.is_dir() and (published := thesis.load(args.weights)):
        if args.thresholds or args.abilities != ABILITIES:
            raise ValueError("--abilities and --thresholds do not apply to a model of the thesis's layout")
        vocabulary = [piece(i) for i in range(published.sizes.vocabulary)]
        return thesis_export.export(published, args.folder, description, vocabulary, not args.float)
    model = pack.load_any(args.weights)
    export(model, args.folder, description, [piece(i) for i in range(model.sizes.vocabulary)], not args.float)
