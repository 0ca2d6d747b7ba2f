from clueful import Tiles
from clueful.rules.share import share_text

MISS, WIN = Tiles("bygbb"), Tiles("ggggg")


def test_a_win_in_hard_mode():
    text = share_text([MISS, WIN], name="Wordle", number=1207, hard=True)
    assert text == "Wordle 1,207 2/6*\n\n⬛🟨🟩⬛⬛\n🟩🟩🟩🟩🟩"


def test_a_win_on_the_last_turn_is_a_win_and_a_later_one_is_not():
    assert share_text([MISS] * 5 + [WIN]).startswith("clueful 6/6\n")
    assert share_text([MISS] * 6 + [WIN]).splitlines() == ["clueful X/6", "", *["⬛🟨🟩⬛⬛"] * 6]


def test_high_contrast_with_remarks():
    text = share_text([MISS, WIN], high_contrast=True, remarks=["12 left", ""])
    assert text.splitlines()[2:] == ["⬛🟦🟧⬛⬛ 12 left", "🟧🟧🟧🟧🟧"]
