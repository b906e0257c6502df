"""Writes the TypeScript tests' tiny pack, and what PyTorch makes of its weights.

cd training && python -m tests.tiny_pack
"""

import json
from pathlib import Path
from random import Random

import torch

from askwright_training import export, objective, pack, views, windows
from askwright_training.model import NEVER, QuestionModel, Sizes, WordList
from askwright_training.tokens import CLASSROOM, LONG, ONE_SENTENCE, PAD, SEP, SQUAD, TWO_SENTENCES, UNK, piece

FIXTURES = Path(__file__).parents[2] / "tests" / "fixtures"
SIZES = Sizes(layers=2, hidden=32, heads=2, vocabulary=1100)
LISTED = [UNK, SEP, *range(1000, 1070), PAD, PAD, PAD, PAD]

# Pieces from 1070 can only be copied. 1040 is listed as well as copied, 1080 comes twice, and [UNK] cannot be copied.
PIECES = [1080, 1040, 1081, 1082, 1083, UNK, 1080, 1084, 1041, *range(1075, 1055, -1), 1012]
ANSWER = (3, 5)
QUESTION = [1050, 1080, 1040, 1051, 1084, 1052, 1029]
UNWRITABLE = 1099
FAR = [1084, 1081]


def tiny_model():
    torch.manual_seed(0)
    model = QuestionModel(SIZES, WordList(LISTED, [piece(token) for token in LISTED[2:-4]]))
    with torch.no_grad():
        # PyTorch's own start leaves attention almost even and every norm alike, which would hide a wrong mask or name.
        for tensor in model.parameters():
            tensor += 0.15 * torch.randn_like(tensor)
        model.vocab.bias[model.shortlist == PAD] = NEVER
        model.style.weight[CLASSROOM] = 0
    return model


def rounded(tensor):
    return tensor.double().round(decimals=5).tolist()


@torch.no_grad()
def vectors(model):
    start, end = ANSWER
    window = windows.marked(PIECES[:start], PIECES[start:end], PIECES[end:])
    ways = [
        views.left_to_right(QUESTION, sized=False),
        views.left_to_right(QUESTION, sized=True),
        *(views.shuffled(QUESTION[:length], Random(length)) for length in (4, 6, 7)),
    ]
    others = [views.left_to_right(QUESTION, False, LONG), views.shuffled(QUESTION, Random(0), SQUAD)]
    questions = [QUESTION, [1050, UNWRITABLE, 1081, 1029], [1029], QUESTION * 4]
    readings = []
    for name, mode in {"one-sentence": ONE_SENTENCE, "two-sentences": TWO_SENTENCES}.items():
        passage = objective.read(model, [window], mode)
        written = [vars(way) | {"logProbs": rounded(-objective.slot_losses(model, passage, [way]))} for way in ways]
        verdicts = rounded(torch.cat([objective.verdicts(model, passage, [question], [FAR]) for question in questions]))
        lengths = rounded(passage.length_logits[0].softmax(-1))
        rated = [rounded(objective.rating_logits(model, passage, [question])[0].softmax(0)) for question in questions]
        styled = [vars(way) | {"logProbs": rounded(-objective.slot_losses(model, passage, [way]))} for way in others]
        found = {"lengths": lengths, "written": written, "styled": styled, "verdicts": verdicts, "ratings": rated}
        readings.append({"mode": name} | found)
    asked = [[], *questions]
    starts, ends = objective.span_log_probs(model, [windows.unmarked(PIECES)] * len(asked), asked)
    return {
        "pieces": PIECES,
        "answer": {"start": start, "end": end},
        "questions": questions,
        "far": FAR,
        "readings": readings,
        "starts": rounded(starts[:, 1:-1]),
        "ends": rounded(ends[:, 1:-1]),
    }


def write(folder):
    description = export.describe("Tiny", provenance={"weights": "random"})
    export.export(tiny_model(), folder / "tiny-pack", description, [piece(i) for i in range(SIZES.vocabulary)])
    (folder / "tiny-pack.vectors.json").write_text(json.dumps(vectors(pack.load(folder / "tiny-pack"))) + "\n")


if __name__ == "__main__":
    write(FIXTURES)
