"""`clueful read`: the clues on a screenshot."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from clueful.app import screenshots
from clueful.cli.options import json_option
from clueful.cli.output import print_json, tell
from clueful.errors import BadInput, NoBoard
from clueful.rules.phrasing import listed
from clueful.rules.spelling import capitals
from clueful.text.quoting import printable

if TYPE_CHECKING:
    from clueful.screenshot.board import Board


@click.command("read")
@click.argument("paths", nargs=-1, required=True, metavar="IMAGE...")
@json_option
def read_command(paths: tuple[str, ...], as_json: bool) -> None:
    """Read the rows on a screenshot of a board, as clues.

    \b
    Examples:
      clueful read board.png
      clueful hint $(clueful read board.png)
    """
    boards, status = [], 0
    for path in paths:
        clues, is_sure = [], False
        try:
            board = screenshots.read_file(path)
        except (BadInput, NoBoard) as error:
            tell(str(error))
            status = max(status, 2 if isinstance(error, BadInput) else int(not as_json))
        else:
            clues, is_sure = list(map(str, board.clues)), board.is_sure
            if not as_json:
                click.echo(" ".join([f"{printable(path)}:"] * (len(paths) > 1) + clues))
                tell_doubts(board)
        boards.append({"file": path, "clues": clues, "sure": is_sure})
    if as_json:
        print_json({"boards": boards})
    click.get_current_context().exit(status)


def tell_doubts(board: Board) -> None:
    if board.is_cut:
        tell("A row is cut off at the edge of the picture, and is left out.")
    for row, clue in enumerate(board.clues):
        places = [str(place + 1) for doubted, place in board.doubts if doubted == row]
        if places:
            some = f"tiles {listed(places)} are" if places[1:] else f"tile {places[0]} is"
            which = "it is" if len(places) == len(clue.guess) else some
            tell(f"Check row {row + 1}, {capitals(clue.guess)}: {which} hard to read.")
