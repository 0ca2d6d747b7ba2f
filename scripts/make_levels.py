"""Write how common each accepted word is: `python scripts/make_levels.py /usr/share/dict/scowl`.

The folder is that of Debian's `scowl` package. A word's level is that of the smallest of its lists
to have the word, in any of the usual spellings and without accents.
"""

import sys
import unicodedata
from itertools import groupby, product
from pathlib import Path

from clueful.lexicon.installed import IN_ENGLISH, LEVELS_FILE, words_in

SPELLINGS = "english", "american", "british", "variant_1", "variant_2"
LEVELS = 35, 40, 50, 55, 60, 70, 80  # the smaller lists say no more of an answer than 35 does


def main(folder: Path) -> None:
    levels: dict[str, int] = {}
    for level, spelling in product((10, 20, *LEVELS), SPELLINGS):
        if (path := folder / f"{spelling}-words.{level}").exists():
            plain = unicodedata.normalize("NFD", path.read_text("utf-8")).encode("ascii", "ignore")
            for word in words_in("nyt-guesses").intersection(plain.decode().split()):
                levels.setdefault(word, max(level, LEVELS[0]))
    for word in words_in("english") & words_in("nyt-guesses"):  # it has short forms like ADMIN too
        levels[word] = min(levels.get(word, IN_ENGLISH), IN_ENGLISH)
    ordered = sorted(levels, key=lambda word: (levels[word], word))
    paragraphs = ("\n".join([str(level), *words]) for level, words in groupby(ordered, levels.get))
    LEVELS_FILE.write_text("\n\n".join(paragraphs) + "\n", "ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
