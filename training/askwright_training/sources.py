"""All that the shipped model learns from: public data sets, and the files in data/ joined with their passages."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

from . import classroom, corpus, parallel
from .corpus import Paragraph, Question, token_span
from .tokens import CLASSROOM, LONG, SHORT, SQUAD

LONGEST_SHORT, SHORTEST_LONG = 9, 16  # tokens


def styled(paragraphs: list[Paragraph], styles: dict[int, range]) -> list[Paragraph]:
    """A copy of each question for each style whose range holds its length."""
    return [
        replace(p, questions=[replace(q, style=s) for q in p.questions for s in styles if len(q.tokens) in styles[s]])
        for p in paragraphs
    ]


def crowd_written(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return styled(paragraphs, {SQUAD: range(corpus.LONGEST + 1)})


@dataclass
class Sources:
    data: Path
    school: Path
    glossary: Path
    squad: Path
    fairytales: Path
    hotpot: Path

    def lines(self, name: str) -> set[str]:
        return set((self.data / name).read_text(encoding="utf-8").splitlines())

    @cached_property
    def held_out(self) -> set[str]:
        """The writer never trains on these, so the judge sees the mistakes that it makes on a new text."""
        return self.lines("held-out.txt")

    @cached_property
    def passages(self) -> dict[str, Paragraph]:
        """Every passage of a training split, by its id. SQuAD's official file also holds the test split's articles."""
        tested = self.lines("squad-test-articles.txt")
        school = [row for row in classroom.read_rows(self.school) if row["split"] == "train"]
        records = [
            *({"id": row["id"], "context": row["text"], "qas": []} for row in school),
            *(
                r | {"id": f"squad/{r['id']}"}
                for r in corpus.records(self.squad)
                if r["id"].rsplit("/")[0] not in tested
            ),
            *(r | {"id": f"fairytale/{n}"} for n, r in enumerate(corpus.records(self.fairytales))),
        ]
        return {record["id"]: corpus.parse_paragraph(record) for record in records}

    @cached_property
    def taught(self) -> dict[str, Paragraph]:
        return {key: paragraph for key, paragraph in self.passages.items() if key not in self.held_out}

    def written(self, name: str) -> list[Paragraph]:
        return classroom.read_questions(self.data / f"{name}.jsonl.gz", self.taught)

    @cached_property
    def crowd(self) -> list[Paragraph]:
        return crowd_written([paragraph for paragraph in self.taught.values() if paragraph.questions])

    @cached_property
    def brief(self) -> list[Paragraph]:
        return self.written("brief-questions")

    @cached_property
    def classroom(self) -> list[Paragraph]:
        """Long questions stay out of the default style: the model would start copies that it cannot finish."""
        ends = {SHORT: range(LONGEST_SHORT + 1), LONG: range(SHORTEST_LONG, corpus.LONGEST + 1)}
        return [
            *styled(self.brief, ends | {SHORT: range(LONGEST_SHORT), CLASSROOM: range(corpus.LONGEST + 1)}),
            *styled(self.written("full-questions"), {LONG: ends[LONG], CLASSROOM: range(SHORTEST_LONG)}),
            *styled(self.written("ladders"), ends),
        ]

    @cached_property
    def two_sentences(self) -> list[Paragraph]:
        return self.written("two-sentences")

    @cached_property
    def hotpot_pairs(self) -> list[Paragraph]:
        return crowd_written(parallel.with_second_sentences(corpus.read([self.hotpot])))

    @cached_property
    def key_answers(self) -> list[Paragraph]:
        """What is worth asking about: whole answers, and the terms of a section's glossary where it first uses them."""
        asked = [(p, q) for p in self.written("full-questions") for q in p.questions]
        sections: dict[str, list[Paragraph]] = {}
        for key, paragraph in self.taught.items():
            sections.setdefault(key.rpartition("/")[0], []).append(paragraph)
        for row in classroom.read_rows(self.glossary):
            term = row["term"].split(" (")[0].lower()
            for paragraph in sections.get(row["id"].rpartition("/")[0], []):
                start = f" {paragraph.text.lower()}".find(f" {term}")
                if span := token_span(paragraph.offsets, start, start + len(term)):
                    asked.append((paragraph, Question("", "", [], span, term)))
                    break
        often = [paragraph for paragraph in self.crowd if len(paragraph.questions) > 3]
        return classroom.by_paragraph(asked) + Random(0).sample(often, len(often) // 3)
