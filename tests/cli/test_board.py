import io

from rich.console import Console

from clueful import Clue
from clueful.cli import board

PLAIN = Console(file=io.StringIO(), color_system=None, width=20)
COLOUR = Console(file=io.StringIO(), color_system="256", no_color=False)


def test_without_colour_case_and_asterisks_tell_the_tiles():
    assert board.row(PLAIN, Clue.of("added", "yybyg")).plain == "addeD\n** *"
    assert board.row(PLAIN, Clue.of("maß", "bbg")).plain == "maẞ"
    assert board.row(PLAIN, Clue.of("あい", "by")).plain == "あい\n  *"


def test_each_kind_of_tile_has_its_own_colour_in_both_palettes():
    rows = [board.row(COLOUR, Clue.of("cat", "byg"), high_contrast=on) for on in (False, True)]
    assert rows[0].plain == " C  A  T "
    assert len({span.style for row in rows for span in row.spans}) == 5


def test_the_keyboard_has_the_lists_own_letters():
    keys = {"q": "g", "w": "y", "e": "b"}
    lines = board.keyboard(PLAIN, keys, "añ").plain.splitlines()
    assert (lines[0], lines[3].strip()) == ("Q w*. r t y u i o p ", "ñ")
    assert board.keyboard(PLAIN, {"д": "g"}, "дом").plain == "Д м о "


def test_a_histogram_fits_the_width_and_shows_every_game():
    lines = board.histogram(PLAIN, {1: 0, 2: 1000, 3: 500}, losses=1).plain.splitlines()
    assert lines == ["1 0", "2 ████████████ 1,000", "3 ██████ 500", "X █ 1"]
