"""The terminal: read what a person typed, and show a result."""

import gc


def main() -> None:
    gc.set_threshold(200_000)  # start-up makes many objects and no garbage, from its first import
    from clueful.cli.commands import run

    run()
