"""`train`: from data files to weights. Everything that a run needs to resume lies in its folder."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

import torch
from torch import nn

from . import corpus, parallel, report, tasks, weights, wordlist
from .corpus import Paragraph
from .loop import Run, Schedule, Task
from .model import QuestionModel
from .tokens import BACKBONE


def add_arguments(parser: ArgumentParser) -> None:
    add, mix = parser.add_argument, tasks.Mix()
    add("folder", type=Path, help="holds the checkpoint and the results; run the same command again to resume")
    add("--train", type=Path, nargs="+", required=True, help="files in SQuAD's layout")
    add("--dev", type=Path, required=True)
    add("--multi-train", type=Path, nargs="+", default=[], help="HotpotQA files; needs a --start that writes")
    add("--multi-dev", type=Path, nargs="+", default=[])
    add("--backbone", default=BACKBONE, help="a BERT on the hub or in a folder")
    add("--start", type=Path, help="weights to train on from, in place of the backbone")
    add("--steps", type=int, default=12_000)
    add("--cooling", type=int, help="steps at the end over which the rate falls to zero (default: a third)")
    add("--rate", type=float, default=Schedule.rate)
    add("--averaging", type=float, default=Schedule.averaging)
    add("--seed", type=int, default=0)
    add("--batch", type=int, nargs=3, default=[24, 14, 6], metavar=("TO_WRITE", "TO_ANSWER", "PAIRS"))
    add("--budgets", type=int, nargs="+", default=[48, 64, 64, 112], help="window sizes to draw from, in tokens")
    add("--shuffled", type=float, default=mix.shuffled, help="share of batches also written in random order")
    add("--kept", type=float, default=mix.kept, help="share of batches also written around kept words")
    add("--smoothing", type=float, default=mix.smoothing)
    add("--dropout", type=float, default=0.0)
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu")


def first_model(args: Namespace, corpora: list[list[Paragraph]]) -> QuestionModel:
    path = args.folder / "start.safetensors"
    if not path.exists():
        torch.manual_seed(args.seed)
        word_list = wordlist.build([*corpora, corpus.read(args.multi_train)])
        if args.start:
            weights.save(weights.relisted(weights.load(args.start), word_list), path)
        else:
            weights.save(weights.from_pretrained(args.backbone, word_list), path)
    return weights.load(path).to(args.device)


def pairs(args: Namespace, files: list[Path], name: str) -> list[parallel.Pair]:
    path = args.folder / name
    if files and not path.exists():
        single_sentence = weights.load(args.start).to(args.device).eval()
        parallel.save(parallel.build(single_sentence, corpus.read(files)), path)
    return parallel.load(path) if files else []


def run(args: Namespace) -> None:
    if (args.multi_train or args.multi_dev) and not args.start:
        raise ValueError("The two-sentence data needs --start: a trained model writes its single-sentence half.")
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)
    corpora, dev = [corpus.read([path]) for path in args.train], corpus.read([args.dev])
    paragraphs = [paragraph for one in corpora for paragraph in one]
    model = first_model(args, corpora)
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = args.dropout

    mix = tasks.Mix(shuffled=args.shuffled, kept=args.kept, smoothing=args.smoothing)
    questions, readings, pair_count = args.batch
    taught: list[Task[QuestionModel]] = [
        tasks.Writing(paragraphs, max(1, questions // 2), args.budgets, mix, args.seed)
    ]
    if readings:
        taught.append(tasks.Reading(paragraphs, readings, args.seed))
    if train_pairs := pairs(args, args.multi_train, "pairs.json"):
        taught.append(tasks.TwoSentences(train_pairs, pair_count, mix, args.seed))
    dev_pairs = pairs(args, args.multi_dev, "dev-pairs.json")

    def publish(average: QuestionModel) -> dict[str, float]:
        weights.save(average, args.folder / "model.safetensors")
        return report.dev_figures(average, dev, dev_pairs)

    cooling = args.steps // 3 if args.cooling is None else args.cooling
    schedule = Schedule(args.steps, args.rate, cooling=cooling, averaging=args.averaging, seed=args.seed)
    Run(model, taught, schedule, args.folder).train(publish)
