"""`casing`: writes src/text/lower-case-words.ts, which tells "Plants grow" from "Ravi grows"."""

from __future__ import annotations

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from . import corpus, wordlist
from .corpus import Paragraph

HEADER = "/** Words that English mostly writes in lower case. Made by `askwright-training casing`: do not edit. */"


def lower_case_words(paragraphs: list[Paragraph]) -> list[str]:
    """A plural is left out where its singular is listed."""
    counts = wordlist.case_counts(paragraphs)
    common = {word for word, (lower, total) in counts.items() if lower >= max(2, 0.4 * total) and len(word) > 1}
    return sorted(word for word in common if not (word.endswith("s") and word[:-1] in common))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", help="training data")
    parser.add_argument("--out", type=Path, required=True)


def run(args: Namespace) -> None:
    body = textwrap.fill(" ".join(lower_case_words(corpus.read(args.files))), 120)
    args.out.write_text(f"{HEADER}\nexport const LOWER_CASE_WORDS: string = `\n{body}`;\n")
