"""Tiles, lines and tables as HTML, for a notebook. Every text is escaped here."""

from collections.abc import Iterable, Mapping, Sequence

from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals
from clueful.rules.tiles import COLOUR_NAMES, GRAY, GREEN, YELLOW

_FACES = {
    GREEN: "background:#277d58;color:#fff",
    YELLOW: "background:#f0bf45;color:#251c04",
    GRAY: "background:#6d7470;color:#fff",
}
_TILE = (
    "display:inline-block;min-width:1.9em;margin:1px;border-radius:4px;"
    "font:700 1em/1.9 sans-serif;text-align:center"
)
_WIDEST_BAR = 16  # in em


def board(clues: Iterable[Clue]) -> str:
    return "".join(map(_row, clues))


def lines(*texts: str | None) -> str:
    return "".join(f"<p>{_text(text)}</p>" for text in texts if text)


def table(headings: Sequence[str], rows: Iterable[Sequence[str | Clue]]) -> str:
    def cells(tag: str, row: Sequence[str | Clue]) -> str:
        drawn = (_row(cell) if isinstance(cell, Clue) else _text(cell) for cell in row)
        return "".join(f'<{tag} style="text-align:left">{cell}</{tag}>' for cell in drawn)

    body = "".join(f"<tr>{cells('td', row)}</tr>" for row in rows)
    return f"<table><tr>{cells('th', headings)}</tr>{body}</table>"


def histogram(counts: Mapping[int, int]) -> str:
    most = max(counts.values())
    return "".join(
        f'<div>{label} <span style="display:inline-block;height:0.8em;{_FACES[GREEN]};'
        f'width:{max(_WIDEST_BAR * count / most, 0.1):.2f}em"></span> {count:,}</div>'
        for label, count in counts.items()
    )


def _row(clue: Clue) -> str:
    tiles = (
        f'<span title="{COLOUR_NAMES[tile]}" style="{_TILE};{_FACES[tile]}">'
        f"{_text(capitals(letter))}</span>"
        for letter, tile in zip(clue.guess, clue.tiles, strict=True)
    )
    return f'<div style="white-space:nowrap">{"".join(tiles)}</div>'


def _text(text: str) -> str:
    from html import escape  # every command loads this module, and none draws

    return escape(str(text))
