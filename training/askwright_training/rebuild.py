"""`rebuild`: the shipped model, from data/ and public data sets."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from random import Random

import torch

from . import (
    classroom,
    distil,
    export,
    judging,
    large_judge,
    large_writer,
    pack,
    ratings,
    recipe,
    small_recipe,
    weights,
)
from .candidates import Highlight
from .large_judge import LargeJudge
from .loop import Model, Run, Schedule, Task
from .model import QuestionModel, WordList
from .ratings import Group
from .sources import Sources
from .tasks import Example
from .tokens import BACKBONE, SQUAD, piece

IMITATION_STEPS, ROUNDS, STEPS_IN_A_ROUND, HIGHLIGHTS_IN_A_ROUND = 3000, 20, 150, 9000
STEPS_BETWEEN_CHECKPOINTS = 100
PROVENANCE = {
    "backbone": BACKBONE,
    "data": "SQuAD 1.1, FairytaleQA, HotpotQA, and model-written questions and ratings on open school texts",
    "licence": "CC BY-SA 4.0; backbone Apache-2.0",
    "card": "docs/model-card.md",
}
FILES = {
    "data": "the repository's data folder",
    "school": "the output of data/passages.py",
    "glossary": "the output of data/exercises.py",
    "squad": "SQuAD 1.1's training file; the test split's articles are left out",
    "fairytales": "FairytaleQA's training split, in SQuAD's layout",
    "hotpot": "HotpotQA's training file",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds each stage's result, and at the end the pack")
    for name, meaning in FILES.items():
        parser.add_argument(f"--{name}", type=Path, required=True, help=meaning)
    parser.add_argument("--start", type=Path, help="weights or a pack to start from, in place of the backbone")
    parser.add_argument("--distil", action="store_true", help="learn from a large writer and judge too; needs a GPU")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")


@dataclass
class Rebuild:
    sources: Sources
    folder: Path
    start: Path | None
    device: str

    def run_of(self, stage: str, model: Model, tasks: Sequence[Task[Model]], steps: int, rate: float) -> Run[Model]:
        on_gpu, small = self.device != "cpu", isinstance(model, QuestionModel)
        schedule = Schedule(steps, rate, min(60, steps // 10), steps * 2 // 3, head_scale=1, bfloat16=on_gpu)
        if small:
            schedule = replace(schedule, betas=(0.9, 0.99), decay=0.02, soap=True)
        (self.folder / stage).mkdir(exist_ok=True)
        return Run(model, tasks, schedule, self.folder / stage)

    def trained(self, stage: str, model: Model, tasks: Sequence[Task[Model]], steps: int, rate: float) -> Model:
        """Goes on from the stage's last checkpoint, where there is one."""
        run = self.run_of(stage, model.to(self.device), tasks, steps, rate)
        for losses in run.updates():
            if run.step % STEPS_BETWEEN_CHECKPOINTS == 0:
                run.save()
                print(f"step {run.step} of {steps}, losses", *(f"{loss:.3f}" for loss in losses), flush=True)
        return run.average

    @cached_property
    def word_list(self) -> WordList:
        return recipe.word_list(self.sources)

    @cached_property
    def distilled(self) -> list[Highlight]:
        path = self.folder / "distilled.jsonl.gz"
        if not path.exists():
            task = large_writer.Imitating(recipe.for_large_writer(self.sources), 128, 0)
            steps = len(task.batches.groups)
            writer = self.trained("large-writer", large_writer.pretrained(), [task], steps, 7e-5).bfloat16()
            jobs = distil.jobs(self.sources.taught.values(), 512, Random(0))
            classroom.write_rows((row for job in jobs for row in job.run(writer)), path)
        return list(distil.learnable(classroom.read_rows(path), self.sources.taught, self.word_list))

    @cached_property
    def examples(self) -> tuple[list[Example], list[Example]]:
        """For each mode."""
        one, two = recipe.written_examples(self.sources)
        for examples, paired in ((one, False), (two, True)):
            examples += recipe.examples(
                classroom.by_paragraph(a for a in self.distilled if bool(a[1].second) == paired)
            )
        return one, two

    def imitation_tasks(self, size: int, seed: int) -> list[Task[QuestionModel]]:
        to_answer = classroom.by_paragraph(a for a in self.distilled[seed::8] if not a[1].second)
        return [*recipe.imitation(*self.examples, size, seed), recipe.reading(self.sources, to_answer, size // 2, seed)]

    def first_model(self) -> QuestionModel:
        return pack.first_model(self.start, BACKBONE, self.word_list).to(self.device)

    def directly_trained(self, rated: list[Group]) -> QuestionModel:
        model = self.first_model()
        tasks = small_recipe.mixed_tasks(model, self.sources, rated)
        return self.trained("direct", model, tasks, small_recipe.STEPS, small_recipe.RATE)

    def imitated(self) -> QuestionModel:
        path = self.folder / "imitated.safetensors"
        if not path.exists():
            model = self.first_model()
            model.word_dropout = recipe.WORD_DROPOUT
            tasks = self.imitation_tasks(recipe.BATCH, 0)
            weights.save(self.trained("imitation", model, tasks, IMITATION_STEPS, 4e-4), path)
        return weights.load(path).to(self.device)

    def large_judge(self, rated: list[Group]) -> LargeJudge:
        task = large_judge.Rating(rated, 24, 0)
        steps = len(task.batches.groups) * 3 // 2
        return self.trained("large-judge", LargeJudge(large_judge.NAME), [task], steps, 2.5e-5)

    def refined(self, model: QuestionModel, rated: list[Group]) -> QuestionModel:
        """In each round the model writes for fresh highlights, the large judge rates that, and the model learns."""
        random, judge, size = Random(0), self.large_judge(rated), recipe.BATCH // 2
        paired = classroom.by_paragraph([a for a in self.distilled if a[1].second][::5])
        fixed = [
            *self.imitation_tasks(size, 1),
            recipe.own_random_order(self.examples[0], 2 * size, 1),
            recipe.two_sentence_filter(model, self.sources.two_sentences + self.sources.hotpot_pairs + paired, 96),
        ]
        highlights = [highlight for highlight in self.distilled if highlight[1].style != SQUAD]
        model.word_dropout = recipe.WORD_DROPOUT / 2
        run, older = self.run_of("rounds", model, fixed, ROUNDS * STEPS_IN_A_ROUND, 2e-4), list[Group]()
        for number in range(ROUNDS):
            fresh = recipe.groups_to_rate(run.average, random.sample(highlights, HIGHLIGHTS_IN_A_ROUND), 1024, random)
            judge.rate(fresh)
            mixed = fresh + random.sample(older, min(len(older), 2 * len(fresh)))
            run.tasks = [*fixed, *recipe.judging(rated, mixed, 112, number)]
            for _ in range(STEPS_IN_A_ROUND):
                run.update()
            older = older[-7 * len(fresh) :] + fresh
            usable = sum(group.ratings[0][0] for group in fresh) / len(fresh)
            print(f"round {number + 1} of {ROUNDS}: the large judge passes {usable:.1%} of first questions", flush=True)
        return run.average


def run(args: Namespace) -> None:
    # cuDNN's attention plans anew for each shape, and here every batch has its own.
    torch.backends.cuda.enable_cudnn_sdp(False)
    args.folder.mkdir(parents=True, exist_ok=True)
    sources = Sources(**{field.name: getattr(args, field.name) for field in fields(Sources)})
    rebuild = Rebuild(sources, args.folder, args.start, args.device)
    rated = sources.rated
    model = rebuild.refined(rebuild.imitated(), rated) if args.distil else rebuild.directly_trained(rated)
    unseen = sources.held_out_ratings
    found, means = judging.scores(model, unseen)
    print("the judge, on ratings that it has not seen:", ratings.figures(found, unseen))
    calibration = judging.calibrate(model, unseen, found, means)
    description = export.describe("Askwright", provenance=PROVENANCE, calibration=calibration)
    vocabulary = [piece(i) for i in range(model.sizes.vocabulary)]
    export.export(model.cpu(), args.folder / "pack", description, vocabulary)
