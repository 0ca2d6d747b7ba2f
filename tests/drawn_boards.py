"""Screenshots of a game, drawn by a browser. None of their fonts is among the templates'."""

import base64
from pathlib import Path

import clueful
from clueful.rules.clue import keyboard, parse_clues

FONT = (Path(clueful.__file__).parent / "web/static/fonts/figtree.woff2").read_bytes()
#: The page, its text, an empty and a typed tile's edge, a key; then green, yellow and gray.
THEMES = {
    "light": "#fff #000 #d3d6da #878a8c #d3d6da #6aaa64 #c9b458 #787c7e",
    "dark": "#121213 #f8f8f8 #3a3a3c #565758 #818384 #538d4e #b59f3b #3a3a3c",
    "light-contrast": "#fff #000 #d3d6da #878a8c #d3d6da #f5793a #85c0f9 #787c7e",
    "dark-contrast": "#121213 #f8f8f8 #3a3a3c #565758 #818384 #f5793a #85c0f9 #3a3a3c",
}
STYLE = """
@font-face {{ font-family: Own; src: url(data:font/woff2;base64,{font}); font-weight: 300 900 }}
body {{ margin: 0; height: 100vh; display: grid; grid-template-rows: 50px 1fr auto;
  background: {0}; color: {1}; font: 700 32px {family}; text-transform: uppercase }}
header {{ border-bottom: 1px solid {2}; text-align: center; font-size: 28px }}
main {{ display: grid; grid-template: repeat(6, 62px) / repeat(5, 62px); gap: 5px; margin: auto }}
b, kbd {{ display: grid; place-items: center; box-sizing: border-box; font: inherit }}
b {{ border: 2px solid {2} }}
b:not(:empty) {{ border-color: {3} }}
footer div {{ display: flex; justify-content: center; gap: 6px; margin: 0 8px 8px }}
kbd {{ flex: 0 1 43px; height: 58px; border-radius: 4px; background: {4}; font-size: 20px }}
[class] {{ border: 0 !important; color: {on_tile} }}
.g {{ background: {5} }} .y {{ background: {6} }} .b {{ background: {7}; color: #fff }}
aside {{ position: absolute; background: {1}; color: {0}; padding: 13px; font-size: 14px;
  left: 50%; translate: -50%; border-radius: 4px }}
"""


def draw(page, clues, theme="light", typed="", family="Own", cover=None):
    """Show a game on `page`. `cover` is how far down a message lies over it."""
    clues = parse_clues(clues)
    tiles = [f"<b class={t}>{c}</b>" for clue in clues for c, t in zip(*clue, strict=True)]
    tiles += [f"<b>{letter}</b>" for letter in typed]
    earned = {letter: f" class={tile}" for letter, tile in keyboard(clues).items()}
    keys = (
        "".join(f"<kbd{earned.get(key, '')}>{key}</kbd>" for key in row)
        for row in ("qwertyuiop", "asdfghjkl", ">zxcvbnm-")
    )
    style = STYLE.format(
        *THEMES[theme].split(),
        font=base64.b64encode(FONT).decode(),
        family=family,
        on_tile="#000" if "contrast" in theme else "#fff",
    )
    page.set_content(
        f"<!doctype html><style>{style}</style><header>A game</header>"
        f"<main>{''.join(tiles)}{'<b></b>' * (30 - len(tiles))}</main>"
        f"<footer><div>{'</div><div>'.join(keys)}</div></footer>"
        + (f"<aside style='top: {cover}px'>Splendid</aside>" if cover else "")
    )
    page.evaluate("document.fonts.ready")
