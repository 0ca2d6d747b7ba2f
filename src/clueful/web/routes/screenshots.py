"""The route that reads a screenshot. The page decodes it, since a browser knows every format."""

from typing import Annotated

from annotated_types import Ge

from clueful import limits
from clueful.app import screenshots
from clueful.journal import Journal
from clueful.web.routes.asking import Asked, from_base64
from clueful.web.routes.route import Routes
from clueful.web.views.screenshots import Pictured

routes = Routes()


class Picture(Asked):
    width: Annotated[int, Ge(1)]
    height: Annotated[int, Ge(1)]
    #: Red, green, blue and alpha for each pixel, compressed with zlib, in Base64.
    pixels: str


@routes.at("POST", "/screenshots", limits.MAX_UPLOAD_BYTES)
def read(asked: Picture, journal: Journal) -> Pictured:
    board = screenshots.read_pixels(from_base64(asked.pixels), asked.width, asked.height)
    return Pictured.of(board, screenshots.puzzle_won(journal.history(), board.clues))
