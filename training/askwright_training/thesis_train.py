"""`train --layout hlsqg` and `--layout upmlm`, with the settings of the thesis's section 5.2.3 as defaults."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import corpus, report, thesis
from .batches import Batches
from .loop import Run, Schedule
from .thesis import ThesisModel
from .thesis_samples import Example, Sample, examples, hlsqg, masked_slots, upmlm
from .views import pad

# None: it follows from the model's size or from the data.
DEFAULTS: dict[str, object] = {
    "backbone": "google-bert/bert-base-uncased",
    "steps": None,
    "cooling": None,
    "rate": 5e-5,
    "averaging": 0.0,
    "batch": None,
    "dropout": 0.1,
}
EPOCHS = {"hlsqg": 2, "upmlm": 27}
BATCH, BATCH_OF_BASE, BASE_HIDDEN = 32, 24, 768

Row = tuple[Example, int]  # with the number of the question's slots before its last token


def logits_for(model: ThesisModel, samples: list[Sample]) -> Tensor:
    device = model.word.weight.device
    columns = ([s.ids for s in samples], [s.segments for s in samples], [s.asked for s in samples])
    logits: Tensor = model(*(pad(column, device) for column in columns))
    return logits


def sample_losses(model: ThesisModel, samples: list[Sample]) -> Tensor:
    """For each sample, the mean over its masked tokens: the thesis's equation 4.22."""
    logits = logits_for(model, samples)
    targets = torch.tensor([target for s in samples for target in s.targets], device=logits.device)
    losses = F.cross_entropy(logits, targets, reduction="none")
    return torch.stack([part.mean() for part in losses.split([len(s.targets) for s in samples])])


def rows_of(found: list[Example], method: str) -> list[Row]:
    """An epoch. HLSQG has a sample for each word and one for the stop, and u-PMLM one for each question."""
    if method == "hlsqg":
        return [(example, written) for example in found for written in range(len(example.question) + 1)]
    return [(example, len(example.question)) for example in found]


def samples_of(rows: list[Row], method: str, random: Random) -> list[Sample]:
    return [hlsqg(e, slots) if method == "hlsqg" else upmlm(e, masked_slots(slots, random)) for e, slots in rows]


class MaskedWords:
    def __init__(self, found: list[Example], method: str, size: int, seed: int) -> None:
        rows = rows_of(found, method)
        # By the whole input's length alone, so that a batch holds all parts of a question.
        self.batches = Batches(lambda _: rows, lambda row: (len(row[0].window) + row[1], 0), size, f"thesis {seed}")

    def losses(self, model: ThesisModel, step: int, random: Random) -> Iterator[Tensor]:
        yield sample_losses(model, samples_of(self.batches[step], model.method, random)).mean()


@torch.no_grad()
def dev_figures(model: ThesisModel, found: list[Example]) -> dict[str, float]:
    samples = samples_of(report.sample(rows_of(found, model.method), 512), model.method, Random(0))
    batches = report.chunks(sorted(samples, key=lambda s: len(s.ids)), BATCH)
    return report.means({model.method: [sample_losses(model, batch) for batch in batches]})


def run(args: Namespace) -> None:
    if args.batch and len(args.batch) != 1:
        raise ValueError(f"--batch takes one number with --layout {args.layout}.")
    torch.manual_seed(args.seed)
    model = thesis.from_pretrained(args.backbone, args.layout, args.dropout).to(args.device)
    found, dev = examples(corpus.read(args.train), training=True), examples(corpus.read([args.dev]), training=False)
    if not found:
        raise ValueError("The training files hold no question whose answer is a span of its paragraph.")
    [size] = args.batch or [BATCH if model.sizes.hidden < BASE_HIDDEN else BATCH_OF_BASE]
    task = MaskedWords(found, args.layout, size, args.seed)

    def publish(trained: ThesisModel) -> dict[str, float]:
        thesis.save(trained, args.folder / "model.safetensors")
        return dev_figures(trained, dev)

    steps = EPOCHS[args.layout] * len(task.batches.groups) if args.steps is None else args.steps
    schedule = Schedule(
        steps,
        args.rate,
        cooling=steps if args.cooling is None else args.cooling,
        head_scale=1,
        averaging=args.averaging,
        seed=args.seed,
        minutes=args.minutes,
        betas=(0.9, 0.999),
        decay=0,
    )
    args.folder.mkdir(parents=True, exist_ok=True)
    Run(model, [task], schedule, args.folder).train(publish)
