"""`judge`: round-trip F1 of `askwright evaluate --predictions`. Its model never ranks and never trains."""

from __future__ import annotations

import json
import re
import string
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import mean

import torch

from . import corpus

ANSWERER = "distilbert/distilbert-base-cased-distilled-squad"
LONGEST_ANSWER = 30


def answer_words(text: str) -> list[str]:
    plain = text.lower().translate(str.maketrans("", "", string.punctuation))
    return re.sub(r"\b(a|an|the)\b", " ", plain).split()


def word_f1(found: str, wanted: str) -> float:
    ours, theirs = answer_words(found), answer_words(wanted)
    return 2 * (Counter(ours) & Counter(theirs)).total() / max(1, len(ours) + len(theirs))


def load_answerer() -> Callable[[str, str], str]:
    """A function from a question and a paragraph to the answer that it finds."""
    import transformers  # slow to import

    tokenizer = transformers.AutoTokenizer.from_pretrained(ANSWERER)
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(ANSWERER)

    @torch.no_grad()
    def answer(question: str, paragraph: str) -> str:
        given = tokenizer(
            question, paragraph, truncation="only_second", return_offsets_mapping=True, return_tensors="pt"
        )
        out = model(input_ids=given["input_ids"])
        inside = torch.tensor([part == 1 for part in given.sequence_ids()])
        allowed = (inside[:, None] & inside[None, :]).triu().tril(LONGEST_ANSWER)
        scores = (out.start_logits.T + out.end_logits).masked_fill(~allowed, -torch.inf)
        first, last = divmod(int(scores.argmax()), len(inside))
        offsets = given["offset_mapping"][0]
        return paragraph[offsets[first][0] : offsets[last][1]]

    return answer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("data", type=Path, help="the dev file: the scorer was trained on the test split's articles")
    parser.add_argument("predictions", type=Path, nargs="+", help="with --details, the checks are scored too")


def run(args: Namespace) -> None:
    highlights = {
        qa["id"]: (record["context"], corpus.agreed_answer(qa)[1])
        for record in corpus.records(args.data)
        for qa in record["qas"]
    }
    answer = load_answerer()
    for path in args.predictions:
        scores, checked = [], []
        for row in map(json.loads, path.read_text().splitlines()):
            if row["id"] not in highlights:
                raise ValueError(f"{path} has a question, {row['id']}, that {args.data} lacks.")
            paragraph, wanted = highlights[row["id"]]
            scores.append(word_f1(answer(row["question"], paragraph), wanted) if row["question"] else 0.0)
            if any(best.get("check", {}).get("passed") for best in row.get("candidates", [])[:1]):
                checked.append(scores[-1] >= 0.5)
        print(f"{path.name}: round-trip F1 {100 * mean(scores):.1f} on {len(scores)} questions", flush=True)
        if checked:
            print(f"  {len(checked) / len(scores):.1%} marked checked; it agrees with {mean(checked):.1%} of those")
