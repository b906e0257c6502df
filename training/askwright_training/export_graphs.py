"""Write graphs for the thesis's small BERTs, whose weights the app takes from a checkpoint that the user brings."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from . import pack, thesis_export
from .export import graph_files
from .model import Sizes
from .wordlist import ROWS

SMALL_BERTS = [Sizes(2, 128, 2), Sizes(4, 256, 4), Sizes(4, 512, 8)]
SHIPPED = Sizes(6, 384, 12)  # the benchmark runs the thesis's layout on the shipped weights


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path)


def run(args: Namespace) -> None:
    for sizes in SMALL_BERTS:
        description = {"layout": "cached", "sizes": pack.described_sizes(sizes)}
        pack.write(args.folder / f"{sizes.layers}x{sizes.hidden}", description, graph_files(sizes, ROWS, rounded=False))
    for sizes in [*SMALL_BERTS, SHIPPED]:
        files = thesis_export.graph_files(sizes, rounded=sizes == SHIPPED)
        pack.write(args.folder / f"thesis-{sizes.layers}x{sizes.hidden}", thesis_export.listing(sizes), files)
