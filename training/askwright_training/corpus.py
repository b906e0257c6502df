"""Question data on disk, in SQuAD's layout or HotpotQA's, as tokenised paragraphs."""

from __future__ import annotations

import gzip
import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import Any

from .sentences import sentence_ends
from .tokens import CLASSROOM, FULL_STOP, QUESTION_MARK, encode, piece, tokenizer

Span = tuple[int, int]

COMMANDS = {"name", "explain", "describe", "list", "give", "define", "identify", "state", "compare", "tell"}
SHORTEST, LONGEST = 4, 40  # tokens in a question, with its last mark


@dataclass(slots=True)
class Question:
    id: str
    text: str
    tokens: list[int]  # ends in exactly one mark
    answer: Span  # in the paragraph's tokens
    answer_text: str
    level: str | None = None
    support: list[Span] = field(default_factory=list)
    style: int = CLASSROOM
    second: Span | None = None  # the other sentence of a question that needs two


@dataclass
class Paragraph:
    text: str
    tokens: list[int]
    sentence_starts: list[int]  # token indices, ending with len(tokens)
    questions: list[Question]
    offsets: list[Span]  # each token's place in the text, in code points
    id: str = ""


def sentence_starts(text: str, offsets: list[Span]) -> list[int]:
    inner = {bisect_left(offsets, end, key=itemgetter(0)) for end in sentence_ends(text)}
    return sorted({0, *inner, len(offsets)})


def question_tokens(text: str, encoded: list[int] | None = None) -> list[int] | None:
    """One question with one last mark: a full stop after a command, else a question mark."""
    tokens = encode(text) if encoded is None else encoded
    while tokens and piece(tokens[-1]) in "?.:/>,":
        tokens.pop()
    if not SHORTEST <= len(tokens) + 1 <= LONGEST or QUESTION_MARK in tokens:
        return None
    is_command = piece(tokens[0]) in COMMANDS and "?" not in text
    return [*tokens, FULL_STOP if is_command else QUESTION_MARK]


def token_span(offsets: list[Span], start: int, end: int) -> Span | None:
    first, after = bisect_right(offsets, start, key=itemgetter(1)), bisect_left(offsets, end, key=itemgetter(0))
    return (first, after) if start >= 0 and first < after else None


def agreed_answer(qa: dict[str, Any]) -> tuple[int, str]:
    """The start and text of the answer that most people gave, and of those the shortest."""
    votes = Counter((a["answer_start"], a["text"]) for a in qa["answers"])
    return min(votes, key=lambda a: (-votes[a], len(a[1])), default=(-1, ""))


def parse_paragraph(record: dict[str, Any]) -> Paragraph:
    """Keeps the questions whose answer is a span."""
    text = record["context"]
    encoding = tokenizer().encode(text, add_special_tokens=False)
    offsets, questions = encoding.offsets, []
    for qa in record["qas"]:
        start, answer = agreed_answer(qa)
        span, tokens = token_span(offsets, start, start + len(answer)), question_tokens(qa["question"])
        if span and tokens:
            support = [s for a, b in qa.get("support", []) if (s := token_span(offsets, a, b))]
            questions.append(Question(qa["id"], qa["question"], tokens, span, answer, qa.get("level"), support))
    return Paragraph(text, encoding.ids, sentence_starts(text, offsets), questions, offsets, record.get("id", ""))


def from_hotpot(record: dict[str, Any]) -> dict[str, Any]:
    """An official HotpotQA record in SQuAD's layout: its gold paragraphs, without the distractors."""
    facts = {(title, index) for title, index in record["supporting_facts"]}
    text, support = "", []
    for title, sentences in record["context"]:
        if any(title == gold for gold, _ in facts):
            text += "\n\n" if text else ""
            for index, sentence in enumerate(sentences):
                if (title, index) in facts:
                    support.append((len(text), len(text) + len(sentence)))
                text += sentence
    answer = record["answer"]
    start = next((at for a, b in support if (at := text.find(answer, a, b)) >= 0), -1)
    qa = {"id": record["_id"], "question": record["question"], "level": record.get("level"), "support": support}
    return {"context": text, "qas": [{**qa, "answers": [{"text": answer, "answer_start": start}]}]}


def records(path: Path) -> Iterator[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
        content = json.load(file)
    if isinstance(content, list):
        return map(from_hotpot, content)
    if "data" not in content:
        raise ValueError(f"{path} is in neither SQuAD's layout nor HotpotQA's.")
    return (
        paragraph | {"id": f"{article.get('title', '')}/{number}"}
        for article in content["data"]
        for number, paragraph in enumerate(article["paragraphs"])
    )


def read(paths: list[Path]) -> list[Paragraph]:
    return [p for path in paths for record in records(path) if (p := parse_paragraph(record)).questions]
