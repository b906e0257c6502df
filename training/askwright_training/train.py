"""`train`: from data files to weights. Everything that a run needs to resume lies in its folder."""

from __future__ import annotations

import math
from argparse import SUPPRESS, ArgumentParser, Namespace
from functools import partial
from pathlib import Path

import torch
from torch import nn

from . import corpus, export, pack, parallel, report, tasks, thesis, thesis_train, weights, wordlist
from .corpus import Paragraph
from .loop import Run, Schedule, Task
from .model import QuestionModel
from .tokens import BACKBONE
from .workers import SharedRun

# A flag that a layout has no default for does not apply to it.
DEFAULTS: dict[str, object] = {
    "backbone": BACKBONE,
    "steps": 12_000,
    "cooling": None,
    "rate": Schedule.rate,
    "averaging": Schedule.averaging,
    "batch": [36, 6, 12],
    "dropout": 0.0,
    "start": None,
    "multi_train": [],
    "multi_dev": [],
    "budgets": [48, 64, 64, 112],
    "shuffled": tasks.Mix.shuffled,
    "distilled": tasks.Mix.distilled,
    "kept": tasks.Mix.kept,
    "smoothing": tasks.Mix.smoothing,
    "word_dropout": 0.0,
    "bfloat16": False,
    "workers": 0,
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="holds the checkpoint and the results; run the same command again to resume")
    add("--layout", choices=["cached", *thesis.METHODS], default="cached", help="ours, or one of the thesis's two")
    add("--train", type=Path, nargs="+", required=True, help="files in SQuAD's layout")
    add("--dev", type=Path, required=True)
    add("--pack", type=Path, help="at the end, export the model to this folder")
    add("--minutes", type=float, default=math.inf, help="end after this much of one core's time, cooling to match")
    add("--seed", type=int, default=0)
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu")

    add = parser.add_argument_group("with a default for each layout", argument_default=SUPPRESS).add_argument
    add("--backbone", help="a BERT on the hub or in a folder")
    add("--steps", type=int)
    add("--cooling", type=int, help="steps at the end over which the rate falls to zero (a third; the thesis's: all)")
    add("--rate", type=float)
    add("--averaging", type=float)
    add("--batch", type=int, nargs="+", help="questions to write, to answer, and pairs; the thesis's: samples")
    add("--dropout", type=float)

    add = parser.add_argument_group("for the cached layout", argument_default=SUPPRESS).add_argument
    add("--start", type=Path, help="weights or a pack to train on from, in place of the backbone")
    add("--multi-train", type=Path, nargs="+", help="HotpotQA files; needs a --start that writes")
    add("--multi-dev", type=Path, nargs="+")
    add("--budgets", type=int, nargs="+", help="window sizes to draw from, in tokens")
    add("--shuffled", type=float, help="share of batches also written in random order")
    add("--distilled", type=float, help="share of those that use the model's own left-to-right questions")
    add("--kept", type=float, help="share of batches also written around kept words")
    add("--smoothing", type=float)
    add("--word-dropout", type=float, help="share of the words that the model must read as [MASK]")
    add("--bfloat16", action="store_true", help="faster on a GPU, or on a CPU with AVX-512 BF16; slow on others")
    add("--workers", type=int, help="processes that each take whole steps on one core; such a run is not repeatable")


def first_model(args: Namespace, corpora: list[list[Paragraph]]) -> QuestionModel:
    path = args.folder / "start.safetensors"
    if not path.exists():
        torch.manual_seed(args.seed)
        word_list = wordlist.build([*corpora, corpus.read(args.multi_train)])
        weights.save(pack.first_model(args.start, args.backbone, word_list), path)
    return weights.load(path).to(args.device)


def pairs(args: Namespace, files: list[Path], name: str) -> list[parallel.Pair]:
    path = args.folder / name
    if files and not path.exists():
        single_sentence = pack.load_any(args.start).to(args.device).eval()
        parallel.save(parallel.build(single_sentence, corpus.read(files)), path)
    return parallel.load(path) if files else []


def train_cached(args: Namespace) -> None:
    if len(args.batch) != 3:
        raise ValueError("--batch takes three numbers: questions to write, questions to answer, and pairs.")
    if (args.multi_train or args.multi_dev) and not args.start:
        raise ValueError("The two-sentence data needs --start: a trained model writes its single-sentence half.")
    if args.workers < 0 or (args.workers and args.device != "cpu"):
        raise ValueError("--workers takes a number of cores, and is for --device cpu.")
    args.folder.mkdir(parents=True, exist_ok=True)
    corpora, dev = [corpus.read([path]) for path in args.train], corpus.read([args.dev])
    paragraphs = [paragraph for one in corpora for paragraph in one]
    model = first_model(args, corpora)
    model.word_dropout = args.word_dropout
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = args.dropout

    mix = tasks.Mix(shuffled=args.shuffled, kept=args.kept, smoothing=args.smoothing, distilled=args.distilled)
    questions, readings, pair_count = args.batch
    taught: list[Task[QuestionModel]] = [
        tasks.Writing(partial(tasks.examples, paragraphs, args.budgets), max(1, questions // 2), mix, args.seed)
    ]
    if readings:
        taught.append(tasks.Reading(paragraphs, readings, readings / questions, args.seed))
    if train_pairs := pairs(args, args.multi_train, "pairs.json"):
        taught.append(tasks.TwoSentences(train_pairs, pair_count, pair_count / questions, mix, args.seed))
    dev_pairs = pairs(args, args.multi_dev, "dev-pairs.json")

    def publish(average: QuestionModel) -> dict[str, float]:
        weights.save(average, args.folder / "model.safetensors")
        return report.dev_figures(average, dev, dev_pairs)

    cooling = args.steps // 3 if args.cooling is None else args.cooling
    schedule = Schedule(
        args.steps,
        args.rate,
        cooling=cooling,
        averaging=args.averaging,
        seed=args.seed,
        minutes=args.minutes,
        bfloat16=args.bfloat16,
    )
    if args.workers:
        SharedRun(model, taught, schedule, args.folder, args.workers).train(publish)
    else:
        Run(model, taught, schedule, args.folder).train(publish)


def export_pack(args: Namespace) -> None:
    """The pack claims only what this run taught."""
    flags = [str(args.folder / "model.safetensors"), str(args.pack)]
    if args.layout == "cached":
        taught = {"free": True, "sized": True, "answers": args.batch[1], "twoSentences": args.multi_train}
        flags += ["--abilities", *(ability for ability in taught if taught[ability])]
    parser = ArgumentParser()
    export.add_arguments(parser)
    export.run(parser.parse_args(flags))


def run(args: Namespace) -> None:
    train, defaults = (train_cached, DEFAULTS) if args.layout == "cached" else (thesis_train.run, thesis_train.DEFAULTS)
    if foreign := vars(args).keys() & DEFAULTS.keys() - defaults.keys():
        raise ValueError(f"--{min(foreign).replace('_', '-')} does not apply to --layout {args.layout}.")
    if not args.minutes > 0:
        raise ValueError("--minutes must be above zero.")
    torch.set_flush_denormal(True)
    args = Namespace(**defaults | vars(args))
    train(args)
    if args.pack:
        export_pack(args)
