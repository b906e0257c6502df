"""The command line. Each command is a module with `add_arguments` and `run`."""

from __future__ import annotations

from argparse import ArgumentParser

from . import casing, export, export_graphs, feed_forward, rebuild, round_trip, train

COMMANDS = {
    "train": train,
    "rebuild": rebuild,
    "export": export,
    "export-graphs": export_graphs,
    "casing": casing,
    "judge": round_trip,
    "feed-forward": feed_forward,
}


def main(argv: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="askwright-training")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    args = parser.parse_args(argv)
    try:
        COMMANDS[args.command].run(args)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
