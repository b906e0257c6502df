"""All that the shipped model learns from: public data sets, and the files in data/ joined with their passages."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from . import classroom, corpus, parallel, ratings
from .classroom import Row
from .corpus import Paragraph, Question, token_span
from .ratings import Group
from .tokens import CLASSROOM, LONG, LONGEST_SHORT, SHORT, SHORTEST_LONG, SQUAD

RATED_BUDGET = 48  # tokens of window, where the questions need no more


def is_held_out(passage: str) -> bool:
    """One passage in twelve teaches nothing, so that the judge is measured and calibrated on new text."""
    return zlib.crc32(passage.encode()) % 12 == 0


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
    def passages(self) -> dict[str, Paragraph]:
        """Every passage of a training split, by its id. SQuAD's official file also holds the test split's articles."""
        tested = self.lines("squad-test-articles.txt")
        school = [row for row in classroom.read_rows(self.school) if row["split"] == "train"]
        school += classroom.read_rows(self.data / "notes.jsonl.gz")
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
        return {key: paragraph for key, paragraph in self.passages.items() if not is_held_out(key)}

    def written(self, name: str) -> list[Paragraph]:
        return classroom.read_questions(self.data / f"{name}.jsonl.gz", self.taught)

    @cached_property
    def crowd(self) -> list[Paragraph]:
        return crowd_written([paragraph for paragraph in self.taught.values() if paragraph.questions])

    @cached_property
    def brief(self) -> list[Paragraph]:
        return self.written("brief-questions") + self.written("quiz-questions") + self.written("note-questions")

    @cached_property
    def classroom(self) -> list[Paragraph]:
        """Long questions stay out of the default style: the model would start copies that it cannot finish."""
        ends = {SHORT: range(LONGEST_SHORT + 1), LONG: range(SHORTEST_LONG, corpus.LONGEST + 1)}
        return [
            *styled(self.brief, ends | {SHORT: range(LONGEST_SHORT), CLASSROOM: range(corpus.LONGEST + 1)}),
            *styled(self.written("full-questions"), {LONG: ends[LONG], CLASSROOM: range(SHORTEST_LONG)}),
            *styled(self.written("long-questions"), {LONG: ends[LONG]}),
            *styled(self.written("ladders"), ends),
        ]

    @cached_property
    def two_sentences(self) -> list[Paragraph]:
        return self.written("two-sentences")

    @cached_property
    def hotpot_pairs(self) -> list[Paragraph]:
        return crowd_written(parallel.with_second_sentences(corpus.read([self.hotpot])))

    def rating_rows(self, held_out: bool) -> list[Row]:
        files = sorted((self.data / "ratings").glob("*.jsonl.gz"))
        return [row for file in files for row in classroom.read_rows(file) if is_held_out(row["passage"]) == held_out]

    @cached_property
    def rated(self) -> list[Group]:
        """The judge also sees a quarter of the written questions, so that it passes a teacher's own wording."""
        written = self.written("full-questions") + self.brief + self.two_sentences
        groups = ratings.groups_of(self.rating_rows(False), self.passages, written, RATED_BUDGET)
        for group in groups[::4]:
            if group.sound and group.sound[-1] not in group.questions:
                group.add(group.sound[-1], rating="U")
        return groups

    @cached_property
    def held_out_ratings(self) -> list[Group]:
        """Beams for one sentence, without the corrections: what the judge meets in use."""
        rows = [row for row in self.rating_rows(True) if "second" not in row and not row.get("corrected")]
        return [group for group in ratings.groups_of(rows, self.passages) if len(group.questions) > 1]

    @cached_property
    def key_answers(self) -> list[Paragraph]:
        """What is worth asking about: whole answers, and the terms of a section's glossary where it first uses them."""
        asked = [(p, q) for p in self.written("quiz-questions") + self.written("full-questions") for q in p.questions]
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
        return classroom.by_paragraph(asked)
