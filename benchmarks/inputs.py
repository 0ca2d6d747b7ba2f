"""Invented inputs of any size, each the same on every run."""

import random
from collections import defaultdict

from clueful.lexicon import catalogue
from clueful.rules.clue import Clue
from clueful.rules.puzzles import date_of

CLASSIC = catalogue.load("classic")
SQUARES = str.maketrans("byg", "⬛🟨🟩")


def invented(count: int) -> list[str]:
    """`classic`, and then words with its pairs of letters."""
    follows = defaultdict(list)
    for word in CLASSIC.guesses:
        for place, letter in enumerate(word):
            follows[place, word[place - 1 : place]].append(letter)
    rng, words = random.Random(0), dict.fromkeys([*CLASSIC.answers, *CLASSIC.guesses])
    while len(words) < count:
        word = ""
        for place in range(5):
            word += rng.choice(follows[place, word[-1:]])
        words[word] = None
    return list(words)


def answers(days: int) -> dict[int, str]:
    """Of the last puzzles up to 1900."""
    return dict(
        zip(range(1900, 0, -1), random.Random(1).sample(list(CLASSIC.answers), days), strict=False)
    )


def answers_table(days: int) -> str:
    return "number,word\n" + "".join(f"{day},{word}\n" for day, word in answers(days).items())


def game(answer: str, rng: random.Random) -> list[Clue]:
    """A player who opens with one of three words, and then tries any that fits."""
    words, clues = list(CLASSIC.answers), []
    while len(clues) < 6 and not (clues and clues[-1].tiles.won):
        guess = rng.choice(words if clues else ["adieu", "house", "crane"])
        clues.append(Clue.scored(guess, answer))
        words = clues[-1].filter(words)
    return clues


def games_table(days: int) -> str:
    rng, lines = random.Random(2), ["number,answer,guesses"]
    for day, answer in answers(days).items():
        lines.append(f"{day},{answer},{' '.join(clue.guess for clue in game(answer, rng))}")
    return "\n".join(lines)


def chat(days: int, players: int) -> str:
    """As WhatsApp exports it, with three other messages for each result."""
    rng, lines = random.Random(3), []
    for day, answer in answers(days).items():
        games = [game(answer, rng) for _ in range(2)]
        for player in range(players):
            clues, start = rng.choice(games), f"{date_of(day):%d/%m/%Y}, 08:00 - Player {player}:"
            lines += [f"{start} Wordle {day:,} {len(clues) if clues[-1].tiles.won else 'X'}/6", ""]
            lines += [clue.tiles.translate(SQUARES) for clue in clues] + [f"{start} Well done"] * 3
    return "\n".join(lines)


def screenshot(scale: int):
    """A phone's screen, 430 pixels wide at scale 1, with a won board."""
    from PIL import Image, ImageDraw, ImageFont

    picture = Image.new("RGB", (430 * scale, 932 * scale), "#121213")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(34 * scale)
    colours = {"b": "#3a3a3c", "y": "#b59f3b", "g": "#538d4e"}
    for row, guess in enumerate(["crane", "moist", "hoist"]):
        for column, (letter, tile) in enumerate(zip(*Clue.scored(guess, "hoist"), strict=True)):
            x, y = (50 + 67 * column) * scale, (150 + 67 * row) * scale
            draw.rectangle([x, y, x + 62 * scale, y + 62 * scale], colours[tile])
            middle = x + 31 * scale, y + 31 * scale
            draw.text(middle, letter.upper(), "white", font, "mm", stroke_width=scale)
    return picture
