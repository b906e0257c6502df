"""The files in data/. They hold no passage: a row names one by its id, and a highlight by its code points."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from .corpus import Paragraph, Question, Span, question_tokens, token_span
from .tokens import STYLES, tokenizer

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def write_rows(rows: Iterable[Row], path: Path) -> None:
    lines = "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
    partial = path.with_suffix(".partial")
    partial.write_bytes(gzip.compress(lines.encode(), 4, mtime=0))
    partial.replace(path)


def code_points(paragraph: Paragraph, tokens: Span) -> Span:
    return paragraph.offsets[tokens[0]][0], paragraph.offsets[tokens[1] - 1][1]


def row_of(paragraph: Paragraph, answer: Span, second: Span | None) -> Row:
    start, end = code_points(paragraph, answer)
    row = {"passage": paragraph.id, "start": start, "end": end}
    return row | {"second": code_points(paragraph, second)} if second else row


def questions_of(rows: list[Row], passages: Mapping[str, Paragraph]) -> Iterator[tuple[Paragraph, Question, Row]]:
    """Leaves out the rows of other passages, such as those of another split."""
    rows = [row for row in rows if row["passage"] in passages]
    encodings = tokenizer().encode_batch_fast([row["question"] for row in rows], add_special_tokens=False)
    for row, encoding in zip(rows, encodings, strict=True):
        paragraph, text = passages[row["passage"]], row["question"]
        answer, tokens = token_span(paragraph.offsets, row["start"], row["end"]), question_tokens(text, encoding.ids)
        if answer and tokens:
            second = token_span(paragraph.offsets, *row["second"]) if "second" in row else None
            style, answer_text = STYLES.index(row.get("style", STYLES[0])), paragraph.text[row["start"] : row["end"]]
            yield paragraph, Question("", text, tokens, answer, answer_text, style=style, second=second), row


def by_paragraph(asked: Iterable[tuple[Paragraph, Question]]) -> list[Paragraph]:
    paragraphs: dict[str, Paragraph] = {}
    for paragraph, question in asked:
        if paragraph.id not in paragraphs:
            paragraphs[paragraph.id] = replace(paragraph, questions=[])
        paragraphs[paragraph.id].questions.append(question)
    return list(paragraphs.values())


def read_questions(path: Path, passages: Mapping[str, Paragraph]) -> list[Paragraph]:
    return by_paragraph((paragraph, question) for paragraph, question, _ in questions_of(read_rows(path), passages))
